import { SEASONS, TICKS_PER_DAY, TICKS_PER_SEASON } from "../../core/mod.ts";
import { NATION } from "../../folk/vocabulary.ts";
import {
  type Declaration,
  type DeclarationKind,
  everyField,
  findField,
  getField,
  listOf,
  type Lore,
  NAME,
  namesOf,
  type Objection,
  readerOf,
  SEASON,
  TEXT,
  whole,
} from "../../lore/mod.ts";
import { fieldsShownIn } from "../phrasing.ts";
import type { Creed, HolyDay } from "./faith.ts";
import { BOON, DEITY, FAITH_EXAMPLE, RITE, TABOO, TENET } from "./nouns.ts";
import { clashIn, partsOf } from "./parts.ts";

export const DAYS_IN_A_SEASON = TICKS_PER_SEASON / TICKS_PER_DAY;
/** Each has a key. */
export const MOST_BOONS = 4;

const line = fieldsShownIn(FAITH_EXAMPLE);

const FIELDS = {
  nation: line(["established", "in", NATION], "It is the state religion there.", {
    example: "established in aldmark",
  }),
  deity: line(["worships", DEITY], "Its god."),
  tenets: line(["asks", listOf(TENET)], "What earns favour."),
  taboos: line(["forbids", listOf(TABOO)], "What brings wrath."),
  rites: line(["keeps", listOf(RITE)], "What is done at its shrines."),
  boons: line(["grants", listOf(BOON)], `Up to ${MOST_BOONS}, in the order of their granting.`),
  holyDays: line(
    ["celebrates", "day", whole(1, DAYS_IN_A_SEASON), "of", SEASON, TEXT],
    "A holy day, and its name.",
    { repeats: true },
  ),
  myth: line(["myth", TEXT], "In place of its deity's.", { isOptional: true }),
  origin: line(["began", TEXT], "For a state religion, how it came to be.", {
    example: "began: It came over in the first boat.",
  }),
};

/** A faith as a writer has made it whole. */
export interface Written extends Creed {
  id: string;
  name: string;
  nation: string | null;
  myth: string | null;
  origin: string;
  holyDays: HolyDay[];
}

function writtenOf(block: Declaration): Written {
  return {
    id: block.name,
    name: namesOf(block).name,
    nation: findField(block, FIELDS.nation) ?? null,
    deity: getField(block, FIELDS.deity),
    tenets: getField(block, FIELDS.tenets),
    taboos: getField(block, FIELDS.taboos),
    rites: getField(block, FIELDS.rites),
    boons: getField(block, FIELDS.boons),
    myth: findField(block, FIELDS.myth) ?? null,
    origin: findField(block, FIELDS.origin) ?? "",
    holyDays: everyField(block, FIELDS.holyDays).map(([day, season, name]) => ({
      name,
      season,
      day,
    }))
      .sort((a, b) => SEASONS.indexOf(a.season) - SEASONS.indexOf(b.season) || a.day - b.day),
  };
}

export const writtenFaithsOf = readerOf("faith", writtenOf);

function objectionsTo(block: Declaration, lore: Lore): Objection[] {
  const faith = writtenOf(block), { line } = block, clash = clashIn(partsOf(lore, faith));
  const first = writtenFaithsOf(lore).values().find(({ nation }) => nation === faith.nation);
  return [
    ...clash ? [{ line, text: `Its parts do not fit: ${clash}` }] : [],
    ...faith.boons.length > MOST_BOONS
      ? [{ line, text: `A faith grants at most ${MOST_BOONS} boons.` }]
      : [],
    ...faith.nation && first && first.id !== faith.id
      ? [{
        line,
        text: `\`${first.id}\` is established in ${faith.nation}, so this will be a minor faith.`,
        isWarning: true,
      }]
      : [],
  ];
}

export const FAITH_KIND: DeclarationKind = {
  kind: "faith",
  doc:
    "A religion written whole. Unless it is a nation's, a villager founds it as soon as it is saved.",
  example: FAITH_EXAMPLE,
  fields: [NAME, ...Object.values(FIELDS)],
  check: objectionsTo,
};
