import { OPENING_TIME, type Random } from "../core/mod.ts";
import { BASIC_VOCABULARY } from "./basics.ts";
import { findDeclaration, type Lore, perLore, type Piece } from "./compiled.ts";
import { Draft } from "./draft.ts";
import { drawEntry } from "./evaluate.ts";
import { Run } from "./run.ts";

const verdictsOf = perLore(() => new Map<string, boolean>());

/** Whether a table, and every table that it draws on, has no conditions and shows no values. */
export function needsNoWorld(lore: Lore, table: string): boolean {
  const verdicts = verdictsOf(lore);
  const waiting = [table], seen = new Set(waiting);
  const isPlain = (piece: Piece): boolean => {
    if (typeof piece === "string") return true;
    if (piece.op === "vary") return piece.options.flat().every(isPlain);
    if (piece.op === "value") return false;
    if (!seen.has(piece.name)) waiting.push(piece.name);
    seen.add(piece.name);
    return true;
  };
  if (!verdicts.has(table)) {
    let verdict = true;
    for (let name; verdict && (name = waiting.pop());) {
      const { givens = [], entries = [] } = findDeclaration(lore, name) ?? {};
      verdict = givens.length === 0 &&
        entries.every(({ condition, prose }) => !condition && prose.pieces.every(isPlain));
    }
    verdicts.set(table, verdict);
  }
  return verdicts.get(table) ?? false;
}

/** One expansion of a table that needs no world, such as a table of names. */
export function drawWords(lore: Lore, table: string, random: Random): string {
  const declaration = findDeclaration(lore, table);
  if (!declaration?.entries.length) throw new RangeError(`There are no words named ${table}.`);
  if (!needsNoWorld(lore, table)) throw new RangeError(`The words ${table} need a world.`);
  const context = { lore, now: () => OPENING_TIME, draft: new Draft() };
  const run = new Run(declaration, { context, vocabulary: BASIC_VOCABULARY, random });
  return drawEntry(run, new Map());
}
