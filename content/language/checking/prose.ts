import {
  type Dress,
  type Expression,
  NUMBER,
  type Piece,
  PRONOUNS,
  type Prose,
  WORDS,
} from "../../../sim/lore/mod.ts";
import { alternatives } from "../faults.ts";
import type { Node } from "../reading/outline.ts";
import {
  hashOfProse,
  type PieceSyntax,
  type ProseSyntax,
  type SlotSyntax,
  spanOf,
  wordOf,
} from "../reading/syntax.ts";
import { compileArguments } from "./calls.ts";
import type { Reading } from "./sheet.ts";
import { aNoun, compileValue, convert, fixed, type Typed } from "./values.ts";

/** Prose, and the lines on which it goes on. */
export interface Paragraph {
  prose: ProseSyntax;
  more: Node["more"];
}

const ARTICLES = new Map<string | undefined, "a" | "the" | "many">(
  [["a", "a"], ["an", "a"], ["the", "the"], ["many", "many"]],
);

function dressOf(
  { sheet }: Reading,
  { forms, capital }: SlotSyntax,
  article?: "a" | "the" | "many",
): Dress | null {
  const [first, second] = forms;
  if (!first) return { as: article ?? "bare", capital };
  if (article) {
    return sheet.error(spanOf(forms), {
      text: "A slot with a colon takes no `a`, `the` or `many`.",
    });
  }
  if (second) return { as: "agreement", one: first.text, many: second.text, capital: false };
  const pronoun = PRONOUNS.find((each) => each === first.text.toLowerCase());
  return pronoun ? { as: pronoun, capital } : sheet.error(first, {
    text: `\`${first.text}\` is not one of the pronouns that stand for anyone.`,
    suggestion: `Use ${alternatives(PRONOUNS)}, or a word for one and for many, as in \`is/are\`.`,
  });
}

function compileSlot(reading: Reading, slot: SlotSyntax): Piece | null {
  const { sheet } = reading;
  const link = slot.terms.findIndex((term, index) => index > 0 && wordOf(term) === "with");
  const head = link < 0 ? slot.terms : slot.terms.slice(0, link);
  const article = head.length > 1 ? ARTICLES.get(wordOf(head[0])) : undefined;
  const terms = head.slice(article ? 1 : 0), span = spanOf(terms);
  const dress = dressOf(reading, slot, article);
  let typed = compileValue(reading, terms, null);
  if (!typed || !dress) return null;
  if (typed.noun === WORDS && typed.node.op === "fixed") {
    if (slot.forms.length > 0) {
      return sheet.error(span, {
        text: "A table of words has no pronoun or number.",
        suggestion: "Name what it draws with `let`.",
      });
    }
    const name = typed.node.value as string;
    const args = compileArguments(
      reading,
      { ...span, text: name },
      link < 0 ? null : slot.terms.slice(link),
    );
    return args && { op: "table", name, args, dress };
  }
  if (link >= 0) {
    return sheet.error(spanOf(slot.terms.slice(link)), {
      text: "Only a table of words is handed anything.",
    });
  }
  if (!typed.noun.word && sheet.lexicon.fits(typed.noun, NUMBER)) {
    typed = convert(reading, typed, { wanted: NUMBER, span }) as Typed;
  }
  if (!typed.noun.word) {
    return sheet.error(span, { text: `Prose cannot show ${aNoun(typed.noun)}.` });
  }
  return { op: "value", noun: typed.noun.name, value: typed.node, dress };
}

export function compilePieces(reading: Reading, pieces: readonly PieceSyntax[]): Piece[] {
  return pieces.map((piece) => {
    if (typeof piece === "string") return piece;
    if (piece.kind === "slot") return compileSlot(reading, piece) ?? "";
    if (piece.options.length === 1) {
      reading.sheet.warn(piece, {
        text: "This is a choice with only one part, so its brackets are not shown.",
        suggestion: "To show them, write `\\[` and `\\]`. To choose, put `|` between the parts.",
      });
    }
    return { op: "vary", options: piece.options.map((option) => compilePieces(reading, option)) };
  });
}

/** The same for the same words, wherever they move and however their lines are broken. */
function idOf(declaration: string, { prose, more }: Paragraph): string {
  const hash = more.length === 0
    ? prose.hash
    : hashOfProse([prose, ...more.map((next) => next.prose)].map(({ source }) => source).join(" "));
  return `${declaration}.${hash.toString(36).padStart(7, "0")}`;
}

export function proseOf(reading: Reading, { prose, more }: Paragraph): Prose {
  const { sheet } = reading, { line } = sheet;
  const pieces = compilePieces(reading, prose.pieces);
  for (const next of more) {
    sheet.line = next.line;
    pieces.push(" ", ...compilePieces(reading, next.prose.pieces));
  }
  sheet.line = line;
  return { id: idOf(sheet.name, { prose, more }), pieces };
}

export function compileProse(reading: Reading, paragraph: Paragraph): Expression {
  return { op: "prose", prose: proseOf(reading, paragraph) };
}

/** Prose that is always the same. */
export function compileText({ sheet }: Reading, { prose, more }: Paragraph): Expression {
  const pieces = [...prose.pieces, ...more.flatMap((next) => [" ", ...next.prose.pieces])];
  if (pieces.some((piece) => typeof piece !== "string")) {
    sheet.error(prose, {
      text: "This text never varies, so it can hold no slots or choices.",
      suggestion: "Put a backslash before a bracket to show it.",
    });
  }
  return fixed(pieces.filter((piece) => typeof piece === "string").join("").replace(/ +/g, " "));
}
