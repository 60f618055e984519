import { type Area, contains } from "./area.ts";
import type { Ground, Prop } from "./tiles.ts";

/** The tiles of an area while they are being made, addressed as in their space. */
export class Patch {
  readonly ground: Uint8Array;
  readonly prop: Uint8Array;
  readonly level: Uint8Array;
  readonly biome: Uint8Array;

  constructor(readonly area: Area) {
    const tiles = area.width * area.height;
    this.ground = new Uint8Array(tiles);
    this.prop = new Uint8Array(tiles);
    this.level = new Uint8Array(tiles);
    this.biome = new Uint8Array(tiles);
  }

  indexOf(x: number, y: number): number {
    return (y - this.area.y) * this.area.width + x - this.area.x;
  }

  has(x: number, y: number): boolean {
    return contains(this.area, x, y);
  }

  groundAt(x: number, y: number): Ground {
    return this.ground[this.indexOf(x, y)] as Ground;
  }

  propAt(x: number, y: number): Prop {
    return this.prop[this.indexOf(x, y)] as Prop;
  }

  /** Visits the tiles that are at least `inset` from the edge. */
  each(inset: number, visit: (x: number, y: number, index: number) => void): void {
    const { x, y, width, height } = this.area;
    for (let v = inset; v < height - inset; v++) {
      for (let u = inset; u < width - inset; u++) visit(x + u, y + v, v * width + u);
    }
  }

  cropped(area: Area): Patch {
    const part = new Patch(area), { ground, prop, level, biome } = this;
    for (let to = 0, v = 0; v < area.height; v++) {
      for (let from = this.indexOf(area.x, area.y + v), u = 0; u < area.width; u++, from++, to++) {
        part.ground[to] = ground[from] ?? 0;
        part.prop[to] = prop[from] ?? 0;
        part.level[to] = level[from] ?? 0;
        part.biome[to] = biome[from] ?? 0;
      }
    }
    return part;
  }
}
