import {
  type Condition,
  entryOf,
  indexedConditions,
  type Noun,
  type Query,
} from "../../../sim/lore/mod.ts";
import { alternatives, didYouMean, nearest } from "../faults.ts";
import { type Lexicon, verbOf } from "../lexicon.ts";
import {
  type QuerySyntax,
  spanOf,
  type Term,
  type Test,
  type Word,
  wordOf,
} from "../reading/syntax.ts";
import { type Matched, matchPhrase, type Saying } from "./phrases.ts";
import type { Reading, Scope, Sheet } from "./sheet.ts";
import { aNoun } from "./values.ts";

export interface Asking extends Reading {
  /** The role of a query, which is the unspoken subject of each clause. */
  subject?: string;
  /** Present where an event may be waited for. It gathers the roles made with `called`. */
  named?: Matched<unknown>["named"];
  /** Prose after the conditions, which belongs to the last of them. */
  paragraph?: Pick<Saying, "prose" | "more">;
}

/** Takes the `not` out of `not ...`, `is not ...` and `does not need ...`. */
function withoutNegation(
  terms: readonly Term[],
  lexicon: Lexicon,
): { terms: readonly Term[]; isNegated: boolean } {
  const at = terms.findIndex((term) => wordOf(term) === "not"), verb = terms[at + 1];
  if (at < 0 || !verb) return { terms, isNegated: false };
  if (wordOf(terms[at - 1]) !== "does" || verb.kind !== "word") {
    return { terms: terms.toSpliced(at, 1), isNegated: true };
  }
  const base = verb.text;
  const forms = [`${base}s`, `${base}es`, base.replace(/y$/, "ies"), base.replace(/^have$/, "has")];
  const text = forms.find((form) => lexicon.clauses.has(form)) ?? base;
  return { terms: terms.toSpliced(at - 1, 3, { ...verb, text }), isNegated: true };
}

function compileChance(sheet: Sheet, test: Test & { kind: "clause" }): Condition | null {
  const [, share, extra] = test.terms;
  if (share?.kind === "percent" && share.value <= 100 && !extra) {
    return { op: "chance", share: share.value / 100, text: test.text };
  }
  return sheet.error(test, {
    text: "A chance is a percentage from 0% to 100%, as in `chance 30%`.",
  });
}

function reportUnknownVerb({ sheet }: Reading, terms: readonly Term[]): null {
  const verb = terms[1] ?? terms[0] as Term, typed = wordOf(verb);
  if (!typed || terms.length < 2) {
    return sheet.error(spanOf(terms), {
      text: "This is not a condition.",
      suggestion: "One reads subject, verb, object, as in `giver needs timber`.",
    });
  }
  const verbs = [...sheet.lexicon.clauses.keys()].filter((word) => word !== "it");
  const meant = nearest(typed, verbs);
  const advice = meant
    ? didYouMean(meant)
    : { suggestion: `The verbs are ${alternatives(verbs.sort())}.` };
  return sheet.error(verb, { text: `No condition has the verb \`${typed}\`.`, ...advice });
}

function compileClause(asking: Asking, test: Test & { kind: "clause" }): Condition | null {
  const { sheet, scope, subject, named, paragraph } = asking, { text } = test;
  if (wordOf(test.terms[0]) === "chance" && test.terms[1]?.kind !== "word") {
    return compileChance(sheet, test);
  }
  const spoken: Term[] = subject
    ? [{ kind: "word", from: test.from, to: test.from, text: subject, path: [] }, ...test.terms]
    : test.terms;
  const { terms, isNegated } = withoutNegation(spoken, sheet.lexicon);
  const entries = sheet.lexicon.clausesAmong(terms.map(wordOf));
  if (entries.length === 0) return reportUnknownVerb(asking, terms);
  const match = matchPhrase(asking, entries, {
    terms,
    prose: paragraph?.prose ?? null,
    more: paragraph?.more ?? [],
  });
  if (!match) return null;
  const { entry, args } = match;
  if ("event" in entry) {
    if (!named || isNegated) {
      return sheet.error(test, {
        text: "This happens at a moment, so only a `when` can wait for it, and never with `not`.",
      });
    }
    named.push(...match.named);
    return { op: "trigger", id: entry.id, args, text };
  }
  if (entry.within && !scope.blocks.some(({ kind }) => entry.within?.includes(kind))) {
    return sheet.error(test, { text: `This can be asked only in ${alternatives(entry.within)}.` });
  }
  const relation: Condition = { op: "relation", id: entry.id, args, text };
  return isNegated ? { op: "not", of: relation, text } : relation;
}

export function compileCondition(asking: Asking, test: Test): Condition | null {
  const { text } = test;
  if (test.kind === "clause") return compileClause(asking, test);
  if (test.kind === "not") {
    const of = compileCondition({ ...asking, named: undefined }, test.of);
    return of && { op: "not", of, text };
  }
  let { scope } = asking;
  const parts = test.parts.map((part, index) => {
    const paragraph = index === test.parts.length - 1 ? asking.paragraph : undefined;
    const named: Asking["named"] = asking.named && [];
    const condition = compileCondition({ ...asking, scope, named, paragraph }, part);
    for (const { name, noun } of named ?? []) {
      if (test.kind === "or") {
        asking.sheet.error(name, {
          text: "Only one side of an `or` happens, so `called` cannot be used in it.",
        });
      }
      const key = asking.sheet.nextKeyOf(name.text);
      scope = { ...scope, roles: new Map(scope.roles).set(name.text, { noun, key }) };
      asking.named?.push({ name, noun });
    }
    return condition;
  });
  return parts.every((part) => !!part) ? { op: test.kind, parts, text } : null;
}

/** The triggers in a condition. Null if it could hold both with an event and without one. */
export function triggersIn(condition: Condition): string[] | null {
  if (condition.op === "trigger") return [condition.id];
  if (!("parts" in condition)) return [];
  const parts = condition.parts.map(triggersIn), waiting = parts.filter((ids) => ids?.length);
  const isClear = waiting.length === 0 ||
    waiting.length === (condition.op === "or" ? parts.length : 1);
  return isClear && !parts.includes(null) ? waiting.flatMap((ids) => ids ?? []) : null;
}

export function readNoun(sheet: Sheet, word: Word): Noun | null {
  const { nouns } = sheet.lexicon, noun = nouns.get(word.text);
  if (!noun) {
    const meant = nearest(word.text, nouns.keys());
    const castable = [...nouns.values()].filter(({ all }) => all).map(({ name }) => name);
    const advice = meant
      ? didYouMean(meant)
      : { suggestion: `A role can be ${alternatives(castable)}.` };
    return sheet.error(word, { text: `\`${word.text}\` is not a kind of thing.`, ...advice });
  }
  sheet.mention(word, "noun", { key: noun.name });
  return noun;
}

function compilePreference(reading: Reading, noun: Noun, terms: Term[]): Query["prefer"] {
  const { sheet } = reading, typed = wordOf(terms[0]) ?? "";
  const known = sheet.lexicon.vocabulary.preferences.filter(({ of }) => of === noun);
  const entries = known.filter((entry) => verbOf(entry) === typed);
  if (entries.length === 0) {
    const meant = nearest(typed, known.map(verbOf));
    const listed = known.length > 0
      ? { suggestion: `It can be ${alternatives(known.map(verbOf))}.` }
      : {};
    return sheet.error(spanOf(terms.slice(0, 1)), {
      text: `This is no way to prefer ${aNoun(noun)}.`,
      ...meant ? didYouMean(meant) : listed,
    });
  }
  const match = matchPhrase(reading, entries, { terms, prose: null, more: [] });
  return match && { id: match.entry.id, args: match.args, line: sheet.line };
}

/** A query, and the scope in which its role is known. */
export function compileQuery(
  { sheet, scope: outer }: Reading,
  syntax: QuerySyntax,
  { needsIndex }: { needsIndex: boolean },
): { query: Query | null; scope: Scope } {
  const noun = readNoun(sheet, syntax.noun), name = syntax.name.text;
  const scope = sheet.define(outer, syntax.name, noun);
  if (!noun) return { query: null, scope };
  if (!noun.all) {
    return {
      scope,
      query: sheet.error(syntax.noun, {
        text: `The world has no list from which to cast ${aNoun(noun)}.`,
        suggestion: "Name one with `let`.",
      }),
    };
  }
  const condition = syntax.test && compileCondition({ sheet, scope, subject: name }, syntax.test);
  const prefer = syntax.prefer && compilePreference({ sheet, scope }, noun, syntax.prefer);
  if (syntax.test && !condition) return { query: null, scope };
  const conditions = !condition ? [] : condition.op === "and" ? condition.parts : [condition];
  const query = { name, noun: noun.name, conditions, prefer }, { vocabulary } = sheet.lexicon;
  if (needsIndex && noun.isNumerous && indexedConditions(query, vocabulary).length === 0) {
    const narrowing = vocabulary.relations.filter(({ narrow, form }) => narrow && form[0] === noun);
    sheet.warn(syntax.noun, {
      text: `This looks at every ${noun.name} in the world, which a large world may not allow.`,
      suggestion: `Narrow it with ${
        alternatives(narrowing.map(({ id }) => id.replace(/^\S+ /, "")))
      }.`,
    });
  }
  return { query, scope };
}

/** Whether `suppose` knows how to bring a condition about. */
export function canBeSupposed(condition: Condition, { vocabulary }: Lexicon): boolean {
  if (condition.op === "trigger") return condition.args.every(({ op }) => op !== "any");
  const canArrange = (part: Condition): boolean =>
    part.op === "and"
      ? part.parts.every(canArrange)
      : part.op === "relation" && !!entryOf(vocabulary.relations, part.id).arrange;
  return canArrange(condition);
}
