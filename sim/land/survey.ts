import type { Tile } from "../core/mod.ts";
import { type Biome, BIOMES, type Wilds, type Works } from "./plan.ts";
import { isSolid, isWay, partsOf, PROP_RULES } from "./tile_rules.ts";
import { Ground, Prop } from "./tiles.ts";
import { riversOf } from "./wild/rivers.ts";
import { bareTerrain } from "./wild/terrain.ts";

const SHEET_BITS = 5;
const SHEET = 1 << SHEET_BITS;
const SHEET_TILES = SHEET * SHEET;
/** Where each layer starts in a sheet. */
const GROUND = 0, PROP = SHEET_TILES, LEVEL = 2 * SHEET_TILES, BIOME = 3 * SHEET_TILES;
/** Set in the ground's byte where people have changed a tile. */
const WORKED = 0x80;
const OPEN_SEA = new Uint8Array(4 * SHEET_TILES).fill(Ground.water, GROUND, PROP);

function indexOf(x: number, y: number): number {
  return (y & SHEET - 1) << SHEET_BITS | x & SHEET - 1;
}

/** The land tile by tile while it is being settled: bare terrain, made on demand, under works. */
export class Survey {
  readonly #side: number;
  readonly #sheets: (Uint8Array | null)[];
  /** For each change within an attempt: x, y, and the ground and prop that were there. */
  readonly #undo: number[] = [];
  readonly #riverEnds = new Set<number>();
  #attempts = 0;

  constructor(readonly wilds: Wilds) {
    this.#side = Math.ceil(wilds.size / SHEET);
    this.#sheets = Array.from({ length: this.#side * this.#side }, () => null);
    for (const { points } of riversOf(wilds)) {
      for (const [x, y] of points.slice(-1)) this.#riverEnds.add(this.keyOf(x, y));
    }
  }

  keyOf(x: number, y: number): number {
    return y * this.wilds.size + x;
  }

  groundAt(x: number, y: number): Ground {
    return (this.#read(GROUND, x, y) & ~WORKED) as Ground;
  }

  propAt(x: number, y: number): Prop {
    return this.#read(PROP, x, y) as Prop;
  }

  /** The terrace. A cliff belongs to the one at its foot. */
  levelAt(x: number, y: number): number {
    return this.#read(LEVEL, x, y);
  }

  biomeAt(x: number, y: number): Biome {
    return BIOMES[this.#read(BIOME, x, y)] ?? "meadow";
  }

  isWorked(x: number, y: number): boolean {
    return this.#read(GROUND, x, y) >= WORKED;
  }

  /** Grass that nothing has been put on or kept clear of. */
  isFree(x: number, y: number): boolean {
    return this.#read(GROUND, x, y) === Ground.grass;
  }

  /** A way that has been laid, and so leads to a square, with nothing standing on it. */
  isStreet(x: number, y: number): boolean {
    const ground = this.groundAt(x, y);
    return this.isWorked(x, y) && isWay(ground) && !isSolid(ground, this.propAt(x, y));
  }

  /** Whether a river ends on a tile, which must then stay water. */
  isRiverEnd(x: number, y: number): boolean {
    return this.#riverEnds.has(this.keyOf(x, y));
  }

  /** Beyond the edge of the world, nothing is laid. */
  lay(tile: Tile, ground: Ground, prop: Prop = Prop.none): void {
    const x = tile[0], y = tile[1], sheet = this.#sheetOf(x, y), index = indexOf(x, y);
    if (sheet === OPEN_SEA) return;
    if (this.#attempts > 0) {
      this.#undo.push(x, y, sheet[GROUND + index] ?? 0, sheet[PROP + index] ?? 0);
    }
    sheet[GROUND + index] = ground | WORKED;
    sheet[PROP + index] = prop;
  }

  /** Stands a prop, however wide, on the ground that is there. `Prop.none` keeps a tile clear. */
  put(tile: Tile, prop: Prop): void {
    if (!PROP_RULES[prop].span) return this.lay(tile, this.groundAt(tile[0], tile[1]), prop);
    for (const [x, y, part] of partsOf(prop, tile)) this.lay([x, y], this.groundAt(x, y), part);
  }

  /** Does some work, and takes it all back if it gives null. */
  attempt<T>(work: () => T | null): T | null {
    const undo = this.#undo, start = undo.length;
    this.#attempts++;
    const result = work();
    this.#attempts--;
    for (let n = undo.length - 4; result === null && n >= start; n -= 4) {
      this.#write(undo[n] ?? 0, undo[n + 1] ?? 0, undo[n + 2] ?? 0, undo[n + 3] ?? 0);
    }
    if (result === null || this.#attempts === 0) undo.length = start;
    return result;
  }

  works(): Works {
    const tiles: number[] = [], ground: number[] = [], prop: number[] = [];
    for (let y = 0; y < this.wilds.size; y++) {
      for (let column = 0; column < this.#side; column++) {
        const sheet = this.#sheets[(y >> SHEET_BITS) * this.#side + column];
        for (let u = 0, index = indexOf(0, y); sheet && u < SHEET; u++, index++) {
          const byte = sheet[GROUND + index] ?? 0;
          if (byte < WORKED) continue;
          tiles.push(this.keyOf(column * SHEET + u, y));
          ground.push(byte & ~WORKED);
          prop.push(sheet[PROP + index] ?? 0);
        }
      }
    }
    return {
      tiles: new Uint32Array(tiles),
      ground: new Uint8Array(ground),
      prop: new Uint8Array(prop),
    };
  }

  #read(layer: number, x: number, y: number): number {
    return this.#sheetOf(x, y)[layer + indexOf(x, y)] ?? 0;
  }

  #write(x: number, y: number, ground: number, prop: number): void {
    const sheet = this.#sheetOf(x, y);
    sheet[GROUND + indexOf(x, y)] = ground;
    sheet[PROP + indexOf(x, y)] = prop;
  }

  #sheetOf(x: number, y: number): Uint8Array {
    if (x < 0 || y < 0 || x >= this.wilds.size || y >= this.wilds.size) return OPEN_SEA;
    const column = x >> SHEET_BITS, row = y >> SHEET_BITS;
    return this.#sheets[row * this.#side + column] ??= this.#draw(column, row);
  }

  #draw(column: number, row: number): Uint8Array {
    const area = { x: column * SHEET, y: row * SHEET, width: SHEET, height: SHEET };
    const { ground, level, biome } = bareTerrain(this.wilds, area);
    const sheet = new Uint8Array(4 * SHEET_TILES);
    sheet.set(ground, GROUND);
    sheet.set(level, LEVEL);
    sheet.set(biome, BIOME);
    return sheet;
  }
}
