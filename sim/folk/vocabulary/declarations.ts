import {
  type Declaration,
  type DeclarationKind,
  declarationsOf,
  everyField,
  field,
  findField,
  getField,
  ITEM,
  listOf,
  type Lore,
  NAME,
  namesOf,
  type Objection,
  perLore,
  PLURAL,
  range,
  readerOf,
  TEXT,
  whole,
} from "../../lore/mod.ts";
import { EVEN_TEMPER, type ItemKind, type Temperament, type Trade } from "../kinds.ts";
import { LIVING_FIELDS, livingOf, WANT_DECLARATION } from "./livings.ts";
import { BUILDING, ICON, OUTFIT, RANK, RESOURCE, TOOL, TRADE, TRAIT } from "./nouns.ts";

export const ABOUT = field(["about", TEXT], {
  doc: "A line that describes it to players.",
  example: "about: Still warm.",
  required: true,
});

const ITEM_FIELDS = {
  icon: field(["icon", ICON], { doc: "Its picture.", example: "icon bread", required: true }),
  worth: field(["worth", whole(0, 100_000), "coin"], {
    doc: "What one is worth. Without this, nothing.",
    example: "worth 2 coin",
  }),
};

/** What every item has. The rest of its declaration is in `action/things`. */
export const BASIC_ITEM_FIELDS = [NAME, PLURAL, ABOUT, ...Object.values(ITEM_FIELDS)];

export function itemKindOf(item: Declaration): ItemKind {
  return {
    id: item.name,
    ...namesOf(item),
    about: getField(item, ABOUT),
    icon: getField(item, ITEM_FIELDS.icon),
    worthCoin: findField(item, ITEM_FIELDS.worth) ?? 0,
  };
}

export const itemsOf = readerOf("item", itemKindOf);

const TRADE_FIELDS = {
  outfit: field(["wears", OUTFIT], {
    doc: "How its workers dress.",
    example: "wears woodsman",
    required: true,
  }),
  worksAt: field(["works", "at", BUILDING], {
    doc: "The kind of building whose household follows it.",
    example: "works at lodge",
    required: true,
  }),
  needs: field(["needs", whole(1, 1_000), ITEM, "per", "day"], {
    doc: "What one worker uses up in a day, whatever the job. Without it, they stand idle.",
    example: "needs 6 timber per day",
    repeats: true,
  }),
  starts: field(["starts", "with", range(0, 100_000), ITEM], {
    doc: "What the household holds when the world opens.",
    example: "starts with 150-200 coin",
    repeats: true,
  }),
  tools: field(["uses", listOf(TOOL)], {
    doc: "What stands in its household's yard and room.",
    example: "uses workbench, vat",
  }),
  serves: field(["serves", whole(1, 10_000), "people"], {
    doc: "How many people keep one household of it in work. Without this, it is followed only " +
      "where `always in` or `kin work as` asks for it.",
    example: "serves 120 people",
  }),
  livesOff: field(["lives", "off", RESOURCE], {
    doc: "The richer the land is in this, the more follow it. On poor land nobody does.",
    example: "lives off ore",
  }),
  water: field(["stands", "by", "water"], {
    doc: "It is followed only beside the sea, a lake or a river.",
    example: "stands by water",
  }),
  leastRank: field(["found", "from", RANK], {
    doc: "No lesser settlement has it.",
    example: "found from town",
  }),
  alwaysIn: field(["always", "in", RANK], {
    doc: "Every settlement of this rank or more has a household of it, whatever its land.",
    example: "always in village",
  }),
  kin: field(["kin", "work", "as", listOf(TRADE)], {
    doc: "What the other grown members of its household do. Without this, the same as its head.",
    example: "kin work as spinner, carter",
  }),
  risks: field(["risks", "death", TEXT], {
    doc: "A death that comes with the work, as words that follow `died`.",
    example: "risks death: under a falling oak",
    repeats: true,
  }),
};

export const tradesOf = readerOf("trade", (trade): Trade => ({
  id: trade.name,
  name: namesOf(trade).name,
  outfit: getField(trade, TRADE_FIELDS.outfit),
  worksAt: getField(trade, TRADE_FIELDS.worksAt),
  needsPerDay: everyField(trade, TRADE_FIELDS.needs).map(([count, good]) => ({ good, count })),
  ...livingOf(trade),
  startsWith: everyField(trade, TRADE_FIELDS.starts).map(([count, good]) => ({ good, count })),
  tools: findField(trade, TRADE_FIELDS.tools) ?? [],
  serves: findField(trade, TRADE_FIELDS.serves) ?? null,
  livesOff: findField(trade, TRADE_FIELDS.livesOff) ?? null,
  needsWater: everyField(trade, TRADE_FIELDS.water).length > 0,
  leastRank: findField(trade, TRADE_FIELDS.leastRank) ?? "hamlet",
  alwaysIn: findField(trade, TRADE_FIELDS.alwaysIn) ?? null,
  kinTrades: findField(trade, TRADE_FIELDS.kin) ?? [trade.name],
  risks: everyField(trade, TRADE_FIELDS.risks).map(([words]) => words),
}));

const kinTradesOf = perLore((lore) =>
  new Set(
    declarationsOf(lore, "trade").flatMap((trade) =>
      (findField(trade, TRADE_FIELDS.kin) ?? []).filter((name) => name !== trade.name)
    ),
  )
);

function checkFollowed(trade: Declaration, lore: Lore): Objection[] {
  const { serves, alwaysIn, worksAt } = TRADE_FIELDS;
  const isOffice = ["keep", "hall"].includes(getField(trade, worksAt));
  const isWanted = findField(trade, serves) || findField(trade, alwaysIn);
  if (isOffice || isWanted || kinTradesOf(lore).has(trade.name)) return [];
  const text = `Nobody will follow \`${trade.name}\`. Give it a line such as ` +
    `\`${serves.example}\`, or name it in another trade's \`kin work as\`.`;
  return [{ line: trade.line, text, isWarning: true }];
}

const HIGH = field(["high", listOf(TRAIT)], {
  doc: "Those with much of these traits incline to it.",
  example: "high boldness, wit",
});

const LOW = field(["low", listOf(TRAIT)], {
  doc: "Those with little of these traits incline to it.",
  example: "low warmth",
});

export const temperamentsOf = readerOf("temperament", (temperament): Temperament => ({
  id: temperament.name,
  name: namesOf(temperament).name,
  high: findField(temperament, HIGH) ?? [],
  low: findField(temperament, LOW) ?? [],
}));

export const FOLK_DECLARATIONS: readonly DeclarationKind[] = [
  {
    kind: "trade",
    doc: "A way of making a living.",
    example: "trade hurdler\n  wears plain\n  works at house\n  serves 200 people\nend",
    covers: TRADE_FIELDS.worksAt,
    fields: [NAME, PLURAL, ...Object.values(TRADE_FIELDS), ...LIVING_FIELDS],
    check: checkFollowed,
  },
  WANT_DECLARATION,
  {
    kind: "temperament",
    doc:
      "A cast of mind. Each person has the one that their traits lean to most. `steady`, which " +
      "needs no traits, is for those who lean to none.",
    example: "temperament prickly\n  high boldness\n  low warmth\nend",
    required: [EVEN_TEMPER],
    fields: [NAME, HIGH, LOW],
  },
];
