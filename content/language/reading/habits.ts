/** Slips in the shape of a line that come from other languages, or from plain English. */
import type { BlockKind } from "../../../sim/lore/mod.ts";
import { type Complaint, didYouMean, type Span } from "../faults.ts";
import type { Lexicon } from "../lexicon.ts";
import { spanOf, type Syntax, type Word } from "./syntax.ts";
import { KEYWORDS } from "./tokens.ts";

export type Broken = Syntax & { kind: "broken" };

const BRANCHES = /^(?:else|else_?if|elif|elsif|otherwise_?if)$/;
const LOOPS = /^(?:repeat|loop|while|until)$/;
const VALUE_MARKS = /^(?:[=:\d]|(?:is|be|to|at|starts|equals|true|false)$)/;

const STARTING_VALUES = new Map([
  ["counter", "starts at 0. Change it with `raise` or `set`"],
  ["flag", "starts clear. Change it with `set`"],
]);

/** `words` decide how it nests, so they are those of the line that was meant. */
function broken({ from, to }: Span, complaint: Complaint, words: readonly Word[]): Broken {
  return { kind: "broken", from, to, complaint, words: [...words] };
}

/** A head such as `counter kills = 0`. */
export function hasStartingValue([lead, name, mark]: readonly Word[]): boolean {
  return !!name && STARTING_VALUES.has(lead?.text ?? "") && VALUE_MARKS.test(mark?.text ?? "");
}

/** Every line passes here, so this tells by its first word whether `findHabit` need look. */
export function mayBeHabit(lead: string, lexicon: Lexicon): boolean {
  return STARTING_VALUES.has(lead) || !lexicon.leads.has(lead);
}

/** A line within `block` that starts as it would in another language. */
export function findHabit(
  words: readonly Word[],
  block: BlockKind | null,
): Broken | undefined {
  const [lead, ...rest] = words;
  if (!lead) return;
  const meaning = (text: string): Word[] => [{ ...lead, text }, ...rest];
  const unknown = `\`${lead.text}\` is not a word of the language.`;
  const closed = /^end_?(.+)$/.exec(lead.text)?.[1] ?? "";
  if (rest.length === 0 && (KEYWORDS.has(closed) || closed === block?.kind)) {
    return broken(lead, { text: unknown, ...didYouMean("end") }, meaning("end"));
  }
  // In a table, such a line is prose that lacks its dash.
  if (block?.holds?.includes("entries")) return;
  if (BRANCHES.test(lead.text)) {
    const meant = lead.text === "else" ? "otherwise" : "otherwise if";
    return broken(lead, { text: unknown, ...didYouMean(meant) }, meaning("otherwise"));
  }
  if (LOOPS.test(lead.text) && rest.length > 0) {
    const suggestion = "Write the lines out again, or use `for each`, `every` or `when`.";
    return broken(lead, { text: unknown, suggestion }, meaning("for"));
  }
  if (hasStartingValue(words)) {
    return broken(spanOf(rest.slice(1)), {
      text: `A ${lead.text} takes no value here: it ${STARTING_VALUES.get(lead.text)}.`,
      suggestion: `Write \`${lead.text} ${rest[0]?.text}\` alone.`,
    }, words);
  }
}

/** Whether a condition could stop at this word. None stops at `is`, so `is set` is no action. */
function canEndCondition(word: string, { vocabulary }: Lexicon): boolean {
  if (KEYWORDS.has(word) || ["'s", "(", "any", "called"].includes(word)) return false;
  const forms = [...vocabulary.relations, ...vocabulary.triggers].map(({ form }) => form);
  return forms.some((form) => form.at(-1) === word) || !forms.some((form) => form.includes(word));
}

/** A head that runs straight on into an action, as `after 2 days fail` does. */
export function findMissingThen(words: readonly Word[], lexicon: Lexicon): Broken | undefined {
  const at = words.findIndex(({ text }, index) =>
    index > 1 && (text === "do" || lexicon.effects.has(text)) &&
    canEndCondition(words[index - 1]?.text ?? "", lexicon)
  );
  const verb = words[at];
  return verb && broken(verb, {
    text: `\`then\` is missing before \`${verb.text}\`.`,
    ...didYouMean(`then ${verb.text}`),
  }, words.toSpliced(at, 0, { ...verb, text: "then" }));
}
