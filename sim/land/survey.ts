import type { Tile } from "../core/mod.ts";
import type { Patch } from "./patch.ts";
import { type Biome, BIOMES, type Wilds, type Works } from "./plan.ts";
import { Ground, isSolid, isWay, partsOf, Prop } from "./tiles.ts";
import { type BlockLevels, blockLevelsOf } from "./wild/cliffs.ts";
import { bareTerrain } from "./wild/terrain.ts";

const SHEET_BITS = 5;
const SHEET = 1 << SHEET_BITS;

/** The land tile by tile while it is being settled: bare terrain, made on demand, under works. */
export class Survey {
  readonly levels: BlockLevels;
  readonly #sheets = new Map<number, Patch>();
  /** Ground in the high byte and prop in the low, by `keyOf`. */
  readonly #works = new Map<number, number>();
  #undo: [key: number, was: number | undefined][] = [];

  constructor(readonly wilds: Wilds) {
    this.levels = blockLevelsOf(wilds);
  }

  keyOf(x: number, y: number): number {
    return y * this.wilds.size + x;
  }

  groundAt(x: number, y: number): Ground {
    const work = this.#works.get(this.keyOf(x, y));
    return work === undefined ? this.#sheetOf(x, y).groundAt(x, y) : (work >> 8) as Ground;
  }

  propAt(x: number, y: number): Prop {
    return ((this.#works.get(this.keyOf(x, y)) ?? Prop.none) & 255) as Prop;
  }

  biomeAt(x: number, y: number): Biome {
    const sheet = this.#sheetOf(x, y);
    return BIOMES[sheet.biome[sheet.indexOf(x, y)] ?? 0] ?? "meadow";
  }

  isWorked(x: number, y: number): boolean {
    return this.#works.has(this.keyOf(x, y));
  }

  /** Grass that nothing has been put on or kept clear of. */
  isFree(x: number, y: number): boolean {
    return !this.isWorked(x, y) && this.groundAt(x, y) === Ground.grass;
  }

  /** A way that has been laid, and so leads to a square, with nothing standing on it. */
  isStreet(x: number, y: number): boolean {
    const ground = this.groundAt(x, y);
    return this.isWorked(x, y) && isWay(ground) && !isSolid(ground, this.propAt(x, y));
  }

  lay([x, y]: Tile, ground: Ground, prop: Prop = Prop.none): void {
    const key = this.keyOf(x, y);
    this.#undo.push([key, this.#works.get(key)]);
    this.#works.set(key, ground << 8 | prop);
  }

  /** Stands a prop, however wide, on the ground that is there. `Prop.none` keeps a tile clear. */
  put(tile: Tile, prop: Prop): void {
    for (const [x, y, part] of partsOf(prop, tile)) this.lay([x, y], this.groundAt(x, y), part);
  }

  /** Does some work, and takes it all back if it gives null. */
  attempt<T>(work: () => T | null): T | null {
    const start = this.#undo.length, result = work();
    if (result !== null) return result;
    for (const [key, was] of this.#undo.splice(start).reverse()) {
      if (was === undefined) this.#works.delete(key);
      else this.#works.set(key, was);
    }
    return null;
  }

  works(): Works {
    const tiles = Uint32Array.from(this.#works.keys()).sort();
    return {
      tiles,
      ground: Uint8Array.from(tiles, (key) => (this.#works.get(key) ?? 0) >> 8),
      prop: Uint8Array.from(tiles, (key) => (this.#works.get(key) ?? 0) & 255),
    };
  }

  #sheetOf(x: number, y: number): Patch {
    const column = x >> SHEET_BITS, row = y >> SHEET_BITS, key = row * 0x400 + column;
    let sheet = this.#sheets.get(key);
    if (sheet === undefined) {
      const area = { x: column * SHEET, y: row * SHEET, width: SHEET, height: SHEET };
      this.#sheets.set(key, sheet = bareTerrain(this.wilds, area));
    }
    return sheet;
  }
}
