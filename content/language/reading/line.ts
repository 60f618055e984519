import type { Operator } from "../../../sim/lore/mod.ts";
import type { Span } from "../faults.ts";
import { LIMITS } from "../limits.ts";
import { matchTokens } from "./abridging.ts";
import { Memo } from "./memo.ts";
import { explainMismatch, findExcess } from "./mismatch.ts";
import type { Tree } from "./shapes.ts";
import {
  type Guard,
  hashOfProse,
  type PhraseSyntax,
  type PieceSyntax,
  type ProseSyntax,
  type QuerySyntax,
  type Syntax,
  type Term,
  type Test,
  type Word,
} from "./syntax.ts";
import { spell, type Token, tokensOf } from "./tokens.ts";

const NO_PATH: readonly Word[] = [];
const BLANK: Syntax = { kind: "blank", from: 0, to: 0 };

function find(tree: Tree, rule: string): Tree | undefined {
  return tree.children.find((child) => child.rule === rule);
}

/** A child that the grammar guarantees. */
function child(tree: Tree, index: number): Tree {
  return tree.children.at(index) as Tree;
}

/** Fills the tree of a shape with the words of one line that has that shape. */
class Reader {
  constructor(readonly line: string, readonly tokens: readonly Token[]) {}

  statement(tree: Tree): Syntax {
    const span = this.#span(tree), lead = this.#word(tree).text;
    switch (tree.rule) {
      case "Entry": {
        const parts = find(tree, "Weight")?.children ?? [];
        const number = parts.find(({ rule }) => rule === "number");
        const weight = number ? { ...this.#span(number), value: this.#number(number) } : null;
        const test = parts.find((part) => part !== number);
        const prose = this.#prose(child(tree, -1));
        return { ...span, kind: "entry", weight, test: test ? this.#test(test) : null, prose };
      }
      case "More":
        return { ...span, kind: "more", prose: this.#prose(child(tree, 0)) };
      case "Choice":
        return { ...span, kind: "choice", prose: this.#prose(child(tree, 0)) };
      case "End":
        return { ...span, kind: "end", word: tree.children[0] ? this.#word(child(tree, 0)) : null };
      case "Otherwise":
        return {
          ...span,
          kind: "otherwise",
          test: tree.children[0] ? this.#test(child(tree, 0)) : null,
        };
      case "Guarded": {
        const guard = child(tree, 0), phrase = find(tree, "Phrase");
        const then = phrase ? this.#phrase(phrase) : null;
        return {
          ...span,
          kind: "guarded",
          guard: this.#guard(guard),
          text: this.#spell(guard),
          then,
        };
      }
      case "Role":
        return { ...span, kind: lead as "cast" | "given", query: this.#query(child(tree, 0)) };
      case "Let": {
        const terms = find(tree, "Terms")?.children.map((term) => this.#term(term)) ?? [];
        return {
          ...span,
          kind: "let",
          name: this.#word(child(tree, 0)),
          terms,
          prose: this.#proseIn(tree),
        };
      }
      case "Claim": {
        const kind = lead as "require" | "expect" | "suppose";
        return { ...span, kind, test: this.#test(child(tree, 0)), prose: this.#proseIn(tree) };
      }
      default:
        return this.#phrase(tree);
    }
  }

  #phrase(tree: Tree): PhraseSyntax {
    const { from, to } = this.#span(tree);
    return {
      kind: "phrase",
      from,
      to,
      terms: this.#terms(child(tree, 0)),
      prose: this.#proseIn(tree),
    };
  }

  #guard(tree: Tree): Guard {
    const lead = this.#word(tree).text, part = child(tree, -1);
    if (lead === "for") return { kind: "each", query: this.#query(part) };
    if (lead === "after" || lead === "every") return { kind: lead, terms: this.#terms(part) };
    return { kind: lead === "when" || lead === "unless" ? lead : "if", test: this.#test(part) };
  }

  #query(tree: Tree): QuerySyntax {
    const rest = tree.children.slice(2);
    const prefer = rest.find(({ first }) => this.tokens[first - 1]?.shape === "prefer");
    const test = rest.find((part) => part !== prefer);
    return {
      name: this.#word(child(tree, 0)),
      noun: this.#word(child(tree, 1)),
      test: test ? this.#test(test) : null,
      prefer: prefer ? this.#terms(prefer) : null,
    };
  }

  #test(tree: Tree): Test {
    const { from, to } = this.#span(tree), text = this.#spell(tree);
    if (tree.rule === "Terms") return { kind: "clause", from, to, text, terms: this.#terms(tree) };
    if (tree.rule === "Group") {
      const of = this.#test(child(tree, 0));
      return this.#word(tree).text === "not" ? { kind: "not", from, to, text, of } : of;
    }
    const parts = tree.children.map((part) => this.#test(part));
    return { kind: tree.rule === "Test_and" ? "and" : "or", from, to, text, parts };
  }

  #terms(tree: Tree): Term[] {
    return tree.children.map((term) => this.#term(term));
  }

  #term(tree: Tree): Term {
    const { from, to } = this.#span(tree), { children } = tree;
    switch (tree.rule) {
      case "Path": {
        const path = children.length > 1
          ? children.slice(1).map((name) => this.#word(name))
          : NO_PATH;
        return { kind: "word", from, to, text: this.#word(tree).text, path };
      }
      case "number":
        return { kind: "number", from, to, value: this.#number(tree) };
      case "Percent":
        return { kind: "percent", from, to, value: this.#number(tree) };
      case "Range":
        return {
          kind: "range",
          from,
          to,
          least: this.#number(tree),
          most: this.#number(child(tree, 1)),
        };
      case "comma":
        return { kind: "comma", from, to };
      default:
        return this.#sum(tree);
    }
  }

  #sum(tree: Tree): Term {
    const { from, to } = this.#span(tree);
    let op: Operator = "times", sum = this.#term(child(tree, 0));
    for (const part of tree.children.slice(1)) {
      if (part.rule === "adding") op = this.#word(part).text as Operator;
      else sum = { kind: "sum", from, to, op, left: sum, right: this.#term(part) };
    }
    return sum;
  }

  #proseIn(tree: Tree): ProseSyntax | null {
    const text = find(tree, "Text");
    return text ? this.#prose(text) : null;
  }

  #prose(tree: Tree): ProseSyntax {
    const { from, to } = this.#span(tree);
    const source = this.line.slice(from, to);
    return { from, to, pieces: this.#pieces(tree), hash: hashOfProse(source), source };
  }

  #pieces(tree: Tree): PieceSyntax[] {
    return tree.children.map((piece): PieceSyntax => {
      if (piece.rule === "plain") return this.#word(piece).text;
      const { from, to } = this.#span(piece);
      if (piece.rule === "Vary") {
        const options = piece.children.map((option) => this.#pieces(option));
        return { kind: "vary", from, to, options };
      }
      const terms = this.#terms(child(piece, 0));
      const forms = piece.children.slice(1).map((form) => this.#word(form));
      const capital = /^\p{Lu}/u.test(this.line.slice((forms[0] ?? terms[0])?.from));
      return { kind: "slot", from, to, terms, forms, capital };
    });
  }

  #word({ first }: Tree): Word {
    const { from, to, text } = this.tokens[first] as Token;
    return { from, to, text };
  }

  #number(tree: Tree): number {
    return Number(this.#word(tree).text);
  }

  #span({ first, last }: Tree): Span {
    return { from: this.tokens[first]?.from ?? 0, to: this.tokens[last]?.to ?? 0 };
  }

  #spell({ first, last }: Tree): string {
    return spell(this.tokens.slice(first, last + 1));
  }
}

/** Reads each slot of a faulty line by itself. */
function salvageSlots(line: string, tokens: readonly Token[]): PieceSyntax[] {
  const slots: PieceSyntax[] = [];
  let start = -1;
  for (const [index, { shape, inProse }] of tokens.entries()) {
    if (shape === "{" && inProse) start = index;
    if (shape !== "}" || start < 0) continue;
    const alone = [...tokensOf("..."), ...tokens.slice(start, index + 1)];
    const match = findExcess("", alone) ? null : matchTokens(alone);
    const tree = match && "statement" in match && match.statement;
    const syntax = tree && new Reader(line, alone).statement(tree);
    if (syntax && syntax.kind === "more") slots.push(...syntax.prose.pieces);
    start = -1;
  }
  return slots;
}

function parse(line: string): Syntax {
  const isLong = line.length > LIMITS.lineLength;
  const tokens = tokensOf(isLong ? line.slice(0, LIMITS.lineLength) : line);
  if (tokens.length === 0 && !isLong) return BLANK;
  let broken = findExcess(line, tokens);
  if (!broken) {
    const match = matchTokens(tokens);
    if ("statement" in match) {
      return match.statement ? new Reader(line, tokens).statement(match.statement) : BLANK;
    }
    broken = explainMismatch(tokens, match.failsAt);
  }
  const { from, to, ...complaint } = broken;
  const words = tokens.filter(({ inProse, shape }) => !inProse && shape !== "#");
  // The roles known to a `...` line are those of the line above, from which it is now cut off.
  const isInProse = !isLong && words[0]?.shape !== "..." && from >= (words.at(-1)?.to ?? 0);
  const slots = isInProse ? salvageSlots(line, tokens) : [];
  return { kind: "broken", from, to, complaint, words, slots };
}

const lines = new Memo(parse, 12_000);

/** Never throws: a line that makes no sense is `broken`, and says why. */
export function parseLine(line: string): Syntax {
  return lines.get(line);
}
