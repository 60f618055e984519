import { centreOf, distance, type SettlementId, type SiteId } from "../../core/mod.ts";
import { openAnnals } from "../../folk/annals.ts";
import { type SitePast, sitePastsIn } from "../../folk/sites/mod.ts";
import { PERSON, SETTLEMENT } from "../../folk/vocabulary.ts";
import { MEMORY } from "../../folk/vocabulary/memories.ts";
import { apart, cheapestFirst } from "../../land/area.ts";
import { SITE_FORMS, SITE_KINDS, type SitePlan } from "../../land/mod.ts";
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

export function planOfSite({ stage }: Pick<Telling, "stage">, id: SiteId): SitePlan {
  const plan = stage.plan.sites.find((each) => each.id === id);
  if (!plan) throw new RangeError(`The land has no site ${id}.`);
  return plan;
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

export const SITE_KIND = listedNoun("site_kind", SITE_KINDS, {
  doc: "One of the three kinds of site.",
  example: "cast lair as site whose kind is temple",
});

export const SITE_FORM = listedNoun("site_form", SITE_FORMS, {
  doc:
    "What a site was built as. A `castle` is a fortress, a `sanctum` a temple, and the rest dungeons.",
  example: "cast lair as site whose form is barrow",
});

/** The example of a word that needs a site. */
export function withSite(line: string): string {
  return `cast lair as site\n${line}`;
}

/** Dungeons, fortresses and temples, and their pasts. */
export const SITE_WORDS: Partial<Vocabulary<Telling>> = {
  nouns: [SITE, SITE_KIND, SITE_FORM],
  properties: [
    property([SITE, null, LOCATION], {
      doc: "A site stands for the ground before its door.",
      example: withSite("require player is near lair"),
      read: (telling: Telling, id) => centreOf(planOfSite(telling, id).entrance),
    }),
    property([SITE, "kind", SITE_KIND], {
      doc: "Whether it is a dungeon, a fortress or a temple.",
      example: withSite("require lair's kind is temple"),
      read: (telling: Telling, id) => planOfSite(telling, id).kind,
    }),
    property([SITE, "form", SITE_FORM], {
      doc: "What it was built as.",
      example: withSite("require lair's form is mine"),
      read: (telling: Telling, id) => planOfSite(telling, id).form,
    }),
    property([SITE, "tier", NUMBER], {
      doc: "How hard its foes are, from 1 to 4.",
      example: withSite("require lair's tier is at most 2"),
      read: (telling: Telling, id) => planOfSite(telling, id).tier,
    }),
    property([SITE, "rooms", NUMBER], {
      doc: "How many rooms it has, from 5 to 30.",
      example: withSite("require lair's rooms is at least 12"),
      read: (telling: Telling, id) => planOfSite(telling, id).rooms,
    }),
    property([SITE, "founder", PERSON], {
      doc: "Whose it was: its ruler, castellan or prophet, or whoever had it dug. They lie in it.",
      example: withSite("tell player: {lair's founder's titled_name} lies there."),
      read: (telling: Telling, id) => pastOfSite(telling, id).founder,
    }),
    property([SITE, "origin", MEMORY], {
      doc: "The event that made it.",
      example: withSite("tell player: It dates from {lair's origin}."),
      read: (telling: Telling, id) => pastOfSite(telling, id).rise,
    }),
    property([SITE, "downfall", MEMORY], {
      doc: "The event that left it to the dead.",
      example: withSite("tell player: It has been shut since {lair's downfall}."),
      read: (telling: Telling, id) => pastOfSite(telling, id).fall,
    }),
    property([SITE, "relic", PHRASE], {
      doc: "The name of the relic that was lost in it, or else nothing.",
      example: withSite("tell player: They say that {lair's relic} is down there."),
      read(telling: Telling, id): string {
        const { relic } = pastOfSite(telling, id);
        return relic === null ? "" : openAnnals(telling.stage.records).relics.get(relic).name;
      },
    }),
    property([SITE, "idol", PHRASE], {
      doc: "What a temple's cult bowed to. Other sites have nothing.",
      example: withSite("tell player: They prayed to {lair's idol}."),
      read: (telling: Telling, id) => pastOfSite(telling, id).idol ?? "",
    }),
    property([SITE, "settlement", SETTLEMENT], {
      doc: "The nearest that is lived in.",
      example: withSite("require lair's settlement is giver's settlement"),
      read(telling: Telling, id): SettlementId {
        const { entrance } = planOfSite(telling, id), { settlements } = telling.stage.plan;
        const [nearest] = cheapestFirst(settlements, ({ centre }) => apart(centre, entrance));
        if (!nearest) throw new RangeError("The land has no settlement.");
        return nearest.id;
      },
    }),
  ],
  relations: [
    relation([SITE, "hides", "a", "relic"], {
      doc: "A relic was lost in it.",
      example: "cast lair as site that hides a relic",
      holds: (telling: Telling, id) => pastOfSite(telling, id).relic !== null,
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
        -distance(centreOf(planOfSite(telling, id).entrance), spot),
    }),
  ],
};
