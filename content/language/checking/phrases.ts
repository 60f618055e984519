import {
  type Expression,
  type Form,
  type Noun,
  type Phrase,
  usageOf,
} from "../../../sim/lore/mod.ts";
import { type Complaint, didYouMean, nearest, type Span } from "../faults.ts";
import type { Node } from "../reading/outline.ts";
import { type ProseSyntax, spanOf, type Term, type Word, wordOf } from "../reading/syntax.ts";
import { findSlip } from "./english.ts";
import { compileProse, compileText } from "./prose.ts";
import { readSlot } from "./slots.ts";
import type { Reading } from "./sheet.ts";
import { Miss } from "./values.ts";

/** What a writer wrote, to be matched against the forms of the vocabulary. */
export interface Saying {
  terms: readonly Term[];
  prose: ProseSyntax | null;
  more: Node["more"];
}

export interface Matched<P> {
  entry: P;
  args: Expression[];
  /** The roles that it makes with `called`. */
  named: { name: Word; noun: Noun }[];
}

interface Missed {
  miss: Miss;
  /** How many terms were read before it. */
  at: number;
}

interface Attempt {
  entry: Phrase;
  miss: Miss;
  /** How much of the form was there. The best attempt says what the writer meant. */
  merit: number;
}

function takesProse({ form }: Phrase): "prose" | "text" | null {
  const last = form.at(-1);
  return typeof last === "object" && (last.slot === "prose" || last.slot === "text")
    ? last.slot
    : null;
}

/** `blow` will do for `blows`, and `tile` for `tiles`, after the number 1. */
function isWord(wanted: string, terms: readonly Term[], at: number): boolean {
  const word = wordOf(terms[at]), before = at > 0 ? terms[at - 1] : undefined;
  return word === wanted ||
    before?.kind === "number" && before.value === 1 && `${word}s` === wanted;
}

function hasWord(wanted: string, terms: readonly Term[]): boolean {
  for (let at = 0; at < terms.length; at++) if (isWord(wanted, terms, at)) return true;
  return false;
}

function hasEveryWord({ form }: Phrase, terms: readonly Term[]): boolean {
  for (const part of form) if (typeof part === "string" && !hasWord(part, terms)) return false;
  return true;
}

function usageAdvice({ form }: Phrase): { suggestion: string } {
  return { suggestion: `It is written \`${usageOf(form)}\`.` };
}

function endingOf({ terms, prose }: Saying): Span {
  const last = terms.at(-1) as Term;
  return prose ? { from: last.to, to: prose.from } : last;
}

function unfinished(saying: Saying, wanted: string | undefined): Miss {
  const text = saying.prose ? "A colon cannot come here." : "This stops too soon.";
  return new Miss(endingOf(saying), () => ({ text }), wanted);
}

function lacking(term: Term, wanted: string): Miss {
  return new Miss(term, () => ({ text: `\`${wanted}\` should come here.` }), wanted);
}

function attempt<P extends Phrase>(
  reading: Reading,
  entry: P,
  saying: Saying,
): Matched<P> | Missed {
  const { terms, prose } = saying, wantsProse = !!takesProse(entry);
  const matched: Matched<P> = { entry, args: [], named: [] };
  let at = 0, previous: Noun | undefined;
  for (let index = 0; index < entry.form.length - Number(wantsProse); index++) {
    const part = entry.form[index] as Form[number], term = terms[at];
    if (!term) return { at, miss: unfinished(saying, typeof part === "string" ? part : undefined) };
    if (typeof part === "string") {
      if (!isWord(part, terms, at)) return { at, miss: lacking(term, part) };
      if (term.to > term.from) reading.sheet.mention(term, "phrase", { key: entry.id });
      at++;
      continue;
    }
    const filled = readSlot(reading, part, {
      terms: terms.slice(at),
      previous,
      isTrigger: "event" in entry,
    });
    if (filled instanceof Miss) return { at: at + 0.5, miss: filled };
    matched.args.push(filled.node);
    if (filled.called && filled.noun) {
      matched.named.push({ name: filled.called, noun: filled.noun });
    }
    previous = filled.noun;
    at += filled.length;
  }
  if (at >= terms.length && wantsProse === !!prose) return matched;
  const extra = terms.slice(at);
  const text = wantsProse
    ? "A colon and some prose should come here."
    : extra.length
    ? "This is more than it takes."
    : "It takes no colon or prose.";
  return {
    at,
    miss: new Miss(extra.length ? spanOf(extra) : endingOf(saying), () => ({ text })),
  };
}

function report(reading: Reading, attempts: readonly Attempt[], saying: Saying): null {
  const { sheet } = reading, { terms } = saying;
  const best = Math.max(...attempts.map(({ merit }) => merit));
  if (attempts.some(({ miss }) => !miss.explain)) return null;
  const slip = findSlip(
    reading,
    terms,
    (terms) =>
      attempts.some(({ entry }) => !("miss" in attempt(reading, entry, { ...saying, terms }))),
  );
  if (slip) return sheet.error(slip, slip.complaint);
  const level = attempts.filter(({ merit }) => Math.floor(merit) === Math.floor(best));
  const { miss, entry } = level.find(({ merit }) => merit === best) as Attempt;
  const typed = wordOf(terms.find(({ from }) => from === miss.span.from));
  const meant = typed && nearest(typed, level.flatMap(({ miss }) => miss.wanted ?? []));
  const complaint = meant
    ? { text: `\`${typed}\` means nothing here.`, ...didYouMean(meant) }
    : miss.explain?.() as Complaint;
  // Where words of a form are missing, advice on one of its values would mend too little.
  const isMisshapen = typeof entry.form[0] === "string" && entry.form[0] === wordOf(terms[0]) &&
    !hasEveryWord(entry, terms) && !complaint.replacement;
  const usage = usageAdvice(entry);
  return sheet.error(
    miss.span,
    isMisshapen ? { ...complaint, ...usage } : { ...usage, ...complaint },
  );
}

/** The first of the entries whose form fits. If none does, reports on the one that came nearest. */
export function matchPhrase<P extends Phrase>(
  reading: Reading,
  entries: readonly P[],
  saying: Saying,
): Matched<P> | null {
  const { mentions } = reading.sheet, { terms, prose, more } = saying, before = mentions.length;
  const missed = new Map<P, Missed>();
  for (const entry of entries) {
    if (!hasEveryWord(entry, terms)) continue;
    const result = attempt(reading, entry, saying);
    if ("miss" in result) {
      missed.set(entry, result);
      mentions.length = before;
      continue;
    }
    if (!prose) return result;
    const compile = takesProse(entry) === "text" ? compileText : compileProse;
    result.args.push(compile(reading, { prose, more }));
    return result;
  }
  const attempts = entries.flatMap((entry): Attempt[] => {
    const result = missed.get(entry) ?? attempt(reading, entry, saying);
    mentions.length = before;
    if (!("miss" in result)) return [];
    const found = entry.form.filter((part) => typeof part === "string" && hasWord(part, terms));
    // A form that is whole but for a likely slip beats a longer one that merely starts the same.
    const isSlip = missed.has(entry) && !!result.miss.explain?.().replacement;
    return [{
      entry,
      miss: result.miss,
      merit: found.length * 1000 + result.at + (isSlip ? 1 : 0),
    }];
  });
  report(reading, attempts, saying);
  if (prose) compileProse(reading, { prose, more });
  return null;
}
