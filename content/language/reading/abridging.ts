/**
 * Long lines seldom share a shape, but their parts nearly always do. So Ohm is shown a line with
 * its prose and each row of terms cut to one token, and then each of those parts by itself.
 */
import { type Match, matchShapes, type Tree } from "./shapes.ts";
import type { Token } from "./tokens.ts";

const IN_TERMS = new Set(["w", "0", "'s", "%", "-", "plus", "minus", "times"]);

/** The tokens from `first` to `last` that one token of the abridged line stands for. */
interface Part {
  shape: string;
  first: number;
  last: number;
}

function abridge(tokens: readonly Token[]): Part[] {
  const parts: Part[] = [];
  let isInRow = false;
  for (let at = 0; at < tokens.length; at++) {
    const { shape, inProse } = tokens[at] as Token, before = parts.at(-1);
    if (inProse) return [...parts, { shape: "t", first: at, last: tokens.length - 1 }];
    if (before && isInRow && IN_TERMS.has(shape)) {
      before.shape = "w";
      before.last = at;
    } else {
      parts.push({ shape, first: at, last: at });
      isInRow = shape === "w" || shape === "0";
    }
  }
  return parts;
}

function shifted({ rule, first, last, children }: Tree, by: number): Tree {
  return {
    rule,
    first: first + by,
    last: last + by,
    children: children.map((c) => shifted(c, by)),
  };
}

/** Builds a line's tree from those of its parts, as long as each fits where it stands. */
class Restoration {
  isFaithful = true;

  constructor(readonly shapes: readonly string[], readonly parts: readonly Part[]) {}

  restore(tree: Tree): Tree {
    const { first } = this.parts[tree.first] as Part, { last } = this.parts[tree.last] as Part;
    if (tree.rule === "Text") {
      return { rule: "Text", first, last, children: this.#pieces(first, last) };
    }
    // A row that stands anywhere but among terms: a name of several words, say.
    if (tree.children.length === 0 && tree.first === tree.last && first < last) {
      this.isFaithful = false;
    }
    const children: Tree[] = [];
    for (const child of tree.children) {
      const part = this.parts[child.first] as Part;
      const isRow = tree.rule === "Terms" && child.first === child.last && part.first < part.last;
      // Brackets round one term leave no node, and hold no more than that one.
      const isBracketed = tree.first < child.first && this.parts[child.first - 1]?.shape === "(";
      if (isRow && !isBracketed) {
        children.push(...this.#alone([], part));
      } else children.push(this.restore(child));
    }
    return { rule: tree.rule, first, last, children };
  }

  #pieces(from: number, to: number): Tree[] {
    const pieces: Tree[] = [];
    for (let first = from, last = from, depth = 0; last <= to; last++) {
      const shape = this.shapes[last];
      if (shape === "{" || shape === "[") depth++;
      else if (shape === "}" || shape === "]") depth--;
      if (depth > 0 && last < to) continue;
      pieces.push(...this.#alone(["..."], { first, last }));
      first = last + 1;
    }
    return pieces;
  }

  /** The terms or pieces of a part, matched as a line of its own that starts with `lead`. */
  #alone(lead: string[], { first, last }: Omit<Part, "shape">): Tree[] {
    const match = matchShapes(lead.concat(this.shapes.slice(first, last + 1)));
    const list = "statement" in match ? match.statement?.children[0] : undefined;
    if (!list) this.isFaithful = false;
    return list?.children.map((tree) => shifted(tree, first - lead.length)) ?? [];
  }
}

/** Gives just what matching the whole line would. */
export function matchTokens(tokens: readonly Token[]): Match {
  const shapes = tokens.map(({ shape }) => shape), parts = abridge(tokens);
  const match = matchShapes(parts.map(({ shape }) => shape));
  if ("statement" in match && match.statement) {
    const restoration = new Restoration(shapes, parts);
    const statement = restoration.restore(match.statement);
    if (restoration.isFaithful) return { statement };
  }
  // Only the whole line shows where it stops making sense.
  return matchShapes(shapes);
}
