import { TICKS_PER_SECOND, type Tile } from "../../core/mod.ts";
import type { Captions } from "../../folk/vocabulary/captions.ts";
import type { Held, VillagerAct } from "../bodies/villagers.ts";
import type { World } from "../world.ts";
import type { Dweller } from "./duties.ts";
import { begunAt, type Place } from "./places.ts";
import type { Room } from "./rooms.ts";
import type { Streets } from "./streets.ts";

/** A doing made particular: where it is done, and how it looks. */
export interface Task {
  act: VillagerAct;
  held: Held;
  caption: string;
  /** The caption while they are on their way to it. */
  going: string;
  /** The best first. */
  places: Iterable<Place>;
  /** After this long there, they move on to another of its places. */
  staysTicks?: number;
  isRun?: boolean;
}

export interface Setting {
  world: World;
  dweller: Dweller;
  streets: Streets;
  seen: Captions;
  /** From 0 to 1, and new each time that they move on. */
  roll: number;
}

export const seconds = (count: number): number => count * TICKS_PER_SECOND;
export const NEAREST_PLACES = 12;

export function pick<T>(list: readonly T[], roll: number): T | undefined {
  return list[Math.floor(roll * list.length)];
}

export function* chain(...lists: Iterable<Place>[]): Generator<Place> {
  for (const list of lists) yield* list;
}

export function aboutRoom({ floor }: Room, roll: number): Place[] {
  return begunAt(floor, roll, 2 * NEAREST_PLACES);
}

export function around(
  { streets, roll }: Setting,
  tiles: readonly Tile[],
  spread = 0,
): Iterable<Place> {
  const tile = pick(tiles, roll) ?? streets.haunts[0] ?? [0, 0];
  return streets.gathering(tile, Math.floor(roll * 997 % 1 * spread));
}
