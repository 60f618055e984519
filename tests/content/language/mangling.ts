import fc from "fast-check";
import { readLoreFiles, SHIPPED_LORE } from "../../../content/language/mod.ts";

const SCRAPS = [
  ..."{}[]()|\\:#-,%/ \t\n\r\0…’\u00A0\u200B\uFEFFİß😀",
  ..."end otherwise if when then and or not any called with as who prefer cast let be given do choice step words quest"
    .split(" ").map((word) => ` ${word} `),
  ...[
    "'s",
    "\nend\n",
    "\n...",
    "\n- ",
    " 0 ",
    " 1.5 ",
    " 2-4 ",
    " times ",
    "constructor",
    "__proto__",
    " giver ",
    " player ",
    "\n# note\n",
  ],
];

const SAMPLE = ["a_sword_for_the_road", "short_of_timber", "two_witnesses", "wolves_at_the_fold"];

/** A few that between them use most of the language. */
export async function shippedQuests(): Promise<string[]> {
  const files = await readLoreFiles([
    ...SAMPLE.map((name) => `${SHIPPED_LORE}/quests/${name}.lore`),
    `${SHIPPED_LORE}/fighting.lore`,
    `${SHIPPED_LORE}/chatter/family.lore`,
  ]);
  return files.map((file) => "bytes" in file ? new TextDecoder().decode(file.bytes) : "");
}

type Slip = [
  kind: "type" | "cut" | "swap words" | "move line" | "drop line",
  here: number,
  there: number,
  scrap: string,
];

function slip(text: string, [kind, here, there, scrap]: Slip): string {
  const at = here % (text.length + 1);
  if (kind === "type") return text.slice(0, at) + scrap + text.slice(at);
  if (kind === "cut") return text.slice(0, at) + text.slice(at + there % 12);
  const separator = kind === "swap words" ? " " : "\n", parts = text.split(separator);
  const from = here % parts.length, to = there % parts.length;
  if (kind === "swap words") [parts[from], parts[to]] = [parts[to], parts[from]];
  else parts.splice(to, 0, ...parts.splice(from, 1).filter(() => kind === "move line"));
  return parts.join(separator);
}

/** One of the texts, with a few slips of the hand in it. */
export function mangled(texts: string[], most = 4): fc.Arbitrary<string> {
  const place = fc.noBias(fc.nat(99_999));
  const kind = fc.constantFrom("type", "type", "cut", "swap words", "move line", "drop line");
  return fc.tuple(
    fc.constantFrom(...texts),
    fc.array(fc.tuple(kind, place, place, fc.constantFrom(...SCRAPS)), {
      minLength: 1,
      maxLength: most,
    }),
  )
    .map(([text, slips]) => slips.reduce(slip, text));
}

/** Scraps of the language in no order. */
export const babble = fc.array(fc.constantFrom(...SCRAPS), { maxLength: 30 }).map((scraps) =>
  scraps.join("")
);
