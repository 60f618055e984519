// @ts-types="@types/indefinite"
import indefinite from "indefinite";
// @ts-types="@types/pluralize"
import pluralize from "pluralize";
import { capitalised } from "./capitals.ts";
import type { Dress, Pronoun } from "./compiled.ts";
import type { Wording } from "./forms.ts";

const PRONOUN_FORMS: Record<"she" | "he" | "it" | "they", Record<Pronoun, string>> = {
  she: { they: "she", them: "her", their: "her", theirs: "hers", themselves: "herself" },
  he: { they: "he", them: "him", their: "his", theirs: "his", themselves: "himself" },
  it: { they: "it", them: "it", their: "its", theirs: "its", themselves: "itself" },
  they: { they: "they", them: "them", their: "their", theirs: "theirs", themselves: "themselves" },
};

/** In "bell under the ice" it is the bell that there are many of. */
const AFTER_THE_HEAD =
  / (?:of|in|on|at|under|over|from|with|without|by|near|for|that|who|which|behind|beside) /;

/** Words of this setting that the libraries get wrong. */
const TAKES_A = /^(?:ewe|uk|herb)/i, TAKES_AN = /^(?:hour|heir)/i;
const NOT_MEN = /^(?:shaman|talisman)$/i;

export function pluralOf(text: string): string {
  const end = AFTER_THE_HEAD.exec(text)?.index ?? text.length;
  const start = text.lastIndexOf(" ", end - 1) + 1;
  const head = text.slice(start, end),
    heads = NOT_MEN.test(head) ? `${head}s` : pluralize.plural(head);
  return text.slice(0, start) + heads + text.slice(end);
}

export function withArticle(text: string): string {
  // The library knows the sounds of plain letters alone: "élan" starts as "elan" does.
  const sounds = text.normalize("NFD").replace(/\p{M}/gu, "").replace(/^[^\p{L}\p{N}]+/u, "");
  if (!sounds || TAKES_A.test(sounds)) return `a ${text}`;
  return `${TAKES_AN.test(sounds) ? "an" : indefinite(sounds, { articleOnly: true })} ${text}`;
}

const UNITS = ("no one two three four five six seven eight nine ten eleven twelve thirteen " +
  "fourteen fifteen sixteen seventeen eighteen nineteen").split(" ");
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");

/** A whole number under a hundred is spelt out, and any other left in figures. */
export function inWords(count: number): string {
  const tens = Number.isInteger(count) ? TENS[Math.floor(count / 10) - 2] : undefined;
  if (!tens) return UNITS[count] ?? `${count}`;
  return count % 10 === 0 ? tens : `${tens}-${UNITS[count % 10]}`;
}

export { capitalised };

function inflected({ text, plural, single, isName, pronoun }: Wording, dress: Dress): string {
  switch (dress.as) {
    case "bare":
      return text;
    case "a":
      if (single) return withArticle(single);
      return isName || pronoun === "they" ? text : withArticle(text);
    case "the":
      if (single) return `the ${single}`;
      return isName ? text : `the ${text}`;
    case "many":
      return plural ?? (isName || pronoun === "they" ? text : pluralOf(text));
    case "agreement":
      return pronoun === "they" ? dress.many : dress.one;
    default:
      return PRONOUN_FORMS[pronoun ?? "it"][dress.as];
  }
}

export function dressed(wording: Wording, dress: Dress): string {
  const text = inflected(wording, dress);
  return dress.capital ? capitalised(text) : text;
}

/** "Wren", "Wren and Ash", "Wren, Ash and Ivo". */
export function inSeries(items: readonly string[]): string {
  return [items.slice(0, -1).join(", "), items.at(-1)].filter(Boolean).join(" and ");
}
