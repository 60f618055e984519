import { BUDGET } from "../../../sim/lore/mod.ts";
import type { Complaint, Span } from "../faults.ts";
import { LIMITS } from "../limits.ts";
import { spanOf } from "./syntax.ts";
import type { Token } from "./tokens.ts";

type Mismatch = Span & Complaint;

const CLOSERS = new Map([["(", ")"], ["[", "]"], ["{", "}"]]);

/** How each line that starts with a keyword is written, with an example. */
export const KEYWORD_USAGES: ReadonlyMap<string, string> = new Map([
  ["cast", "cast NAME as KIND who CONDITIONS prefer PREFERENCE"],
  ["given", "given NAME as KIND"],
  ["let", "let NAME be VALUE"],
  ["require", "require CONDITIONS"],
  ["if", "if CONDITIONS then ACTION"],
  ["unless", "unless CONDITIONS then ACTION"],
  ["otherwise", "otherwise if CONDITIONS"],
  ["chance", "chance PERCENT then ACTION"],
  ["for", "for each NAME as KIND who CONDITIONS"],
  ["choice", "choice: PROSE"],
  ["when", "when CONDITIONS then ACTION"],
  ["after", "after DURATION then ACTION"],
  ["every", "every DURATION then ACTION"],
  ["suppose", "suppose CONDITIONS"],
  ["expect", "expect CONDITIONS"],
  ["end", "end"],
]);

function at({ from, to }: Span, text: string, suggestion?: string): Mismatch {
  return suggestion ? { from, to, text, suggestion } : { from, to, text };
}

/** What is past a limit, or could be read in two ways. These are refused before Ohm sees them. */
export function findExcess(line: string, tokens: readonly Token[]): Mismatch | undefined {
  let depth = 0;
  for (const [index, token] of tokens.entries()) {
    if (CLOSERS.has(token.shape) && ++depth > LIMITS.bracketDepth) {
      return at(
        token,
        `Brackets nest more than ${LIMITS.bracketDepth} deep here.`,
        "Move the inner ones into a table of words.",
      );
    }
    if (")]}".includes(token.shape)) depth = Math.max(0, depth - 1);
    if (token.shape !== "0") continue;
    if (Number(token.text) > BUDGET.number) {
      return at(token, `This number is larger than ${BUDGET.number}.`);
    }
    const comma = tokens[index + 1], next = tokens[index + 2];
    if (comma?.shape === "," && next?.shape === "0" && next.from === token.to + 1) {
      const text =
        `The comma in \`${token.text},${next.text}\` could mark thousands, a fraction or a list.`;
      return at(
        spanOf([token, next]),
        text,
        "Write numbers as `1500` and `1.5`, and put a space after a comma in a list.",
      );
    }
  }
  if (line.length > LIMITS.lineLength) {
    const span = { from: LIMITS.lineLength, to: line.length };
    return at(
      span,
      `This line is longer than ${LIMITS.lineLength} characters.`,
      "Prose can go on in a line that starts with `...`.",
    );
  }
}

function explainStray(token: Token, before: Token | undefined): Mismatch {
  const { text } = token;
  if (/^[\p{C}]/u.test(text)) {
    const code = text.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0");
    return at(token, `There is an unseen character here, U+${code}.`, "Delete it.");
  }
  if (text === "\\") {
    return at(
      token,
      "This backslash has nothing to make plain.",
      "Write `\\\\` in prose to show one.",
    );
  }
  if (/^['\u2019]/.test(text) && before?.to === token.from && before.text.endsWith("n")) {
    return at(token, "Words are not shortened outside prose.", "Write `is not` or `does not`.");
  }
  if (/^["'\u2018-\u201F\u00AB\u00BB]/.test(text)) {
    return at(
      token,
      "Quotation marks mean nothing here.",
      "Prose follows a colon or a leading dash, and needs none.",
    );
  }
  if (/^[\d_]./.test(text)) {
    return at(
      token,
      `\`${text}\` is neither a number nor a name.`,
      "A name starts with a letter, and a number is followed by a space.",
    );
  }
  if ("<>=".includes(text)) {
    return at(
      token,
      `\`${text}\` means nothing here.`,
      "Compare with `is`, `is at least` or `is less than`.",
    );
  }
  if ("+*".includes(text)) {
    return at(token, `\`${text}\` means nothing here.`, "Write `plus` or `times`.");
  }
  if (text === "/") return at(token, "`/` means nothing here.", "A comment starts with `#`.");
  return at(token, `\`${text}\` means nothing here.`);
}

function explainBrackets(tokens: readonly Token[]): Mismatch | undefined {
  const open: Token[] = [];
  const plainly = ({ inProse, shape }: Token): string =>
    inProse ? `To show it, write \`\\${shape}\`.` : "";
  for (const token of tokens) {
    const { shape } = token, last = open.at(-1);
    if (CLOSERS.has(shape)) open.push(token);
    else if (shape === "|" && !last) {
      return at(token, "This `|` is not between `[` and `]`.", plainly(token));
    } else if (")]}".includes(shape)) {
      if (!last) return at(token, `This \`${shape}\` closes nothing.`, plainly(token));
      if (CLOSERS.get(last.shape) !== shape) break;
      open.pop();
    }
  }
  const last = open.at(-1);
  const advice = last &&
    `Close it with \`${CLOSERS.get(last.shape)}\` on the same line. ${plainly(last)}`;
  return last && at(last, `This \`${last.shape}\` is never closed.`, advice?.trim());
}

/** A name of several words, where one is wanted and `as` or `be` follows. */
function explainSpacedName(tokens: readonly Token[]): Mismatch | undefined {
  const start = tokens[0]?.shape === "for" ? 2 : 1;
  const end = tokens.findIndex(({ shape }) => shape === "as" || shape === "be");
  const words = tokens.slice(start, Math.max(0, end));
  if (words.length < 2 || words.some(({ shape }) => shape !== "w")) return;
  return spacedName(words);
}

export function spacedName(words: readonly (Span & { text: string })[]): Mismatch {
  const replacement = words.map(({ text }) => text).filter((text) => /^[\p{L}\d]/u.test(text)).join(
    "_",
  );
  return {
    ...at(spanOf(words), "A name is one word.", `Did you mean \`${replacement}\`?`),
    replacement,
  };
}

/** An `and` outside conditions, where it was meant to join values or actions. */
function explainAnd(code: readonly Token[], failsAt: number): Mismatch | undefined {
  const token = code[failsAt];
  if (token?.shape !== "and") return;
  const before = code.slice(0, failsAt);
  const start = before.findLastIndex(({ shape }) => shape === "then" || shape === "{") + 1;
  const words = before.slice(start).map(({ text }) => text);
  if (start === 0 && code[0]?.shape !== "w") return;
  const text = "`and` joins only conditions.";
  if (words.includes("with") && (words[0] === "do" || token.inProse)) {
    return { ...at(token, text, "Put a comma between the values after `with`."), replacement: "," };
  }
  if (token.inProse) return;
  return at(token, text, "Give each action a line of its own, and put commas in a list.");
}

/** `cast smith as a person`. */
function explainArticle(code: readonly Token[], failsAt: number): Mismatch | undefined {
  const article = code[failsAt - 1];
  if (code[failsAt - 2]?.shape !== "as" || code[failsAt]?.shape !== "w") return;
  if (!article || !["a", "an", "the"].includes(article.text)) return;
  return at(article, "A kind takes no `a`, `an` or `the`.", `Leave \`${article.text}\` out.`);
}

/** Ohm's own messages speak of rules, so these are ours. */
export function explainMismatch(tokens: readonly Token[], failsAt: number): Mismatch {
  const code = tokens.filter(({ shape }) => shape !== "#");
  const last = code.at(-1) ?? { from: 0, to: 0, shape: "" }, lead = code[0]?.shape ?? "";
  const brackets = explainBrackets(code), token = code[failsAt];
  if (brackets) return brackets;
  if (lead === "-" && code[1]?.shape === "(" && token && !token.inProse) {
    const text =
      "Brackets after the dash hold a weight, as `(3)`, or a condition, as `(if it is night)`.";
    return at(token, text, "To start the prose with a bracket, write `\\(`.");
  }
  if (token?.shape === "?") return explainStray(token, code[failsAt - 1]);
  if (!token && (last.shape === ":" || lead === "-" || lead === "...")) {
    return at(last, "Prose should follow here, and there is none.");
  }
  const english = explainAnd(code, failsAt) ?? explainArticle(code, failsAt);
  if (english) return english;
  if (token?.inProse) {
    return at(
      token,
      "This slot cannot be read.",
      "Slots look like `{giver}`, `{an omen}`, `{giver:their}` and `{order:is/are}`.",
    );
  }
  const joined = new Set(code.slice(0, failsAt + 1).map(({ shape }) => shape));
  if (token && ["and", "or"].includes(token.shape) && joined.has("and") && joined.has("or")) {
    return at(
      token,
      "`and` and `or` together could be read in two ways.",
      "Put brackets round the part that belongs together.",
    );
  }
  if (token?.shape === "-") {
    return at(
      token,
      "A dash belongs only at the start of an entry, or in a range such as `2-5`.",
      "Join the words of a name with `_`. No number is below zero.",
    );
  }
  const usage = KEYWORD_USAGES.get(lead);
  const spaced = ["cast", "given", "let", "for"].includes(lead) && explainSpacedName(code);
  if (spaced) return spaced;
  const advice = usage ? `It is written \`${usage}\`.` : undefined;
  if (!token) return at(last, "This line stops too soon.", advice);
  const isReserved = ["and", "or", "then", "prefer", "plus", "minus", "times"].includes(
    token.shape,
  );
  const reserved = isReserved ? "It is a word of the language, and cannot be a name." : undefined;
  return at(token, `\`${token.text}\` cannot come here.`, advice ?? reserved);
}
