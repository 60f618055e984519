import { WATCH } from "../../action/creatures/fields.ts";
import type { Amount } from "../../core/mod.ts";
import type { Antic } from "../../folk/blights.ts";
import { MOST_CAPTION_LETTERS } from "../../folk/vocabulary/routines.ts";
import {
  type Declaration,
  type DeclarationKind,
  everyField,
  findField,
  getField,
  ITEM,
  lineOfField,
  listOf,
  type Objection,
  readerOf,
  TEXT,
  whole,
} from "../../lore/mod.ts";
import { fieldsShownIn } from "../phrasing.ts";
import type { Conduct } from "./conduct.ts";
import { CONDUCT_FIELDS, conductOf, objectionsToConduct } from "./conduct_words.ts";
import { MANNER, type Part, PART_FIELDS, partOf, PURSUIT, type Pursuit } from "./nouns.ts";

const TENET_EXAMPLE = `tenet keep_shop
  about: Sell what you can spare.
  suits the_road
  on selling
  earns 3 favour
  everyday
  diary: You let something go at a fair price.
end`;

const TABOO_EXAMPLE = `taboo no_hoarding
  about: Open no chest of the dead.
  suits the_grave
  on looting
  hinders gathering
  diary: You robbed the dead.
end`;

const RITE_EXAMPLE = `rite lighting_up
  name: Lighting Up
  about: Leave a candle at the shrine.
  suits the_flame
  offers 1 candle
  kept with pray: lighting a candle
  diary: You lit a candle, and stayed until it burnt straight.
end`;

const tenetLine = fieldsShownIn(TENET_EXAMPLE), riteLine = fieldsShownIn(RITE_EXAMPLE);
const isOptional = true;

const DIARY = tenetLine(["diary", TEXT], "What the journal says that the player did.");
const WORTH = tenetLine(["earns", whole(1, 30), "favour"], "When fresh. A first boon takes 24.");
const EVERYDAY = tenetLine(
  ["everyday"],
  "A newcomer can do it at any hour. Every generated faith has one such.",
  { isOptional },
);
const HINDERS = fieldsShownIn(TABOO_EXAMPLE)(
  ["hinders", listOf(PURSUIT)],
  "No deity that favours one of these forbids it.",
  { isOptional },
);
const RITE_FIELDS = {
  offering: riteLine(["offers", whole(1, 20), ITEM], "What it uses up.", { isOptional }),
  hours: riteLine(["by", WATCH], "Only in that part of the day.", { example: "by night" }),
  antic: riteLine(
    ["kept", "with", MANNER, TEXT],
    `How villagers keep it at the shrine. The caption has up to ${MOST_CAPTION_LETTERS} letters.`,
  ),
};

export interface Tenet extends Part {
  conduct: Conduct;
  worth: number;
  isEveryday: boolean;
  diary: string;
}

export interface Taboo extends Part {
  conduct: Conduct;
  hinders: Pursuit[];
  diary: string;
}

export interface Rite extends Part {
  offering: Amount | null;
  hours: Conduct["hours"];
  antic: Antic;
  diary: string;
}

export const tenetsOf = readerOf("tenet", (block): Tenet => ({
  ...partOf(block),
  conduct: conductOf(block),
  worth: getField(block, WORTH),
  isEveryday: everyField(block, EVERYDAY).length > 0,
  diary: getField(block, DIARY),
}));

export const taboosOf = readerOf("taboo", (block): Taboo => ({
  ...partOf(block),
  conduct: conductOf(block),
  hinders: findField(block, HINDERS) ?? [],
  diary: getField(block, DIARY),
}));

function riteOf(block: Declaration): Rite {
  const [offered] = everyField(block, RITE_FIELDS.offering);
  const [[manner, caption] = ["pray", ""] as const] = everyField(block, RITE_FIELDS.antic);
  return {
    ...partOf(block),
    offering: offered ? { count: offered[0], good: offered[1] } : null,
    hours: findField(block, RITE_FIELDS.hours) ?? null,
    antic: { manner, caption },
    diary: getField(block, DIARY),
  };
}

export const ritesOf = readerOf("rite", riteOf);

function objectionsToRite(block: Declaration): Objection[] {
  const { length } = riteOf(block).antic.caption;
  const text = `A caption has at most ${MOST_CAPTION_LETTERS} letters, and this has ${length}.`;
  return length > MOST_CAPTION_LETTERS
    ? [{ line: lineOfField(block, RITE_FIELDS.antic), text }]
    : [];
}

const CONDUCT = [...PART_FIELDS, ...Object.values(CONDUCT_FIELDS), DIARY];

export const OBSERVANCE_KINDS: readonly DeclarationKind[] = [{
  kind: "tenet",
  doc: "Conduct that earns a god's favour, less each time that it is soon repeated.",
  example: TENET_EXAMPLE,
  fields: [...CONDUCT, WORTH, EVERYDAY],
  check: objectionsToConduct,
}, {
  kind: "taboo",
  doc: "Conduct that brings a god's wrath. No faith forbids what it asks for or grants.",
  example: TABOO_EXAMPLE,
  fields: [...CONDUCT, HINDERS],
  check: objectionsToConduct,
}, {
  kind: "rite",
  doc: "Something done at a shrine, by players once a day and by villagers when they worship.",
  example: RITE_EXAMPLE,
  fields: [...PART_FIELDS, ...Object.values(RITE_FIELDS), DIARY],
  check: objectionsToRite,
}];
