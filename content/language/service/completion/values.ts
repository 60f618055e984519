import { AMOUNT, DURATION, ITEM, type Noun, NUMBER, TIME_UNITS } from "../../../../sim/lore/mod.ts";
import { KEYWORDS } from "../../reading/tokens.ts";
import { UNIT_DOC } from "../keywords.ts";
import { isWord } from "../page.ts";
import type { CompletionKind, Trail } from "./offers.ts";

/** Where a value stops, and its type. Null is a type that cannot be told, which fits anywhere. */
export interface Value {
  stop: number;
  noun: Noun | null;
}

export interface Want {
  suits(noun: Noun): boolean;
  /** Which of the names that suit are worth listing. Roles always are. */
  lists(noun: Noun): boolean;
  /** The types for which to list `giver's settlement` whole, where `giver` alone does not suit. */
  spells(noun: Noun): boolean;
}

interface Name {
  text: string;
  noun: Noun | null;
  kind: CompletionKind;
}

const OPERATORS = ["plus", "minus", "times"];

function* namesIn({ known: { setting, lexicon, declarations } }: Trail): Generator<Name> {
  for (const [text, noun] of [...setting.roles].reverse()) yield { text, noun, kind: "role" };
  for (const [text, { kind, names }] of setting.sections) {
    const noun = lexicon.nouns.get(kind);
    if (noun && !names) yield { text, noun, kind: "section" };
  }
  for (const [text, { type }] of declarations) {
    const noun = lexicon.nouns.get(type);
    if (noun) yield { text, noun, kind: "name" };
  }
  for (const noun of lexicon.nouns.values()) {
    for (const text of noun.members ?? []) yield { text, noun, kind: "member" };
  }
}

/** A misspelt name should not spoil the rest of its line, so it is taken for anything. */
function meaningsOf(trail: Trail, text: string): (Noun | null)[] {
  const { setting, lexicon, declarations } = trail.known, role = setting.roles.get(text);
  const kinds = [setting.sections.get(text)?.kind, declarations.get(text)?.type];
  const nouns = [
    ...role === undefined ? [] : [role],
    ...kinds.flatMap((kind) => lexicon.nouns.get(kind ?? "") ?? []),
    ...lexicon.vocabulary.nouns.filter(({ members }) => members?.includes(text)),
  ];
  const isFixed = lexicon.words.has(text) || KEYWORDS.has(text) || ["does", "any"].includes(text);
  return nouns.length > 0 || isFixed ? nouns : [null];
}

function propertiesOf(trail: Trail, owner: Noun | null): { name: string; type: Noun }[] {
  return trail.known.lexicon.vocabulary.properties
    .flatMap(({ of, name, type }) => name && (!owner || of === owner) ? [{ name, type }] : []);
}

function offerProperties(trail: Trail, { stop, noun }: Value, want: Want, owner = ""): void {
  const fits = (type: Noun): boolean => want.suits(type) && (!owner || want.spells(type));
  const leadsOn = (type: Noun): boolean => propertiesOf(trail, type).some((it) => fits(it.type));
  const all = trail.known.lexicon.vocabulary.properties
    .filter(({ of, name }) => name && (!noun || of === noun));
  // A path that is spelt whole goes the long way round only if there is no short one.
  const goesRound = !owner || !all.some(({ type }) => fits(type));
  for (const property of all) {
    const { name, type } = property;
    if (!name || !fits(type) && !(goesRound && leadsOn(type))) continue;
    const label = owner ? `${owner}'s ${name}` : name;
    trail.offer(stop, { label, kind: "property", detail: type.name, about: property });
  }
}

function offerNames(trail: Trail, at: number, want: Want): void {
  const owners: Name[] = [];
  for (const name of namesIn(trail)) {
    const { text: label, noun, kind } = name;
    if (!noun) {
      const about = { doc: "The line that names this has a fault.", example: label };
      trail.offer(at, { label, kind, detail: "", about });
    } else if (want.suits(noun)) {
      if (kind !== "role" && !want.lists(noun)) continue;
      trail.offer(at, { label, kind, detail: noun.name, about: noun });
    } else if (kind === "role" || kind === "member" && want.lists(noun)) {
      owners.push(name);
    }
  }
  for (const { text, noun } of owners) offerProperties(trail, { stop: at, noun }, want, text);
}

function readPath(trail: Trail, at: number, want: Want): Value[] {
  const token = trail.tokens[at];
  if (!token || !isWord(token)) return [];
  let nouns = meaningsOf(trail, token.text), stop = at + 1;
  for (; trail.tokens[stop]?.shape === "'s"; stop += 2) {
    if (trail.isCaret(stop + 1)) {
      for (const noun of nouns) offerProperties(trail, { stop: stop + 1, noun }, want);
    }
    const types = nouns.flatMap((noun) => propertiesOf(trail, noun))
      .filter(({ name }) => name === trail.tokens[stop + 1]?.text).map(({ type }) => type);
    nouns = [...new Set(types)];
  }
  return nouns.map((noun) => ({ stop, noun }));
}

function readAtom(trail: Trail, at: number, want: Want): Value[] {
  if (trail.isCaret(at)) offerNames(trail, at, want);
  const { shape } = trail.tokens[at] ?? {};
  if (shape === "0") return [{ stop: readFigure(trail, at)[0] ?? at + 1, noun: NUMBER }];
  if (shape !== "(") return readPath(trail, at, want);
  return readSum(trail, at + 1, want)
    .flatMap(({ stop, noun }) => trail.shape([stop], ")").map((stop) => ({ stop, noun })));
}

/** `3`, `2-5` or `30%`. */
export function readFigure(trail: Trail, at: number): number[] {
  const number = trail.shape([at], "0");
  const longer = [...trail.shape(trail.shape(number, "-"), "0"), ...trail.shape(number, "%")];
  return longer.length > 0 ? longer : number;
}

export function readSum(trail: Trail, at: number, want: Want): Value[] {
  const { lexicon } = trail.known;
  let values = readAtom(trail, at, want);
  for (let left; (left = values[0]) && OPERATORS.includes(trail.tokens[left.stop]?.text ?? "");) {
    const measure = left.noun && !lexicon.fits(left.noun, NUMBER) ? left.noun : null;
    values = readAtom(trail, left.stop + 1, wanting(trail, measure === DURATION ? measure : NUMBER))
      .map(({ stop, noun }) => ({ stop, noun: measure ?? noun }));
  }
  return values;
}

export function readUnit(trail: Trail, at: number): number[] {
  const isOne = trail.tokens[at - 1]?.text === "1" && trail.tokens[at - 2]?.shape !== "-";
  for (const unit of [...TIME_UNITS.keys()].reverse()) {
    const label = isOne ? unit : `${unit}s`;
    trail.offer(at, { label, kind: "member", detail: DURATION.name, about: UNIT_DOC });
  }
  return TIME_UNITS.has(trail.tokens[at]?.text.replace(/s$/, "") ?? "") ? [at + 1] : [];
}

/** An amount or a duration may start with a number. */
export function wanting({ known: { lexicon } }: Trail, wanted: Noun): Want {
  const counts = wanted === AMOUNT || wanted === DURATION;
  const suits = (noun: Noun): boolean =>
    lexicon.fits(noun, wanted) || counts && lexicon.fits(noun, NUMBER);
  return {
    suits,
    lists: (noun) => !counts || !noun.members,
    spells: (noun) => !counts || noun === wanted,
  };
}

/** With `wanted` null, a value of any type. */
export function readValue(
  trail: Trail,
  at: number,
  { wanted, want }: { wanted: Noun | null; want: Want },
): Value[] {
  const { lexicon } = trail.known;
  return readSum(trail, at, want).flatMap((value) => {
    const { stop, noun } = value;
    const values = !wanted || !noun || lexicon.fits(noun, wanted) ? [value] : [];
    if (!noun || !lexicon.fits(noun, NUMBER)) return values;
    if (!wanted || wanted === AMOUNT) {
      const goods = readValue(trail, stop, { wanted: ITEM, want: wanting(trail, ITEM) });
      values.push(...goods.map(({ stop }) => ({ stop, noun: AMOUNT })));
    }
    if (!wanted || wanted === DURATION) {
      values.push(...readUnit(trail, stop).map((stop) => ({ stop, noun: DURATION })));
    }
    return values;
  });
}

export function readNoun(trail: Trail, starts: readonly number[], wanted: Noun): number[] {
  const want = wanting(trail, wanted);
  return starts.flatMap((at) => readValue(trail, at, { wanted, want }).map(({ stop }) => stop));
}

/** `with` and then a value for each thing that a table or a snippet is given. */
export function readArguments(trail: Trail, at: number, callee: string): number[] {
  const nouns = trail.known.givensOf(callee).flatMap((name) =>
    trail.known.lexicon.nouns.get(name) ?? []
  );
  return nouns.reduce(
    (here, noun, index) =>
      readNoun(trail, index ? trail.shape(here, ",") : trail.keyword(here, "with"), noun),
    [at],
  );
}
