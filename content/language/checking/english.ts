/** Slips in a row of terms that come from writing plain English. */
import { type Complaint, didYouMean, type Span } from "../faults.ts";
import { spanOf, type Term, wordOf } from "../reading/syntax.ts";
import type { Reading } from "./sheet.ts";

export interface Slip extends Span {
  complaint: Complaint;
}

/** Whether some terms would make sense where the faulty ones stand. */
type Trial = (terms: readonly Term[]) => boolean;

const SMALL = ("zero one two three four five six seven eight nine ten eleven twelve thirteen " +
  "fourteen fifteen sixteen seventeen eighteen nineteen").split(" ");
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");
const NUMBERS = new Map([
  ...SMALL.map((word, index) => [word, index] as const),
  ...TENS.map((word, index) => [word, 20 + index * 10] as const),
]);
const MULTIPLES = new Map([["dozen", 12], ["hundred", 100], ["thousand", 1_000]]);
const ARTICLES = new Set(["a", "an", "the"]);

/** Each article is tried as a `1` in turn, so a line full of them is cut short. */
const MOST_ARTICLES = 4;

/** The word of a term, unless the writer has given it a meaning. Otherwise, nothing. */
function plainWord({ sheet, scope }: Reading, term: Term | undefined): string {
  const word = wordOf(term) ?? "";
  return scope.roles.has(word) || sheet.sections.has(word) || sheet.directory.find(word)
    ? ""
    : word;
}

/** The number that some words start by spelling, such as `two hundred` or `a dozen`. */
function readNumber(words: readonly string[]): { value: number; length: number } | undefined {
  let thousands = 0, value = 0, length = 0;
  for (const word of words) {
    const small = NUMBERS.get(word), multiple = MULTIPLES.get(word);
    if (small !== undefined) value += small;
    else if (multiple === 1_000) [thousands, value] = [(value || 1) * multiple, 0];
    else if (multiple) value = (value || 1) * multiple;
    else if (word !== "a" || !MULTIPLES.has(words[length + 1] ?? "")) break;
    length++;
  }
  return length > 0 ? { value: thousands + value, length } : undefined;
}

function withDigits(reading: Reading, terms: readonly Term[]): { terms: Term[]; first?: Slip } {
  const words = terms.map((term) => plainWord(reading, term)), mended: Term[] = [];
  let first: Slip | undefined;
  for (let at = 0; at < terms.length;) {
    const number = readNumber(words.slice(at)), length = number?.length ?? 1;
    const span = spanOf(terms.slice(at, at + length));
    mended.push(number ? { ...span, kind: "number", value: number.value } : terms[at] as Term);
    first ??= number && {
      ...span,
      complaint: { text: "Numbers are written in digits.", ...didYouMean(`${number.value}`) },
    };
    at += length;
  }
  return { terms: mended, first };
}

/** An article that should be left out, or be a `1`, as in `kills a wolf` and `has a fang`. */
function findArticle(reading: Reading, terms: readonly Term[], fits: Trial): Slip | undefined {
  const articles = terms.slice(0, -1).filter((term) => ARTICLES.has(plainWord(reading, term)));
  const [first] = articles;
  if (!first) return;
  for (const counting of [null, ...articles.slice(0, MOST_ARTICLES)]) {
    const mended = terms.flatMap((term): Term[] => {
      if (term === counting) return [{ ...spanOf([term]), kind: "number", value: 1 }];
      return articles.includes(term) ? [] : [term];
    });
    if (!fits(mended)) continue;
    const complaint = first === counting
      ? { text: "This needs a number, in digits.", ...didYouMean("1") }
      : {
        text: "Outside prose, a name takes no `a`, `an` or `the`.",
        suggestion: `Leave \`${wordOf(first)}\` out.`,
      };
    return { ...spanOf([first]), complaint };
  }
}

/** `is a farmer`, or `is not a farmer`, from which the `not` has been taken. */
function findTrade(reading: Reading, terms: readonly Term[]): Slip | undefined {
  const [subject, verb, ...rest] = terms, trade = wordOf(rest.at(-1)) ?? "";
  const isBare = rest.length === 1 ||
    rest.length === 2 && ARTICLES.has(plainWord(reading, rest[0]));
  if (!subject || !verb || wordOf(verb) !== "is" || !isBare) return;
  if (reading.sheet.directory.find(trade)?.kind !== "trade") return;
  const role = reading.scope.roles.get(wordOf(subject) ?? "");
  if (role?.noun?.name !== "person") return;
  return {
    ...spanOf([verb, ...rest]),
    complaint: {
      text: `\`${trade}\` is a trade, and \`is\` does not ask for one.`,
      suggestion: `Write \`works as ${trade}\`, or \`does not work as ${trade}\`.`,
    },
  };
}

/** Why terms that made no sense did not, if plain English is the cause. */
export function findSlip(reading: Reading, terms: readonly Term[], fits: Trial): Slip | undefined {
  const { mentions, directory } = reading.sheet, before = mentions.length;
  const { terms: counted, first } = withDigits(reading, terms);
  const thing = first && wordOf(terms.find(({ from }) => from >= first.to));
  // A word such as `one` may be a mistyped name, so it must count something or mend the line.
  const isNumber = first &&
    (thing && directory.find(thing) || fits(counted) || findArticle(reading, counted, fits));
  const slip = isNumber ? first : findTrade(reading, terms) ?? findArticle(reading, terms, fits);
  mentions.length = before;
  return slip;
}

/** `player's name`, where `owner` is all that comes before the last `'s`. */
export function explainName(property: string, owner: string): Complaint | undefined {
  if (!/^(?:first_|given_)?name$/.test(property)) return;
  return {
    text: `A name needs no \`'s ${property}\`.`,
    suggestion: `In prose, \`{${owner}}\` shows it.`,
  };
}
