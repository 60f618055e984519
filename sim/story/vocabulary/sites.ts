import { SITE_KIND } from "../../action/sites/words.ts";
import { centreOf, distance, type PersonId, type SiteId } from "../../core/mod.ts";
import { openAnnals } from "../../folk/annals.ts";
import { DOWNFALL, SITE_PROSE_DECLARATIONS } from "../../folk/sites/declarations.ts";
import { heirOf, type SitePast, sitePastsIn } from "../../folk/sites/mod.ts";
import { PERSON, SETTLEMENT } from "../../folk/vocabulary.ts";
import { MEMORY } from "../../folk/vocabulary/memories.ts";
import { apart } from "../../land/area.ts";
import { SITE_FORMS, type SitePlan } from "../../land/mod.ts";
import { nearestSettlementTo, planOfSite, TALKED_OF_TILES } from "../../land/sites/whereabouts.ts";
import {
  listedNoun,
  type Noun,
  NUMBER,
  PHRASE,
  preference,
  property,
  relation,
  type Vocabulary,
} from "../../lore/mod.ts";
import type { Telling } from "../telling.ts";
import { LOCATION } from "./places.ts";

export function planOf({ stage }: Telling, id: SiteId): SitePlan {
  return planOfSite(stage.plan, id);
}

export function pastOfSite({ stage }: Pick<Telling, "stage">, id: SiteId): Readonly<SitePast> {
  return sitePastsIn(stage.records).get(id);
}

export const SITE: Noun<SiteId, Telling> = {
  slot: "noun",
  name: "site",
  doc: "A dungeon, a fortress or a temple. In prose it is its name.",
  example: "cast lair as site prefer nearest to giver",
  all: ({ stage }) => stage.plan.sites.map(({ id }) => id),
  exists: ({ stage }, id) => stage.plan.sites.some((each) => each.id === id),
  word: (telling, id) => ({ text: pastOfSite(telling, id).name, isName: true }),
};

export const SITE_FORM = listedNoun("site_form", SITE_FORMS, {
  doc:
    "What a site was built as. A `castle` is a fortress, a `sanctum` a temple, and the rest dungeons.",
  example: "cast lair as site\nrequire lair's form is barrow",
});

function birthrightsOf({ stage, folk }: Telling, person: PersonId): SiteId[] {
  return sitePastsIn(stage.records).values().filter((past) => heirOf(folk, past) === person)
    .map(({ id }) => id).toArray();
}

/** The example of a word that needs a site. */
export function withSite(line: string): string {
  return `cast lair as site\n${line}`;
}

/** The same for an action, which cannot stand where a role is cast in a quest. */
export function actWithSite(line: string): string {
  return `chatter of_a_site\n  cast lair as site\n  ${line}\nend`;
}

/** Dungeons, fortresses and temples, and their pasts. */
export const SITE_WORDS: Partial<Vocabulary<Telling>> = {
  nouns: [SITE, SITE_FORM, DOWNFALL],
  declarations: SITE_PROSE_DECLARATIONS,
  properties: [
    property([SITE, null, LOCATION], {
      doc: "A site stands for the ground before its door.",
      example: withSite("require player is near lair"),
      read: (telling: Telling, id) => centreOf(planOf(telling, id).entrance),
    }),
    property([SITE, "kind", SITE_KIND], {
      doc: "Whether it is a dungeon, a fortress or a temple.",
      example: withSite("require lair's kind is temple"),
      read: (telling: Telling, id) => planOf(telling, id).kind,
    }),
    property([SITE, "form", SITE_FORM], {
      doc: "What it was built as.",
      example: withSite("require lair's form is mine"),
      read: (telling: Telling, id) => planOf(telling, id).form,
    }),
    property([SITE, "tier", NUMBER], {
      doc: "How hard its foes are, from 1 to 4.",
      example: withSite("require lair's tier is at most 2"),
      read: (telling: Telling, id) => planOf(telling, id).tier,
    }),
    property([SITE, "rooms", NUMBER], {
      doc: "How many rooms it has, from 5 to 30.",
      example: withSite("require lair's rooms is at least 12"),
      read: (telling: Telling, id) => planOf(telling, id).rooms,
    }),
    property([SITE, "founder", PERSON], {
      doc: "Whose it was: its ruler, castellan or prophet, or whoever had it dug. They lie in it.",
      example: actWithSite("tell player: {lair's founder's titled_name} lies there."),
      read: (telling: Telling, id) => pastOfSite(telling, id).founder,
    }),
    property([SITE, "origin", MEMORY], {
      doc: "The event that made it.",
      example: actWithSite("tell player: It dates from {lair's origin}."),
      read: (telling: Telling, id) => pastOfSite(telling, id).rise,
    }),
    property([SITE, "downfall", MEMORY], {
      doc: "The event that left it to the dead.",
      example: actWithSite("tell player: It has been shut since {lair's downfall}."),
      read: (telling: Telling, id) => pastOfSite(telling, id).fall,
    }),
    property([SITE, "relic", PHRASE], {
      doc: "The name of the relic that was lost in it, or else nothing.",
      example: actWithSite("tell player: They say that {lair's relic} is down there."),
      read(telling: Telling, id): string {
        const { relic } = pastOfSite(telling, id);
        return relic === null ? "" : openAnnals(telling.stage.records).relics.get(relic).name;
      },
    }),
    property([SITE, "idol", PHRASE], {
      doc: "What a temple's cult bowed to. Other sites have nothing.",
      example: actWithSite("tell player: They prayed to {lair's idol}."),
      read: (telling: Telling, id) => pastOfSite(telling, id).idol ?? "",
    }),
    property([SITE, "settlement", SETTLEMENT], {
      doc: "The nearest that is lived in.",
      example: withSite("require lair's settlement is giver's settlement"),
      read: (telling: Telling, id) =>
        nearestSettlementTo(telling.stage.plan, planOf(telling, id)).id,
    }),
  ],
  relations: [
    relation([SITE, "hides", "a", "relic"], {
      doc: "A relic was lost in it.",
      example: "cast lair as site that hides a relic",
      holds: (telling: Telling, id) => pastOfSite(telling, id).relic !== null,
    }),
    relation([SITE, "is", "easier", "than", NUMBER], {
      doc: "Its `tier` is below that.",
      example: "cast lair as site that is easier than 3",
      holds: (telling: Telling, id, tier) => planOf(telling, id).tier < tier,
    }),
    relation([SITE, "counts", "as", SITE_KIND], {
      doc: "It is of that kind.",
      example: "cast lair as site that counts as temple",
      holds: (telling: Telling, id, kind) => planOf(telling, id).kind === kind,
    }),
    relation([SITE, "is", "talked", "of", "in", SETTLEMENT], {
      doc: `It is within ${TALKED_OF_TILES} tiles.`,
      example: "cast lair as site that is talked of in giver's settlement",
      holds: (telling: Telling, id, settlement) =>
        apart(planOf(telling, id).entrance, telling.folk.settlements.get(settlement).centre) <=
          TALKED_OF_TILES,
    }),
    relation([PERSON, "is", "heir", "to", "a", "relic"], {
      doc: "They have the best claim to one that was lost in some site.",
      example: "require giver is heir to a relic",
      holds: (telling: Telling, person) => birthrightsOf(telling, person).length > 0,
      narrow: ({ stage, folk }) =>
        [...new Set(sitePastsIn(stage.records).values().map((past) => heirOf(folk, past)))]
          .filter((heir) => heir !== null),
    }),
    relation([SITE, "hides", "the", "birthright", "of", PERSON], {
      doc: "They are heir to the relic that was lost in it.",
      example: "cast lair as site that hides the birthright of giver",
      holds: (telling: Telling, id, person) =>
        heirOf(telling.folk, pastOfSite(telling, id)) === person,
      narrow: birthrightsOf,
    }),
    relation([PERSON, "keeps", "relic", "of", SITE], {
      doc: "Some player has handed it to them.",
      example: withSite("require giver does not keep relic of lair"),
      holds(telling: Telling, person, id): boolean {
        const { relic } = pastOfSite(telling, id);
        return relic !== null &&
          openAnnals(telling.stage.records).relics.get(relic).keeper === person;
      },
    }),
    relation([PERSON, "lies", "in", SITE], {
      doc: "They are among its dead.",
      example: withSite("cast sleeper as person who lies in lair"),
      holds: (telling: Telling, person, id) => pastOfSite(telling, id).dead.includes(person),
      narrow: (telling, id) => pastOfSite(telling, id).dead,
      isUnusual: true,
    }),
  ],
  preferences: [
    preference(SITE, ["nearest", "to", LOCATION], {
      doc: "The nearest.",
      example: "cast lair as site prefer nearest to giver",
      score: (telling: Telling, id, spot) =>
        -distance(centreOf(planOf(telling, id).entrance), telling.stage.outdoorsOf(spot)),
    }),
  ],
};
