import type { Random, Tile } from "../../../core/mod.ts";
import type { Ground, Prop } from "../../tiles.ts";
import type { TrialRules } from "../layout.ts";

/** The tiles that a puzzle is set on, counted from their north-west corner. They begin as mosaic. */
export interface Board {
  /** The same tile, as its floor counts it. */
  at(tile: Tile): Tile;
  lay(tile: Tile, ground: Ground): void;
  set(tile: Tile, prop: Prop): void;
}

/**
 * A trial that has a size but no place yet. Its room leaves a walk all round it, and nothing that it
 * does reaches beyond its own tiles, so it can never block the way between doors.
 */
export interface Puzzle {
  width: number;
  height: number;
  setOn(board: Board): TrialRules;
}

export interface Setting {
  /** From 1 to 4. */
  hardness: number;
  /** What stands in the way, in this site's manner. */
  stump: Prop;
  random: Random;
}

/** One of four values, the first for the gentlest. */
export function graded<T>({ hardness }: Setting, values: readonly [T, T, T, T]): T {
  return values[hardness - 1] ?? values[3];
}

export function stepsBetween(a: Tile, b: Tile): number {
  return Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]);
}

export function plus(a: Tile, b: Tile): Tile {
  return [a[0] + b[0], a[1] + b[1]];
}

export function hasTile(tiles: readonly Tile[], [x, y]: Tile): boolean {
  return tiles.some((tile) => tile[0] === x && tile[1] === y);
}
