import fc from "fast-check";
import { OVERWORLD, Records, type Tile } from "../../../sim/core/mod.ts";
import { createWorld, originOf } from "../../../sim/game/creation.ts";
import {
  cellOf,
  CHUNK,
  type Chunk,
  Ground,
  isSolid,
  type LandPlan,
  makeChunk,
  type Prop,
} from "../../../sim/land/mod.ts";
import { shippedLore } from "../../support/lore.ts";
import { hasPermissions } from "../../support/permissions.ts";

const lore = hasPermissions ? await shippedLore() : null;

/** A plan, read only as the game reads it: through its chunks. */
export class Country {
  readonly #chunks = new Map<number, Chunk>();

  constructor(readonly plan: LandPlan) {}

  chunk(x: number, y: number, space = OVERWORLD): Chunk {
    const key = (space * 1024 + y + 1) * 1024 + x + 1;
    if (!this.#chunks.has(key)) this.#chunks.set(key, makeChunk(this.plan, { space, x, y }));
    return this.#chunks.get(key)!;
  }

  at([x, y]: Tile, space = OVERWORLD): { ground: Ground; prop: Prop; level: number } {
    const chunk = this.chunk(Math.floor(x / CHUNK), Math.floor(y / CHUNK), space);
    const cell = cellOf(x - chunk.x * CHUNK, y - chunk.y * CHUNK);
    const ground = chunk.ground[cell] as Ground;
    return { ground, prop: chunk.prop[cell] as Prop, level: chunk.level[cell] };
  }

  /** Whether a body can stand here and stay in this space. */
  isOpen(tile: Tile, space = OVERWORLD): boolean {
    const { ground, prop } = this.at(tile, space);
    return !isSolid(ground, prop) && ground !== Ground.doorway;
  }
}

/** The country of a whole world, with the records of its people and their history. */
export class Land extends Country {
  readonly records: Records;

  constructor(readonly seed: string, size = 512) {
    if (lore === null) throw new Error("A world is made from lore: use testWithPermissions.");
    const records = new Records(createWorld({ seed, size, lore }));
    super(originOf(records).land);
    this.records = records;
  }
}

export function besides([x, y]: Tile): Tile[] {
  return [[x + 1, y], [x - 1, y], [x, y + 1], [x, y - 1]];
}

/** Gives the number of steps from `start` to a tile, or Infinity. */
export function walkFrom(start: Tile, passes: (tile: Tile) => boolean): (tile: Tile) => number {
  const keyOf = ([x, y]: Tile) => y * 0x4000 + x;
  const steps = new Map([[keyOf(start), 0]]), queue = [start];
  for (const tile of queue) {
    for (const next of besides(tile)) {
      if (steps.has(keyOf(next)) || !passes(next)) continue;
      steps.set(keyOf(next), steps.get(keyOf(tile))! + 1);
      queue.push(next);
    }
  }
  return (tile) => steps.get(keyOf(tile)) ?? Infinity;
}

const lands = new Map<string, Land>();

export function landOf(seed: string, size = 512): Land {
  const key = `${size} ${seed}`;
  if (!lands.has(key)) lands.set(key, new Land(seed, size));
  return lands.get(key)!;
}

/** Checks a property on worlds from any seed text. Every property gets the same few, made once. */
export function forAnyLand(check: (land: Land) => void, numRuns = 8): void {
  const property = fc.property(fc.string({ unit: "grapheme" }), (seed) => check(landOf(seed)));
  fc.assert(property, { seed: 1, numRuns, endOnFailure: true });
}
