import {
  type Amount,
  baseOf,
  hourOf,
  isNight,
  type Season,
  seasonOf,
  SEASONS,
  TICKS_PER_DAY,
  TICKS_PER_HOUR,
  TICKS_PER_SEASON,
  TICKS_PER_YEAR,
  yearOf,
} from "../core/mod.ts";
import { type Block, declarationsOf, findDeclaration } from "./compiled.ts";
import { pluralOf } from "./english.ts";
import {
  ALIKE,
  ANYTHING,
  type Context,
  type Documented,
  keyOf,
  type Noun,
  TEXT,
  type Wording,
} from "./forms.ts";
import { field, findField, joinVocabularies, property, relation } from "./vocabulary.ts";

/** Time on the game's calendar, on which an hour passes in a minute of play. */
export const TIME_UNITS: ReadonlyMap<string, number> = new Map([
  ["year", TICKS_PER_YEAR],
  ["season", TICKS_PER_SEASON],
  ["week", 7 * TICKS_PER_DAY],
  ["day", TICKS_PER_DAY],
  ["hour", TICKS_PER_HOUR],
  ["minute", TICKS_PER_HOUR / 60],
]);

/** In the largest unit of which it makes a whole number, or else in minutes. */
export function durationText(ticks: number): string {
  const [unit, size] = [...TIME_UNITS].find(([, size]) => ticks >= size && ticks % size === 0) ??
    ["minute", TICKS_PER_HOUR / 60];
  const count = Math.round(ticks / size);
  return `${count} ${unit}${count === 1 ? "" : "s"}`;
}

export const NAME = field(["name", TEXT], {
  doc: "What players see it called. Without this, its own name with spaces for underscores.",
  example: "name: mire wolf",
});

export const PLURAL = field(["plural", TEXT], {
  doc: "What several are called, where the rules of English would get it wrong.",
  example: "plural: sides of meat",
});

export function namesOf(block: Block): { name: string; plural: string } {
  const name = findField(block, NAME) ?? block.name.replaceAll("_", " ");
  return { name, plural: findField(block, PLURAL) ?? pluralOf(name) };
}

/** The noun whose values are the declarations of a kind. Prose shows their `name` and `plural`. */
export function declaredNoun(kind: string, entry: Documented & { isName?: boolean }): Noun<string> {
  return {
    slot: "noun",
    name: kind,
    doc: entry.doc,
    example: entry.example,
    declared: "anywhere",
    exists: ({ lore }, name) => findDeclaration(lore, name)?.kind === kind,
    all: ({ lore }) => declarationsOf(lore, kind).map(({ name }) => name),
    word({ lore }, id): Wording {
      const declaration = findDeclaration(lore, id);
      if (!declaration) return { text: id.replaceAll("_", " ") };
      const { name, plural } = namesOf(declaration);
      return { text: name, plural, isName: entry.isName };
    },
  };
}

/** The noun whose values are a fixed set of words. */
export function listedNoun<V extends string>(
  name: string,
  members: readonly V[],
  entry: Documented,
): Noun<V> {
  return { ...entry, slot: "noun", name, members, word: (_, text) => ({ text }) };
}

export const NUMBER: Noun<number> = {
  slot: "noun",
  name: "number",
  doc: "A number, or a range to roll one from. Sums use `plus`, `minus` and `times`.",
  example: "let heads be 2-4 times 3",
  word: (_, value) => ({
    text: `${value}`,
    isName: true,
    pronoun: value === 1 ? undefined : "they",
  }),
};

export const DURATION: Noun<number> = {
  slot: "noun",
  name: "duration",
  doc: "Minutes, hours, days, weeks, seasons or years of the game's calendar, on which an hour " +
    "passes in a minute of play.",
  example: "let grace be 2-3 days",
  word(_, ticks): Wording {
    const text = durationText(ticks);
    return { text, isName: true, pronoun: text.endsWith("s") ? "they" : undefined };
  },
};

export const ITEM = declaredNoun("item", {
  doc: "A kind of thing that can be carried, by the name of its `item` declaration.",
  example: "let gift be bread",
});

export const AMOUNT: Noun<Amount> = {
  slot: "noun",
  name: "amount",
  doc: "So many of an item.",
  example: "let load be 4-6 timber",
  exists: ({ lore }, { good }) => findDeclaration(lore, baseOf(good))?.kind === "item",
  word(context, { good, count }): Wording {
    const item = ITEM.word?.(context, baseOf(good));
    return count === 1
      ? { text: `1 ${item?.text}`, single: item?.text, isName: true }
      : { text: `${count} ${item?.plural}`, pronoun: "they" };
  },
};

export const PHRASE: Noun<string> = {
  slot: "noun",
  name: "phrase",
  doc: "Some words for prose to show. One named with `let` is drawn once, and stays the same.",
  example: "let dish be: [eel pie|onion soup]",
  word: (_, text) => ({ text }),
};

export const WORDS: Noun<string> = {
  slot: "noun",
  name: "words",
  doc: "A table of prose, by the name of its `words` declaration. A slot draws an entry from it.",
  example: "tell player: {An omen} crosses your path.",
  declared: "anywhere",
};

export const SNIPPET: Noun<string> = {
  slot: "noun",
  name: "snippet",
  doc: "Actions to be used again, by the name of their `snippet` declaration.",
  example: "do feed with giver",
  declared: "anywhere",
};

export const SEASON: Noun<Season> = listedNoun("season", SEASONS, {
  doc: "One of the four seasons.",
  example: "require it is winter",
});

const WORLD: Noun<"world"> = {
  slot: "noun",
  name: "world",
  doc: "The world itself, which has an hour, a season and a year.",
  example: "require world's hour is at least 12",
  members: ["world"],
};

const comparison = (
  words: readonly [string, string],
  holds: (a: number, b: number) => boolean,
) =>
  relation([NUMBER, "is", ...words, NUMBER], {
    doc: `The first number is ${words.join(" ")} the second.`,
    example: `require giver's age is ${words.join(" ")} 30`,
    holds: (_: Context, a, b) => holds(a, b),
  });

const partOfDay = (part: string, { from, to }: { from: number; to: number }) =>
  relation(["it", "is", part], {
    doc: `It is from ${from}:00 to ${to}:00.`,
    example: `require it is ${part}`,
    holds: ({ now }: Context) => hourOf(now()) >= from && hourOf(now()) < to,
  });

/** Prose tables, numbers and the calendar: what every other system builds on. */
export const BASIC_VOCABULARY = joinVocabularies<Context>({
  declarations: [{
    kind: "words",
    doc:
      "A table of prose to draw from. One line never draws an entry twice while another is left.",
    example: "words sign\n  - heron in the road\n  - (3) bell under the [ice|millpond]\nend",
    holds: ["givens", "entries"],
    mustBeUsed: true,
  }],
  nouns: [NUMBER, DURATION, ITEM, AMOUNT, PHRASE, WORDS, SNIPPET, SEASON, WORLD],
  properties: [
    property([WORLD, "hour", NUMBER], {
      doc: "The hour of the day, from 0 to 23.",
      example: "require world's hour is less than 6",
      read: ({ now }: Context) => Math.floor(hourOf(now())),
    }),
    property([WORLD, "season", SEASON], {
      doc: "The present season.",
      example: "require world's season is winter",
      read: ({ now }: Context) => seasonOf(now()),
    }),
    property([WORLD, "year", NUMBER], {
      doc: "Years since the founders landed.",
      example: "tell player: It is {world's year} years since the landing.",
      read: ({ now }: Context) => Math.floor(yearOf(now())),
    }),
    property([AMOUNT, "count", NUMBER], {
      doc: "How many there are.",
      example: "let wage be order's count times 2 coin",
      read: (_: Context, { count }) => count,
    }),
    property([AMOUNT, "item", ITEM], {
      doc: "What it is an amount of.",
      example: "tell player: You smell of {many order's item}.",
      read: (_: Context, { good }) => good,
    }),
  ],
  relations: [
    comparison(["at", "least"], (a, b) => a >= b),
    comparison(["at", "most"], (a, b) => a <= b),
    comparison(["more", "than"], (a, b) => a > b),
    comparison(["less", "than"], (a, b) => a < b),
    partOfDay("morning", { from: 5, to: 12 }),
    partOfDay("afternoon", { from: 12, to: 17 }),
    partOfDay("evening", { from: 17, to: 21 }),
    relation(["it", "is", "night"], {
      doc: "It is from 21:00 to 5:00.",
      example: "require it is night",
      holds: ({ now }: Context) => isNight(now()),
    }),
    relation(["it", "is", SEASON], {
      doc: "It is that season.",
      example: "require it is not winter",
      holds: ({ now }: Context, season) => seasonOf(now()) === season,
    }),
    relation([PHRASE, "is", "blank"], {
      doc: "It has no words.",
      example: "require player's faction is blank",
      holds: (_: Context, phrase) => phrase === "",
    }),
    relation([ANYTHING, "is", ALIKE], {
      doc: "They are one and the same, or equal.",
      example: "require giver's settlement is player's settlement",
      holds: (_: Context, a, b) => keyOf(a) === keyOf(b),
      narrow: (_, other) => [other],
    }),
  ],
});
