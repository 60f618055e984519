import type { HeroId, RelicId, SiteId } from "../../core/mod.ts";
import {
  type Acquaintance,
  acquaintanceOf,
  findOf,
  handOverRelic,
  holdsRelic,
  learnOf,
  noteFind,
  type RelicFind,
  sitePastsIn,
} from "../../folk/sites/mod.ts";
import { PERSON, PLAYER } from "../../folk/vocabulary.ts";
import { floorOfSpace } from "../../land/mod.ts";
import { effect, preference, relation, trigger, type Vocabulary } from "../../lore/mod.ts";
import { inPrologue } from "../opening/declarations.ts";
import { STORY_KINDS } from "../shelf.ts";
import { storyOf, type Telling } from "../telling.ts";
import { actWithSite, pastOfSite, SITE, withSite } from "./sites.ts";

const learning = (how: Acquaintance) => ({ stage, draft }: Telling, hero: HeroId, site: SiteId) =>
  draft.later(() => learnOf(stage.records, { hero, site, how }));

const finding =
  (fields: Partial<RelicFind>) => ({ stage, draft }: Telling, hero: HeroId, site: SiteId) =>
    draft.later(() => noteFind(stage.records, { hero, site }, fields));

const TRIGGERS = [
  trigger([PLAYER, "enters", SITE], {
    doc: "They come into it.",
    example: withSite("when player enters lair then tell player: It is colder inside."),
    event: "site_entered",
    partsOf: ({ hero, site }) => [hero, site],
    deedOf: (_: Telling, hero, site) => ({ kind: "site_entered", hero, site }),
  }),
  trigger([PLAYER, "leaves", SITE], {
    doc: "They walk out of it, fall in it or leave the game there.",
    example: withSite("when player leaves lair then tell player: Daylight."),
    event: "site_left",
    partsOf: ({ hero, site }) => [hero, site],
    deedOf: (_: Telling, hero, site) => ({ kind: "site_left", hero, site, how: "walked" } as const),
  }),
  trigger([PLAYER, "clears", SITE], {
    doc: "Its boss dies while they are inside.",
    example: withSite("when player clears lair then tell player: At last."),
    event: "site_cleared",
    partsOf: ({ hero, site }) => [hero, site],
    deedOf: (_: Telling, hero, site) => ({ kind: "site_cleared", hero, site }),
  }),
  trigger([PLAYER, "opens", "the", "last", "chest", "of", SITE], {
    doc: "It is the one that lies beyond the boss.",
    example: withSite("when player opens the last chest of lair then tell player: Now run."),
    event: "last_chest_opened",
    partsOf: ({ hero, site }) => [hero, site],
    deedOf: (_: Telling, hero, site) => ({ kind: "last_chest_opened", hero, site }),
  }),
  trigger([PLAYER, "takes", "relic", "of", SITE], {
    doc: "They lift it from its chest.",
    example: withSite("when player takes relic of lair then tell player: Something sighs."),
    event: "relic_taken",
    partsOf: ({ hero, site }) => [hero, site],
    deedOf(
      telling: Telling,
      hero,
      site,
    ): { kind: "relic_taken"; hero: HeroId; site: SiteId; relic: RelicId } {
      const { relic, name } = pastOfSite(telling, site);
      if (relic === null) throw new Error(`No relic was lost in ${name}.`);
      return { kind: "relic_taken", hero, site, relic };
    },
  }),
];

const RELATIONS = [
  relation([SITE, "is", "quiet"], {
    doc: "It has been cleared, and nothing has moved in since.",
    example: withSite("require lair is not quiet"),
    holds: (telling: Telling, site) => pastOfSite(telling, site).isQuiet,
    arrange: ({ stage, draft }, site) =>
      draft.amend(sitePastsIn(stage.records), site, { isQuiet: true }),
  }),
  relation([SITE, "is", "on", "the", "map", "of", PLAYER], {
    doc: "They have seen it, or heard or read of it.",
    example: "cast lair as site that is not on the map of player",
    holds: ({ stage }: Telling, site, hero) => !!acquaintanceOf(stage.records, { hero, site }),
    arrange: (telling, site, hero) => learning("heard")(telling, hero, site),
  }),
  relation([PLAYER, "has", "cleared", SITE], {
    doc: "They have at some time been inside when its boss died.",
    example: withSite("require player has not cleared lair"),
    holds: ({ stage }: Telling, hero, site) =>
      acquaintanceOf(stage.records, { hero, site }) === "cleared",
    arrange: learning("cleared"),
  }),
  relation([PLAYER, "is", "inside", SITE], {
    doc: "They are on one of its floors.",
    example: withSite("when player is inside lair then tell player: Mind your head."),
    holds: ({ folk }: Telling, hero, site) =>
      floorOfSpace(folk.heroes.get(hero).spot.space)?.site === site,
  }),
  relation([PLAYER, "holds", "relic", "of", SITE], {
    doc: "They have taken it, or its fetch, and have not handed it over.",
    example: withSite("when player holds relic of lair then tell player: At last."),
    holds: ({ stage }: Telling, hero, site) => holdsRelic(stage.records, { hero, site }),
    arrange: finding({ givenTo: null }),
  }),
  relation([PLAYER, "has", "disposed", "of", "relic", "of", SITE], {
    doc: "They have handed it over, or claimed it for good.",
    example: withSite("require player has not disposed of relic of lair"),
    holds({ stage }: Telling, hero, site): boolean {
      const find = findOf(stage.records, { hero, site });
      return !!find && (find.isClaimed || find.givenTo !== null);
    },
    arrange: finding({ isClaimed: true }),
  }),
];

const EFFECTS = [
  effect(["keep", SITE, "private"], {
    doc:
      "Until this story ends, its door leads the player and their party into a copy that is theirs " +
      "alone. Clearing that leaves the real one as it was. It holds the relic too, but lets no leak loose.",
    example: inPrologue("keep player's settlement's blight_source private"),
    within: STORY_KINDS,
    apply: (telling: Telling, site) => void (storyOf(telling).privateSite = site),
  }),
  effect(["show", SITE, "to", PLAYER], {
    doc: "Puts it on their map.",
    example: actWithSite("show lair to player"),
    apply: (telling: Telling, site, hero) => learning("heard")(telling, hero, site),
  }),
  effect(["hand", "relic", "of", SITE, "to", PERSON], {
    doc: "The player gives it up. If they do not hold it, the whole dialogue or `when` is undone.",
    example: actWithSite("hand relic of lair to speaker"),
    apply({ stage: { records }, draft, hero }: Telling, site, person): "refused" | void {
      if (!holdsRelic(records, { hero, site })) return "refused";
      draft.later(() => handOverRelic(records, { hero, site }, person));
    },
  }),
  effect(["claim", "relic", "of", SITE], {
    doc:
      "The player keeps it for good. If they do not hold it, the whole dialogue or `when` is undone.",
    example: actWithSite("claim relic of lair"),
    apply(telling: Telling, site): "refused" | void {
      const { stage: { records }, hero } = telling;
      if (!holdsRelic(records, { hero, site })) return "refused";
      finding({ isClaimed: true })(telling, hero, site);
    },
  }),
];

/** What players know of sites, do in them and bring out of them. */
export const DELVING_WORDS: Partial<Vocabulary<Telling>> = {
  triggers: TRIGGERS,
  relations: RELATIONS,
  effects: EFFECTS,
  preferences: [
    preference(SITE, ["plundered", "by", PLAYER], {
      doc: "One whose relic they hold.",
      example: "cast lair as site prefer plundered by player",
      score: ({ stage }: Telling, site, hero) => Number(holdsRelic(stage.records, { hero, site })),
    }),
  ],
};
