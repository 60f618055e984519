import { BUDGET, type Piece } from "../../../sim/lore/mod.ts";
import type { Flaw } from "../faults.ts";
import type { Compiled } from "./declaration.ts";

/** Room for a name, and for the article or ending that a slot may add. */
const SLOT_LENGTH = 30, DRESS_LENGTH = 5;

interface Reach {
  depth: number;
  /** The most characters that a draw can make, counting at least one for every piece. */
  length: number;
}

function longest(pieces: readonly Piece[], reaches: ReadonlyMap<string, Reach>): number {
  let total = 0;
  for (const piece of pieces) {
    if (typeof piece === "string") total += Math.max(1, piece.length);
    else if (piece.op === "value") total += SLOT_LENGTH;
    else if (piece.op === "table") total += DRESS_LENGTH + (reaches.get(piece.name)?.length ?? 0);
    else total += 1 + longestOption(piece.options, reaches);
  }
  return total;
}

function longestOption(options: readonly Piece[][], reaches: ReadonlyMap<string, Reach>): number {
  let most = 0;
  for (const option of options) most = Math.max(most, longest(option, reaches));
  return most;
}

type Report = (name: string, flaw: Omit<Flaw, "severity">) => void;

/** What is past a limit is reported once, and counts as nothing to those that draw on it. */
function measure(
  name: string,
  { block, calls }: Compiled,
  { reaches, report }: { reaches: ReadonlyMap<string, Reach>; report: Report },
): Reach {
  const reach = { depth: 1, length: 0 };
  for (const { name: callee, line, from, to } of calls) {
    reach.depth = Math.max(reach.depth, 1 + (reaches.get(callee)?.depth ?? 0));
    if (reach.depth <= BUDGET.depth) continue;
    report(name, {
      line,
      from,
      to,
      text: `Tables and snippets go more than ${BUDGET.depth} deep from here.`,
    });
    return { depth: 0, length: 0 };
  }
  for (const { prose, line } of block?.entries ?? []) {
    reach.length = Math.max(reach.length, longest(prose.pieces, reaches));
    if (reach.length <= BUDGET.proseLength) continue;
    report(name, {
      line,
      from: 0,
      to: 1,
      text: `This entry could grow past ${BUDGET.proseLength} characters.`,
    });
    return { depth: 0, length: 0 };
  }
  return reach;
}

/** Each reach that was within the limits, and those of the callees that it followed from. */
const measured = new WeakMap<Compiled, { reach: Reach; callees: (Reach | undefined)[] }>();

function reachOf(
  name: string,
  compiled: Compiled,
  on: { reaches: ReadonlyMap<string, Reach>; report: Report },
): Reach {
  const callees = compiled.calls.map((call) => on.reaches.get(call.name));
  const known = measured.get(compiled);
  if (known?.callees.every((each, at) => each === callees[at])) return known.reach;
  const reach = measure(name, compiled, on);
  if (reach.depth > 0) measured.set(compiled, { reach, callees });
  return reach;
}

/** Finds tables and snippets that lead back to themselves, go too deep or grow too long. */
export function checkRecursion(declarations: ReadonlyMap<string, Compiled>, report: Report): void {
  const reaches = new Map<string, Reach>();
  for (const [first, compiled] of declarations) {
    if (reaches.has(first)) continue;
    // A stack of our own, since a file can make a chain of any length.
    const path = [{ name: first, compiled, next: 0 }], onPath = new Set([first]);
    for (let top; (top = path.at(-1));) {
      const call = top.compiled.calls[top.next++];
      if (!call) {
        reaches.set(top.name, reachOf(top.name, top.compiled, { reaches, report }));
        onPath.delete(top.name);
        path.pop();
        continue;
      }
      const { name, line, from, to } = call, callee = declarations.get(name);
      if (onPath.has(name)) {
        const text = name === top.name
          ? `\`${name}\` uses itself, and could go on for ever.`
          : `\`${name}\` leads back to \`${top.name}\`, and could go on for ever.`;
        report(top.name, {
          line,
          from,
          to,
          text,
          suggestion: "Move the part to be repeated into a declaration of its own.",
        });
      } else if (callee && !reaches.has(name)) {
        path.push({ name, compiled: callee, next: 0 });
        onPath.add(name);
      }
    }
  }
}
