import { COIN } from "../../core/mod.ts";
import {
  type Declaration,
  type DeclarationKind,
  declarationsOf,
  everyField,
  field,
  findField,
  getField,
  ITEM,
  lineOfField,
  type Lore,
  NAME,
  namesOf,
  needsNoWorld,
  type Objection,
  PLURAL,
  range,
  readerOf,
  TEXT,
  whole,
  WORDS,
} from "../../lore/mod.ts";
import type { ItemKind, Nation, Trade } from "../kinds.ts";
import { BUILDING, ICON, MOVE, OUTFIT, STYLE } from "./nouns.ts";

const ABOUT = field(["about", TEXT], {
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
  heals: field(["heals", whole(1, 80)], {
    doc: "It is food, and gives back this many quarter hearts.",
    example: "heals 4",
  }),
  swing: field(["swings", "with", MOVE], {
    doc: "It is a weapon, and this is its attack.",
    example: "swings with sword_swing",
  }),
};

export const itemsOf = readerOf("item", (item): ItemKind => ({
  id: item.name,
  ...namesOf(item),
  about: getField(item, ABOUT),
  icon: getField(item, ITEM_FIELDS.icon),
  worthCoin: findField(item, ITEM_FIELDS.worth) ?? 0,
  heals: findField(item, ITEM_FIELDS.heals) ?? 0,
  swing: findField(item, ITEM_FIELDS.swing) ?? null,
}));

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
    doc: "What one worker uses up.",
    example: "needs 6 timber per day",
    repeats: true,
  }),
  earns: field(["earns", whole(0, 10_000), "coin", "per", "day"], {
    doc: "What a day's work brings in, when the household has what the work needs.",
    example: "earns 30 coin per day",
  }),
  starts: field(["starts", "with", range(0, 100_000), ITEM], {
    doc: "What the household holds when the world opens.",
    example: "starts with 150-200 coin",
    repeats: true,
  }),
};

export const tradesOf = readerOf("trade", (trade): Trade => ({
  id: trade.name,
  name: namesOf(trade).name,
  outfit: getField(trade, TRADE_FIELDS.outfit),
  worksAt: getField(trade, TRADE_FIELDS.worksAt),
  needsPerDay: everyField(trade, TRADE_FIELDS.needs).map(([count, good]) => ({ good, count })),
  earnsPerDay: findField(trade, TRADE_FIELDS.earns) ?? 0,
  startsWith: everyField(trade, TRADE_FIELDS.starts).map(([count, good]) => ({ good, count })),
}));

const namesFor = (what: string, example: string) =>
  field(["names", what, "from", WORDS], {
    doc: `The table from which its ${what} are named.`,
    example: `names ${what} from ${example}`,
    required: what !== "families",
  });

const NAME_TABLES = {
  women: namesFor("women", "aldmark_women"),
  men: namesFor("men", "aldmark_men"),
  settlements: namesFor("settlements", "aldmark_settlements"),
  woods: namesFor("woods", "aldmark_woods"),
  families: namesFor("families", "aldmark_surnames"),
};

export const NATION_STYLE = field(["style", STYLE], {
  doc: "How it builds and dresses.",
  example: "style west",
  required: true,
});

const DAUGHTERS = field(["daughters", "add", TEXT], {
  doc: "The ending that makes a daughter's second name from her father's first.",
  example: "daughters add: ovna",
});

const SONS = field(["sons", "add", TEXT], {
  doc: "The ending that makes a son's second name from his father's first.",
  example: "sons add: ovich",
});

export const nationsOf = readerOf("nation", (nation): Nation => {
  const surnames = findField(nation, NAME_TABLES.families);
  return {
    id: nation.name,
    name: namesOf(nation).name,
    about: getField(nation, ABOUT),
    style: getField(nation, NATION_STYLE),
    womensNames: getField(nation, NAME_TABLES.women),
    mensNames: getField(nation, NAME_TABLES.men),
    settlementNames: getField(nation, NAME_TABLES.settlements),
    woodNames: getField(nation, NAME_TABLES.woods),
    familyNames: surnames
      ? { surnames }
      : { daughter: getField(nation, DAUGHTERS), son: getField(nation, SONS) },
  };
});

function checkNation(nation: Declaration, lore: Lore): Objection[] {
  const objections = Object.values(NAME_TABLES).flatMap((names) => {
    const table = findField(nation, names);
    if (!table || needsNoWorld(lore, table)) return [];
    const text =
      `Names are drawn before there is a world, so \`${table}\` can hold only plain words and other such tables.`;
    return [{ line: lineOfField(nation, names), text }];
  });
  const endings = [findField(nation, DAUGHTERS), findField(nation, SONS)].filter(Boolean).length;
  if (endings !== (findField(nation, NAME_TABLES.families) ? 0 : 2)) {
    const text =
      "A nation needs either `names families from`, or both `daughters add` and `sons add`.";
    objections.push({ line: nation.line, text });
  }
  const style = getField(nation, NATION_STYLE);
  const first = declarationsOf(lore, "nation").find((each) =>
    findField(each, NATION_STYLE) === style
  );
  if (first && first !== nation) {
    const text =
      `The settlements of the ${style} already belong to \`${first.name}\`, so this nation would have none.`;
    objections.push({ line: lineOfField(nation, NATION_STYLE), text });
  }
  return objections;
}

export const FOLK_DECLARATIONS: readonly DeclarationKind[] = [{
  kind: "item",
  doc: "A kind of thing that can be carried.",
  example: "item apple\n  about: Sour.\n  icon berries\n  worth 1 coin\n  heals 1\nend",
  required: [COIN],
  mustBeUsed: true,
  fields: [NAME, PLURAL, ABOUT, ...Object.values(ITEM_FIELDS)],
}, {
  kind: "trade",
  doc: "A way of making a living.",
  example: "trade cooper\n  wears plain\n  works at house\n  needs 1 timber per day\nend",
  covers: TRADE_FIELDS.worksAt,
  fields: [NAME, PLURAL, ...Object.values(TRADE_FIELDS)],
}, {
  kind: "nation",
  doc: "A people, with its own names. There is one for each style.",
  example: "nation aldmark\n  name: Aldmark\n  about: Wet, and proud of it.\n  style west\n" +
    "  names women from aldmark_women\n  names men from aldmark_men\n" +
    "  names families from aldmark_surnames\n  names settlements from aldmark_settlements\n" +
    "  names woods from aldmark_woods\nend",
  covers: NATION_STYLE,
  fields: [NAME, ABOUT, NATION_STYLE, ...Object.values(NAME_TABLES), DAUGHTERS, SONS],
  check: checkNation,
}];
