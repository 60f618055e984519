import { CREATURE } from "../../action/creatures/fields.ts";
import type { Amount } from "../../core/mod.ts";
import { NATION, SETTLEMENT, TRADE } from "../../folk/vocabulary.ts";
import { ABOUT } from "../../folk/vocabulary/declarations.ts";
import {
  type Declaration,
  type DeclarationKind,
  declaredNoun,
  everyField,
  findField,
  getField,
  ITEM,
  lineOfField,
  listedNoun,
  listOf,
  type Lore,
  NAME,
  namesOf,
  type Objection,
  PHRASE,
  PROSE,
  readerOf,
  TEXT,
  whole,
} from "../../lore/mod.ts";
import type { Charge, Tincture } from "../banners.ts";
import { CHARGE, TINCTURE } from "../faiths/nouns.ts";
import { fieldsShownIn, speakerOf } from "../phrasing.ts";
import { type Faction, type Nature, NATURES } from "./faction.ts";

const EXAMPLE = `faction_kind brewers_guild
  name: guild
  about: They agree on the price of ale, and on little else.
  nature guild
  called: the Brewers of {here}
  aim: To see that nobody in {realm} goes dry.
  draws on brewer, tapster
  bears bee, sheaf
  keeps 12 grain
  asks fill_the_stores, carry_word
  fields levy
  rank at 10 pays 2 coin: Pot-boy
  rank at 40 pays 6 coin: Master Brewer
end`;

const about = (doc: string): { doc: string; example: string } => ({ doc, example: EXAMPLE });

export const DUTY = declaredNoun("duty", about("A duty, by the name of its declaration."));
export const NATURE = listedNoun(
  "nature",
  NATURES,
  about(
    "What sort of faction a kind is. Each nation has a `crown`, a `house` for each town, and one " +
      "of each `guild`, `order` and `band`. A `company` is a player's own.",
  ),
);

const line = fieldsShownIn(EXAMPLE), isOptional = true;

export const KIND_FIELDS = {
  nature: line(["nature", NATURE], "How its factions come to be, and what they may hold."),
  nation: line(["found", "in", NATION], "Without this, it is in both.", {
    example: "found in aldmark",
  }),
  called: line(["called", PROSE], "The name of one, whose seat is `here`."),
  aim: line(["aim", PROSE], "What it is after, while it has no war or enemy."),
  trades: line(["draws", "on", listOf(TRADE)], "Those who belong by their work.", { isOptional }),
  charges: line(["bears", listOf(CHARGE)], "Its banner has one of these."),
  fields: line(["colours", listOf(TINCTURE)], "And is of one of these.", {
    example: "colours red",
  }),
  stores: line(["keeps", whole(1, 200), ITEM], "What it uses up, and so comes to need.", {
    repeats: true,
    oncePer: ITEM,
    isOptional,
  }),
  duties: line(["asks", listOf(DUTY)], "What it may set a player to do.", { isOptional }),
  soldier: line(["fields", CREATURE], "What its people fight as: a duellist."),
  militia: line(
    ["defends", "with", CREATURE],
    "What a holding's villagers fight as, if that differs.",
    {
      example: "defends with levy",
    },
  ),
  ranks: line(
    ["rank", "at", whole(1, 100), "pays", whole(0, 100), "coin", TEXT],
    "A rank, the standing that earns it, and its pay for a day. A company starts with these.",
    { repeats: true },
  ),
  grant: line(["grants", "a", "village", "at", whole(1, 100)], "The standing that it takes.", {
    example: "grants a village at 70",
  }),
};

const ROLES = { here: SETTLEMENT, realm: NATION, house: PHRASE, god: PHRASE };

export const kindSays = speakerOf(ROLES);

export interface FactionRank {
  name: string;
  standing: number;
  coin: number;
}

export interface FactionKind {
  id: string;
  name: string;
  about: string;
  nature: Nature;
  nation: string | null;
  trades: string[];
  charges: Charge[];
  fields: Tincture[] | undefined;
  stores: Amount[];
  duties: string[];
  soldier: string;
  militia: string;
  /** The lowest first. */
  ranks: FactionRank[];
  grantStanding: number | null;
}

function factionKindOf(block: Declaration): FactionKind {
  const soldier = getField(block, KIND_FIELDS.soldier);
  return {
    id: block.name,
    name: namesOf(block).name,
    about: getField(block, ABOUT),
    nature: getField(block, KIND_FIELDS.nature),
    nation: findField(block, KIND_FIELDS.nation) ?? null,
    trades: findField(block, KIND_FIELDS.trades) ?? [],
    charges: getField(block, KIND_FIELDS.charges),
    fields: findField(block, KIND_FIELDS.fields),
    stores: everyField(block, KIND_FIELDS.stores).map(([count, good]) => ({ good, count })),
    duties: findField(block, KIND_FIELDS.duties) ?? [],
    soldier,
    militia: findField(block, KIND_FIELDS.militia) ?? soldier,
    ranks: everyField(block, KIND_FIELDS.ranks).map(([standing, coin, name]) => ({
      name,
      standing,
      coin,
    }))
      .sort((a, b) => a.standing - b.standing),
    grantStanding: findField(block, KIND_FIELDS.grant) ?? null,
  };
}

export const factionKindsOf = readerOf("faction_kind", factionKindOf);

/** One whose own kind has gone from the lore goes on as another of its nature. */
export function kindOf(lore: Lore, { kind, nature }: Readonly<Faction>): FactionKind | undefined {
  const kinds = factionKindsOf(lore);
  return kinds.get(kind) ?? kinds.values().find((each) => each.nature === nature);
}

function objectionsTo(block: Declaration): Objection[] {
  const { nature, trades } = factionKindOf(block),
    isByTrade = nature === "guild" || nature === "order";
  const text = `A ${nature} is made of those who follow its trades, so it needs \`draws on\`.`;
  return isByTrade && trades.length === 0
    ? [{ line: lineOfField(block, KIND_FIELDS.nature), text }]
    : [];
}

export const FACTION_KIND: DeclarationKind = {
  kind: "faction_kind",
  doc:
    "A sort of faction, with its ranks and duties. A new guild, order or band forms once it is saved.",
  example: EXAMPLE,
  provides: ROLES,
  fields: [NAME, ABOUT, ...Object.values(KIND_FIELDS)],
  check: objectionsTo,
};
