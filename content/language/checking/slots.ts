import {
  durationText,
  type Expression,
  type Figure,
  type Noun,
  NUMBER,
  type Slot,
} from "../../../sim/lore/mod.ts";
import type { Range } from "../../../sim/core/mod.ts";
import { didYouMean } from "../faults.ts";
import { spanOf, type Term, type Word, wordOf } from "../reading/syntax.ts";
import type { Reading } from "./sheet.ts";
import { checkRange, convert, explainUnit, fixed, Miss, readValue, ticksOf } from "./values.ts";

export interface Filled {
  node: Expression;
  /** How many terms it took. */
  length: number;
  noun?: Noun;
  /** The role that `any ... called` makes. */
  called?: Word;
}

const FIGURES: Record<Figure, string> = {
  whole: "a whole number",
  decimal: "a number",
  range: "a whole number, or a range such as `2-5`",
  percent: "a percentage, such as `30%`",
  ticks: "a length of time, such as `2 hours`",
};

function checkBounds(
  term: Term,
  { least, most }: Range,
  allowed: Range,
  show: (value: number) => string = String,
): Miss | undefined {
  if (least >= allowed.least && most <= allowed.most) return;
  return new Miss(
    term,
    () => ({ text: `This must be from ${show(allowed.least)} to ${show(allowed.most)}.` }),
  );
}

function readFigure(
  { figure, range }: Slot & { slot: "figure" },
  [term, unit]: readonly [Term, Term?],
): Filled | Miss {
  const exactly = (value: number): Range => ({ least: value, most: value });
  if (figure === "range" && term.kind === "range") {
    const value = { least: term.least, most: term.most };
    return checkRange(term) ?? checkBounds(term, value, range) ?? { node: fixed(value), length: 1 };
  }
  if (figure === "percent" && term.kind === "percent") {
    return checkBounds(term, exactly(term.value), range, (value) => `${value}%`) ??
      { node: fixed(term.value / 100), length: 1 };
  }
  if (figure === "ticks" && term.kind === "number" && unit) {
    const size = ticksOf(unit), ticks = Math.round(term.value * (size ?? 0));
    if (!size) return explainUnit(unit);
    return checkBounds(term, exactly(ticks), range, durationText) ??
      { node: fixed(ticks), length: 2 };
  }
  const isWhole = figure === "whole" || figure === "range";
  if (term.kind === "number" && (figure === "decimal" || isWhole && Number.isInteger(term.value))) {
    const value = figure === "range" ? exactly(term.value) : term.value;
    return checkBounds(term, exactly(term.value), range) ?? { node: fixed(value), length: 1 };
  }
  return new Miss(term, () => ({ text: `This must be ${FIGURES[figure]}.` }));
}

function readList(reading: Reading, noun: Noun, terms: readonly Term[]): Filled | Miss {
  const values: unknown[] = [];
  for (let at = 0;; at += 2) {
    const term = terms[at];
    if (!term) {
      return new Miss(spanOf(terms.slice(-1)), () => ({ text: "The list stops at a comma." }));
    }
    const item = readValue(reading, [term], noun);
    if (item instanceof Miss) return item;
    if (item.node.op !== "fixed") {
      return new Miss(term, () => ({ text: "A list holds only names." }));
    }
    values.push(item.node.value);
    if (terms[at + 1]?.kind !== "comma") {
      return { node: fixed([...new Set(values)]), length: at + 1 };
    }
  }
}

/** `any creature`, or `any creature called beast`. */
function readAny({ sheet }: Reading, noun: Noun, terms: readonly Term[]): Filled | Miss {
  const [any, kind, link, name] = terms as [Term, Term?, Term?, Term?];
  if (!kind || wordOf(kind) !== noun.name) {
    return new Miss(
      kind ?? any,
      () => ({ text: `This can be \`any ${noun.name}\`.`, ...kind ? didYouMean(noun.name) : {} }),
    );
  }
  sheet.mention(kind, "noun", { key: noun.name });
  const called = wordOf(link) === "called" && name?.kind === "word" && wordOf(name)
    ? name
    : undefined;
  return {
    node: { op: "any", noun: noun.name, called: called?.text ?? null },
    length: called ? 4 : 2,
    noun,
    called,
  };
}

/** Fills a slot from the start of some terms, of which there is at least one. */
export function readSlot(
  reading: Reading,
  slot: Slot,
  { terms, previous, isTrigger }: { terms: readonly Term[]; previous?: Noun; isTrigger: boolean },
): Filled | Miss {
  const [term] = terms as [Term];
  switch (slot.slot) {
    case "noun":
      return isTrigger && wordOf(term) === "any"
        ? readAny(reading, slot, terms)
        : readValue(reading, terms, slot);
    case "figure":
      return readFigure(slot, [term, terms[1]]);
    case "bounded": {
      const written = term.kind === "number"
        ? { least: term.value, most: term.value }
        : term.kind === "range"
        ? term
        : slot.range;
      return checkBounds(term, written, slot.range) ?? readValue(reading, terms, NUMBER);
    }
    case "list":
      return readList(reading, slot.of, terms);
    case "anything": {
      // A counter is compared by its count, and not by its name.
      const value = readValue(reading, terms, null);
      if (value instanceof Miss || value.noun.word) return value;
      const isCount = reading.sheet.lexicon.fits(value.noun, NUMBER);
      const count = isCount && convert(reading, value, { wanted: NUMBER, span: term });
      return count && !(count instanceof Miss) ? { ...count, length: value.length } : value;
    }
    default:
      return readValue(reading, terms, slot.slot === "alike" ? previous ?? null : null);
  }
}
