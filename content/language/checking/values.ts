import {
  AMOUNT,
  DURATION,
  type Expression,
  ITEM,
  type Noun,
  NUMBER,
  TIME_UNITS,
  withArticle,
} from "../../../sim/lore/mod.ts";
import { alternatives, type Complaint, didYouMean, nearest, type Span } from "../faults.ts";
import { Memo } from "../reading/memo.ts";
import { spanOf, type Term, type Word, wordOf } from "../reading/syntax.ts";
import { explainName, findSlip } from "./english.ts";
import type { Mention, Reading, Sheet } from "./sheet.ts";

/** With more names than this to choose from, a message does not list them. */
const MOST_LISTED = 30;

/** Writers reach for these, and the game's calendar has none of them. */
const FALSE_UNITS = /^(?:second|tick|month|fortnight)s?$/;

export interface Typed {
  node: Expression;
  noun: Noun;
}

/** Why something could not be read. Many readings are tried, so only the best is put into words. */
export class Miss {
  constructor(
    readonly span: Span,
    /** Null if the cause has been reported elsewhere. */
    readonly explain: (() => Complaint) | null,
    /** The fixed word that was wanted there, if that is what went wrong. */
    readonly wanted?: string,
  ) {}

  report(sheet: Sheet): null {
    return this.explain ? sheet.error(this.span, this.explain()) : null;
  }
}

/** Finding an article by sound is slow, and one lost name can make hundreds of faults. */
const articled = new Memo(withArticle, 1_000);

export function aNoun({ name }: { name: string }): string {
  return name === "words" ? "a table of words" : articled.get(name);
}

export function fixed(value: unknown): Expression {
  return { op: "fixed", value };
}

function explainUnknown({ sheet, scope }: Reading, { text }: Word, wanted: Noun | null): Complaint {
  const { lexicon, sections, directory } = sheet;
  const suits = (noun: Noun | null | undefined): boolean =>
    !wanted || !!noun && lexicon.fits(noun, wanted);
  const near = [
    ...[...scope.roles].filter(([, { noun }]) => suits(noun)).map(([name]) => name),
    ...[...sections].filter(([, kind]) => suits(lexicon.nouns.get(kind))).map(([name]) => name),
    ...wanted?.members ?? [],
  ];
  const meant = nearest(text, near) ?? directory.nearest(text, wanted?.name ?? null);
  const what = wanted?.declared || wanted?.members
    ? aNoun(wanted).replace(/^an? /, "no ")
    : "nothing";
  const complaint = {
    text: `There is ${what} named \`${text}\`${wanted?.declared === "anywhere" ? "" : " here"}.`,
  };
  const all = wanted ? [...near, ...directory.namesOf(wanted.name).slice(0, MOST_LISTED + 1)] : [];
  if (!meant && all.length > 0 && all.length <= MOST_LISTED) {
    return { ...complaint, suggestion: `It can be ${alternatives(all)}.` };
  }
  if (!meant && wanted?.members) {
    const first = all.slice(0, MOST_LISTED).map((name) => `\`${name}\``).join(", ");
    const suggestion =
      `It can be ${first}, or another ${wanted.name.toUpperCase()} of the reference.`;
    return { ...complaint, suggestion };
  }
  return { ...complaint, ...didYouMean(meant) };
}

/** A word may be a role, a member, a section or a declaration. The first that suits is meant. */
function readName(reading: Reading, word: Word, wanted: Noun | null): Typed | Miss {
  const { sheet, scope } = reading, { lexicon } = sheet, { text } = word;
  const role = scope.roles.get(text);
  if (role?.noun === null) return new Miss(word, null);
  const suits = (noun: Noun | undefined): boolean =>
    !!noun && (!wanted || lexicon.fits(noun, wanted));
  const meaning = (noun: Noun, sort: Mention["sort"], key: string): Typed => {
    sheet.mention(word, sort, { key, type: noun.name });
    return { noun, node: sort === "role" ? { op: "role", name: text } : fixed(text) };
  };
  if (role && suits(role.noun)) return meaning(role.noun, "role", role.key);
  if (wanted?.members?.includes(text)) return meaning(wanted, "member", text);
  const declared = sheet.directory.find(text)?.kind, kind = sheet.sections.get(text);
  const section = kind === undefined ? kind : lexicon.nouns.get(kind);
  const declaration = declared === undefined ? declared : lexicon.nouns.get(declared);
  if (section && suits(section)) return meaning(section, "section", `${sheet.name}/${text}`);
  if (declaration && suits(declaration)) return meaning(declaration, "declaration", text);
  const member = wanted ? undefined : lexicon.members.get(text);
  if (member) return meaning(member, "member", text);
  // Nothing suits. Whatever else it means is handed on, to be reported as of the wrong type.
  if (role) return meaning(role.noun, "role", role.key);
  if (wanted?.members) return new Miss(word, () => explainUnknown(reading, word, wanted));
  if (section) return meaning(section, "section", `${sheet.name}/${text}`);
  if (declaration) return meaning(declaration, "declaration", text);
  return new Miss(
    word,
    () =>
      declared
        ? { text: `\`${text}\` is ${withArticle(declared)}, and cannot be used here.` }
        : explainUnknown(reading, word, wanted),
  );
}

function readProperty(
  { sheet }: Reading,
  owner: Typed & { text: string },
  word: Word,
): Typed | Miss {
  const property = sheet.lexicon.properties.get(`${owner.noun.name}'s ${word.text}`);
  if (property) {
    sheet.mention(word, "property", { key: property.id, type: property.type.name });
    return { noun: property.type, node: { op: "property", id: property.id, of: owner.node } };
  }
  return new Miss(word, () => {
    const needless = owner.noun.word && explainName(word.text, owner.text);
    if (needless) return needless;
    const names = sheet.lexicon.vocabulary.properties.flatMap(({ of, name }) =>
      of === owner.noun && name || []
    );
    const meant = nearest(word.text, names);
    const listed = names.length > 0
      ? { suggestion: `After \`'s\` can come ${alternatives(names)}.` }
      : {};
    return {
      text: `There is no \`${word.text}\` of ${aNoun(owner.noun)}.`,
      ...meant ? didYouMean(meant) : listed,
    };
  });
}

function readSum(reading: Reading, term: Term & { kind: "sum" }): Typed | Miss {
  const sides: Typed[] = [];
  for (const side of [term.left, term.right]) {
    const typed = readTerm(reading, side, null);
    if (typed instanceof Miss) return typed;
    const isMeasure = typed.noun === AMOUNT || typed.noun === DURATION;
    const operand = isMeasure ? typed : convert(reading, typed, { wanted: NUMBER, span: side });
    if (operand instanceof Miss) return operand;
    sides.push(operand);
  }
  const [left, right] = sides as [Typed, Typed], { op } = term;
  const noun = left.noun === NUMBER ? right.noun : left.noun;
  const plain = sides.filter((side) => side.noun === NUMBER).length;
  const makesSense = noun === DURATION
    ? op === "times" ? plain === 1 : right.noun === left.noun
    : plain > 0;
  if (makesSense) return { noun, node: { op, left: left.node, right: right.node } };
  return new Miss(term, () => ({
    text: `\`${op}\` cannot join ${aNoun(left.noun)} and ${aNoun(right.noun)}.`,
    ...noun === AMOUNT ? { suggestion: "Use the `count` of one of them." } : {},
  }));
}

export function checkRange(term: Term & { kind: "range" }): Miss | undefined {
  const { least, most } = term;
  if (!Number.isInteger(least) || !Number.isInteger(most)) {
    return new Miss(term, () => ({ text: "A range runs between whole numbers." }));
  }
  if (least > most) {
    return new Miss(
      term,
      () => ({ text: "This range runs backwards.", ...didYouMean(`${most}-${least}`) }),
    );
  }
}

/** One term, as whatever it is. `hint` only settles what a name with several meanings means. */
function readTerm(reading: Reading, term: Term, hint: Noun | null): Typed | Miss {
  switch (term.kind) {
    case "number":
      return { noun: NUMBER, node: fixed(term.value) };
    case "range":
      return checkRange(term) ??
        { noun: NUMBER, node: { op: "roll", least: term.least, most: term.most } };
    case "sum":
      return readSum(reading, term);
    case "word": {
      const [first] = term.path;
      const word = first
        ? { ...term, to: Math.min(term.from + term.text.length, first.from) }
        : term;
      let typed = readName(reading, word, first ? null : hint), text = term.text;
      for (const name of term.path) {
        if (!(typed instanceof Miss)) typed = readProperty(reading, { ...typed, text }, name);
        text += `'s ${name.text}`;
      }
      return typed;
    }
    default:
      return new Miss(
        term,
        () => ({ text: `A ${term.kind === "comma" ? "comma" : "percentage"} cannot come here.` }),
      );
  }
}

export function convert(
  { sheet }: Reading,
  typed: Typed,
  { wanted, span }: { wanted: Noun; span: Span },
): Typed | Miss {
  if (typed.noun === wanted) return typed;
  const conversion = sheet.lexicon.conversion(typed.noun, wanted);
  if (conversion) {
    return { noun: wanted, node: { op: "property", id: conversion.id, of: typed.node } };
  }
  return new Miss(span, () => {
    const sources = sheet.lexicon.vocabulary.properties.filter(({ name, type }) =>
      !name && type === wanted
    );
    const text = `This is ${aNoun(typed.noun)}, and ${aNoun(wanted)} is needed here.`;
    if (wanted === AMOUNT) return { text, suggestion: "Say how many of what, as in `3 coin`." };
    if (wanted === DURATION) return { text, suggestion: "Give it a unit, as in `3 hours`." };
    if (sources.length === 0) return { text };
    return { text, suggestion: `That can be ${sources.map(({ of }) => aNoun(of)).join(" or ")}.` };
  });
}

export function ticksOf(unit: Term | undefined): number | undefined {
  return TIME_UNITS.get(wordOf(unit)?.replace(/s$/, "") ?? "");
}

export function explainUnit(unit: Term): Miss {
  const units = [...TIME_UNITS.keys()].map((name) => `${name}s`).reverse();
  return new Miss(unit, () => ({
    text: "This is not a unit of the game's calendar, on which an hour passes in a minute of play.",
    suggestion: `Use ${alternatives(units)}.`,
  }));
}

/** A count and the item or unit of time after it. Null if what follows is no such thing. */
function readMeasure(
  reading: Reading,
  [count, unit]: [Typed, Term],
  wanted: Noun | null,
): Typed | Miss | null {
  const ticks = ticksOf(unit);
  if (ticks && wanted !== AMOUNT) {
    return { noun: DURATION, node: { op: "times", left: count.node, right: fixed(ticks) } };
  }
  if (wanted === DURATION) return explainUnit(unit);
  const { mentions } = reading.sheet, before = mentions.length;
  const named = readTerm(reading, unit, ITEM);
  const good = named instanceof Miss
    ? named
    : convert(reading, named, { wanted: ITEM, span: unit });
  if (good instanceof Miss) {
    mentions.length = before;
    const word = wordOf(unit) ?? "";
    if (wanted && FALSE_UNITS.test(word)) return explainUnit(unit);
    return wanted && !reading.sheet.lexicon.words.has(word) ? good : null;
  }
  if (count.node.op === "fixed" && !Number.isInteger(count.node.value)) {
    return new Miss(unit, () => ({ text: "Items come in whole numbers." }));
  }
  return { noun: AMOUNT, node: { op: "amount", count: count.node, good: good.node } };
}

/** The value at the start of some terms, and how many of them it takes. */
export function readValue(
  reading: Reading,
  terms: readonly Term[],
  wanted: Noun | null,
): (Typed & { length: number }) | Miss {
  const [term, unit] = terms as [Term, Term?];
  let typed = readTerm(reading, term, wanted), length = 1;
  if (typed instanceof Miss) return typed;
  const mayMeasure = !wanted || wanted === AMOUNT || wanted === DURATION;
  if (mayMeasure && unit?.kind === "word" && reading.sheet.lexicon.fits(typed.noun, NUMBER)) {
    const count = convert(reading, typed, { wanted: NUMBER, span: term }) as Typed;
    const measure = readMeasure(reading, [count, unit], wanted);
    if (measure instanceof Miss) return measure;
    if (measure) [typed, length] = [measure, 2];
  }
  const result = wanted
    ? convert(reading, typed, { wanted, span: spanOf(terms.slice(0, length)) })
    : typed;
  return result instanceof Miss ? result : { noun: result.noun, node: result.node, length };
}

/** Terms that make one value and no more. Reports what is wrong with them. */
export function compileValue(
  reading: Reading,
  terms: readonly Term[],
  wanted: Noun | null,
): Typed | null {
  const value = readValue(reading, terms, wanted);
  if (value instanceof Miss) {
    const slip = value.explain && findSlip(reading, terms, (mended) => {
      const value = readValue(reading, mended, wanted);
      return !(value instanceof Miss) && value.length === mended.length;
    });
    return slip ? reading.sheet.error(slip, slip.complaint) : value.report(reading.sheet);
  }
  const extra = terms.slice(value.length);
  if (extra.length === 0) return value;
  const asAmount = !wanted && value.noun === NUMBER && readValue(reading, terms, AMOUNT);
  if (asAmount instanceof Miss) return asAmount.report(reading.sheet);
  return reading.sheet.error(spanOf(extra), {
    text: `The value ends before this: it is ${aNoun(value.noun)} already.`,
  });
}
