import * as ohm from "ohm-js";
import source from "./grammar.ohm" with { type: "text" };
import { Memo } from "./memo.ts";

/** A rule that matched the tokens from `first` to `last`, both included. */
export interface Tree {
  rule: string;
  first: number;
  last: number;
  children: Tree[];
}

/** The statement, if there is one, or the token at which the line stops making sense. */
export type Match = { statement: Tree | undefined } | { failsAt: number };

/** Rules that only choose between others, or gather a single one, leave no node of their own. */
const PASSING = new Set([
  "Statement",
  "Guard",
  "Test",
  "Clause",
  "Term",
  "Atom",
  "Prose",
  "Piece",
  "Brackets",
]);
const GATHERING = new Set(["Sum", "Product"]);
const LEAVES = new Set(["name", "number", "plain", "comma", "adding"]);

function makeMatcher(): (shape: string) => Match {
  const grammar = ohm.grammar(source);
  let tokenAt: number[] = [];
  const treesOf = (nodes: ohm.Node[]): Tree[] => nodes.flatMap((node) => node.trees());
  const semantics = grammar.createSemantics().addOperation<Tree[]>("trees", {
    _terminal: () => [],
    _iter: (...nodes) => treesOf(nodes),
    _nonterminal(...nodes): Tree[] {
      const rule = this.ctorName;
      if (this.isLexical() && !LEAVES.has(rule)) return [];
      // Ohm hands over `(a b)*` as all the a's and then all the b's.
      const children = this.isLexical() ? [] : treesOf(nodes).sort((a, b) => a.first - b.first);
      if (PASSING.has(rule) || GATHERING.has(rule) && children.length === 1) return children;
      const { startIdx, endIdx } = this.source.trimmed();
      return [{ rule, first: tokenAt[startIdx] ?? 0, last: tokenAt[endIdx - 1] ?? 0, children }];
    },
  });
  return (shape) => {
    let token = 0;
    tokenAt = [...shape + " "].map((character) => character === " " ? token++ : token);
    const match = grammar.match(shape);
    if (match.failed()) return { failsAt: tokenAt[match.getRightmostFailurePosition()] ?? token };
    const [line]: Tree[] = semantics(match).trees();
    return { statement: line?.children[0] };
  };
}

let matcher: ((shape: string) => Match) | undefined;

/** Lines differ far more in their words than in their shapes, so Ohm sees few of them. */
const matches = new Memo((shape) => (matcher ??= makeMatcher())(shape), 10_000);

/** Matches the shapes of some tokens, as one line. */
export function matchShapes(shapes: readonly string[]): Match {
  return matches.get(shapes.join(" ") + " ");
}
