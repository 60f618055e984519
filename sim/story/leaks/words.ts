import { type Amount, COIN, type SettlementId, type SiteId } from "../../core/mod.ts";
import { type Blight, blightOn, blightsIn, legaciesIn } from "../../folk/blights.ts";
import { PLAYER, SETTLEMENT } from "../../folk/vocabulary.ts";
import { apart, cheapestFirst } from "../../land/area.ts";
import {
  AMOUNT,
  effect,
  type Halt,
  PHRASE,
  property,
  relation,
  type Vocabulary,
} from "../../lore/mod.ts";
import { ledgersOf, type Telling } from "../telling.ts";
import { actWithSite, SITE } from "../vocabulary/sites.ts";
import { LEAK_ANNALS } from "./annals.ts";
import { LEAK_KIND, LEAK_NOUNS, leaksOf } from "./declaration.ts";
import {
  befall,
  carriersIn,
  leakOfSite,
  leakSays,
  lift,
  loose,
  saddle,
  seal,
  trace,
} from "./outbreaks.ts";

function lastBlightOf({ stage }: Telling, id: SettlementId): Readonly<Blight> | undefined {
  return blightsIn(stage.records).find(id);
}

function nearestSiteTo({ stage: { plan }, folk }: Telling, id: SettlementId): SiteId {
  const { centre } = folk.settlements.get(id);
  const [site] = cheapestFirst(plan.sites, ({ entrance }) => apart(entrance, centre));
  if (!site) throw new RangeError("This world has no sites.");
  return site.id;
}

/** The first leak of the lore, out of the nearest site, for a test. */
function arrangeBlight(telling: Telling, id: SettlementId): void {
  const ledgers = ledgersOf(telling), [kind] = leaksOf(ledgers.lore).values();
  const site = nearestSiteTo(telling, id);
  telling.draft.later(() => {
    if (kind && loose(ledgers, { kind, site, hero: telling.hero })) befall(ledgers, site, id);
  });
}

function cure(telling: Telling, id: SettlementId, how: "lift" | "seal"): Halt | undefined {
  const { draft, stage: { records }, hero } = telling, blight = blightOn(records, id);
  if (!blight) return "refused";
  draft.later(() =>
    how === "lift"
      ? lift(ledgersOf(telling), id, hero)
      : seal(ledgersOf(telling), blight.site, hero)
  );
}

function says(
  name: string,
  line: "talk" | "clue" | "rite",
  doc: string,
): Vocabulary<Telling>["properties"][number] {
  return property([SETTLEMENT, name, PHRASE], {
    doc: `${doc}: the \`${line}\` of its latest leak.`,
    example: `tell player: {giver's settlement's ${name}}`,
    read(telling: Telling, here): string {
      const blight = lastBlightOf(telling, here), luck = line === "talk" ? telling.now() : here;
      return blight ? leakSays(ledgersOf(telling), line, { ...blight, here, luck }) : "";
    },
  });
}

/** Leaks, and what villagers and quests can make of one. */
export const LEAK_WORDS: Partial<Vocabulary<Telling>> = {
  declarations: [LEAK_KIND, LEAK_ANNALS],
  nouns: LEAK_NOUNS,
  properties: [
    property([SETTLEMENT, "blight", PHRASE], {
      doc: "The name of the leak that it has, or last had.",
      example: "tell player: They call it {giver's settlement's blight}.",
      read: (telling: Telling, id) => lastBlightOf(telling, id)?.name ?? "",
    }),
    property([SETTLEMENT, "blight_bearer", PHRASE], {
      doc: "The name of the player who let that leak out.",
      example: "tell player: They blame {giver's settlement's blight_bearer}.",
      read: (telling: Telling, id) => lastBlightOf(telling, id)?.bearer ?? "",
    }),
    property([SETTLEMENT, "blight_source", SITE], {
      doc: "Where that leak came from. If it has had none, the nearest site.",
      example: "tell player: It came from {giver's settlement's blight_source}.",
      read: (telling: Telling, id) => lastBlightOf(telling, id)?.site ?? nearestSiteTo(telling, id),
    }),
    property([SETTLEMENT, "remedy", AMOUNT], {
      doc: "What cures that leak.",
      example: "tell player: It wants {giver's settlement's remedy}.",
      read: (telling: Telling, id): Amount =>
        lastBlightOf(telling, id)?.remedy ?? { good: COIN, count: 0 },
    }),
    property([PLAYER, "leak", PHRASE], {
      doc: "The name of the leak that they carry, or nothing.",
      example: "tell player: You have {player's leak}.",
      read: ({ stage, lore }: Telling, hero) =>
        leaksOf(lore).get(carriersIn(stage.records).find(hero)?.leak ?? "")?.name ?? "",
    }),
    says("blight_talk", "talk", "What people say of it"),
    says("blight_clue", "clue", "What is known of its cure"),
    says("blight_rite", "rite", "How its cure goes"),
    property([SETTLEMENT, "legacy", PHRASE], {
      doc: "The words of the latest scar or custom that a leak has left there.",
      example: "tell player: {giver's settlement's legacy}",
      read: ({ stage }: Telling, id) => legaciesIn(stage.records).find(id)?.at(-1)?.text ?? "",
    }),
  ],
  relations: [
    relation([SETTLEMENT, "is", "blighted"], {
      doc: "A leak has come to it, and has not ended.",
      example: "require giver's settlement is blighted",
      holds: ({ stage }: Telling, id) => blightOn(stage.records, id) !== undefined,
      arrange: arrangeBlight,
    }),
    relation([SETTLEMENT, "was", "cured", "by", PLAYER], {
      doc: "Its latest leak was ended by them.",
      example: "when giver's settlement was cured by player then succeed",
      holds: (telling: Telling, id, hero) => lastBlightOf(telling, id)?.healer === hero,
    }),
    relation([SETTLEMENT, "has", "a", "legacy"], {
      doc: "A leak that nobody cured has left a scar or a custom there.",
      example: "require giver's settlement has a legacy",
      holds: ({ stage }: Telling, id) => legaciesIn(stage.records).find(id) !== undefined,
    }),
    relation([SITE, "can", "leak"], {
      doc: "It has a weird, and some leak comes from that.",
      example: "cast lair as site that can leak",
      holds: (telling: Telling, site) => !!leakOfSite(ledgersOf(telling), site),
    }),
    relation([PLAYER, "carries", "a", "leak"], {
      doc: "They have brought one out of a site, or have caught one.",
      example: "require player carries a leak",
      holds: ({ stage }: Telling, hero) => carriersIn(stage.records).find(hero) !== undefined,
    }),
  ],
  effects: [
    effect(["have", "the", "leak", "of", SITE, "follow", PLAYER], {
      doc:
        "They carry it for 20 minutes of play, and it passes to nobody. It is refused unless the site `can leak`.",
      example: actWithSite("have the leak of lair follow player"),
      apply(telling: Telling, site, hero): Halt | void {
        const leak = leakOfSite(ledgersOf(telling), site)?.id;
        if (!leak) return "refused";
        telling.draft.later(() => saddle(ledgersOf(telling), { leak, site, hero }));
      },
    }),
    effect(["rid", PLAYER, "of", "their", "leak"], {
      doc: "They carry it no longer.",
      example: "rid player of their leak",
      apply({ stage, draft }: Telling, hero): void {
        draft.later(() => carriersIn(stage.records).delete(hero));
      },
    }),
    effect(["trace", "the", "blight", "of", SETTLEMENT], {
      doc: "The player learns its source and its remedy, and their screen shows both from then on.",
      example: "trace the blight of giver's settlement",
      apply({ stage: { records }, draft, hero }: Telling, id): void {
        const site = blightOn(records, id)?.site;
        if (site) draft.later(() => trace(records, { site, hero }));
      },
    }),
    effect(["lift", "the", "blight", "of", SETTLEMENT], {
      doc: "Cures that settlement, to the player's credit. It is refused if there is no blight.",
      example: "lift the blight of giver's settlement",
      apply: (telling: Telling, id) => cure(telling, id, "lift"),
    }),
    effect(["seal", "the", "blight", "of", SETTLEMENT], {
      doc:
        "The same, but at its source, and so for every settlement and player that it has reached.",
      example: "seal the blight of giver's settlement",
      apply: (telling: Telling, id) => cure(telling, id, "seal"),
    }),
  ],
};
