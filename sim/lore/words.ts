import { OPENING_TIME, type Random } from "../core/mod.ts";
import { BASIC_VOCABULARY } from "./basics.ts";
import { findDeclaration, type Lore, perLore, type Piece } from "./compiled.ts";
import { Draft } from "./draft.ts";
import { drawEntry } from "./evaluate.ts";
import { Run } from "./run.ts";

interface Lengths {
  least: number;
  most: number;
}

const NO_LENGTH: Lengths = { least: 0, most: 0 };

/** Of a table that is faulty, leads back to itself or lies too deep, which is reported elsewhere. */
const UNKNOWN_LENGTH: Lengths = { least: 1, most: 1 };
const MOST_MEASURED_DEPTH = 40;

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

/** The fewest characters that a table can give, blanks aside, and the most. */
export function lengthsOf(lore: Lore, table: string): Lengths {
  const known = new Map<string, Lengths>();
  const ofAny = (options: readonly Piece[][], depth: number): Lengths =>
    options.map((pieces) =>
      pieces.map((piece) => ofPiece(piece, depth))
        .reduce((a, b) => ({ least: a.least + b.least, most: a.most + b.most }), NO_LENGTH)
    ).reduce((a, b) => ({ least: Math.min(a.least, b.least), most: Math.max(a.most, b.most) }));
  const ofPiece = (piece: Piece, depth: number): Lengths => {
    if (typeof piece === "string") return { least: piece.trim().length, most: piece.length };
    if (piece.op === "vary") return ofAny(piece.options, depth);
    return piece.op === "table" ? ofTable(piece.name, depth + 1) : UNKNOWN_LENGTH;
  };
  const ofTable = (name: string, depth: number): Lengths => {
    const entries = findDeclaration(lore, name)?.entries ?? [];
    if (!known.has(name) && entries.length > 0 && depth <= MOST_MEASURED_DEPTH) {
      known.set(name, UNKNOWN_LENGTH);
      known.set(name, ofAny(entries.map(({ prose }) => prose.pieces), depth));
    }
    return known.get(name) ?? UNKNOWN_LENGTH;
  };
  return ofTable(table, 0);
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
