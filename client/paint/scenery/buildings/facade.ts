import {
  GOLD,
  INK,
  LEAF,
  type Ramp,
  STONE,
  tone,
  WATER,
  WOOD,
} from "../../../../content/art/palette.ts";
import type { Drawing } from "../../../../content/art/scenery/drawing.ts";
import { FLAME, IRON, OCHRE } from "../../../../content/art/scenery/ramps.ts";
import { hashPoint, type Point, Random, scramble, TILE_PIXELS } from "../../../../sim/core/mod.ts";
import type { Building } from "../../../../sim/land/mod.ts";
import { type Brush, Sketch } from "../../sprite.ts";
import { masonry } from "../materials.ts";
import { PAINT_RAMPS, type Stuff, STUFFS } from "../fashions.ts";
import { addPart } from "../parts.ts";
import { keyOf } from "../props/painter.ts";

export interface WindowStyle {
  frame: Ramp;
  shutters?: Ramp;
  /** The ramp of the flowers in a box under it. */
  flowers?: Ramp;
  /** A fretted crown and apron. */
  carved?: boolean;
}

/** A stretch of the front wall. */
export interface Span {
  x: number;
  width: number;
}

/** Flags, sails and wheels all go round in this many frames. */
export const MOTION_FRAMES = 6;

/** A building being painted. x runs from its west wall, and y is 0 at its foot and negative above. */
export class Facade {
  readonly sketch = new Sketch();
  /** Where light shows at night, and the daytime colour that it replaces. */
  readonly #lights: [x: number, y: number, day: number, night: number][] = [];
  readonly chimneys: Point[] = [];
  /** Laid over the building in turn. Empty if nothing on it moves. */
  readonly motion: Sketch[] = [];
  readonly waterside: Building["waterside"];
  readonly stuff: Stuff;
  /** Of its doors, shutters and awnings. */
  readonly paint: Ramp;
  readonly random: Random;
  readonly #leansWest: boolean;
  readonly width: number;
  readonly depth: number;
  /** The middle of the door. */
  readonly doorX: number;

  constructor(
    { x, width, height, door, variant, waterside, style, fashion }: Building,
    readonly isSnowy = false,
  ) {
    this.stuff = STUFFS[style][fashion.fabric];
    this.paint = PAINT_RAMPS[fashion.paint];
    this.waterside = waterside;
    this.random = new Random(scramble(variant + 1));
    this.#leansWest = hashPoint(variant, 1) < 0.5;
    this.width = width * TILE_PIXELS;
    this.depth = height * TILE_PIXELS;
    this.doorX = (door[0] - x + 0.5) * TILE_PIXELS;
  }

  fill(box: readonly [number, number, number, number], brush: Brush): void {
    this.sketch.fill(box, brush);
  }

  /** Paints a part that stands out from the rest, with a line of its own round it. */
  part(paint: (sketch: Sketch) => void, line: number = INK): void {
    addPart(this.sketch, paint, line);
  }

  /** Paints a part that moves. `turn` is how far it is through its round, from 0 to 1. */
  moving(paint: (sketch: Sketch, turn: number) => void): void {
    for (let frame = 0; frame < MOTION_FRAMES; frame++) {
      addPart(this.motion[frame] ??= new Sketch(), (part) => paint(part, frame / MOTION_FRAMES));
    }
  }

  /** The wall on each side of the door, the wider first. */
  wings(): [wide: Span, narrow: Span] {
    const west = { x: 0, width: this.doorX - 8 };
    const east = { x: this.doorX + 8, width: this.width - this.doorX - 8 };
    const isWestFirst = west.width === east.width ? this.#leansWest : west.width > east.width;
    return isWestFirst ? [west, east] : [east, west];
  }

  /** The middle of each tile of the front wall but the door's. */
  bays(): number[] {
    return Array.from({ length: this.width / TILE_PIXELS }, (_, n) => (n + 0.5) * TILE_PIXELS)
      .filter((x) => x !== this.doorX);
  }

  /** Marks a pixel as glowing at night, unless something is painted over it later. */
  light(x: number, y: number, day: number, night: number): number {
    this.#lights.push([x, y, day, night]);
    return day;
  }

  litWindows(): Sketch {
    const lit = new Sketch();
    for (const [x, y, day, night] of this.#lights) {
      if (this.sketch.get(x, y) === day) lit.set(x, y, night);
    }
    return lit;
  }

  door({ frame, leaf = WOOD, height = 20 }: { frame: Ramp; leaf?: Ramp; height?: number }): void {
    this.fill([this.doorX - 8, -height, 16, height], (u, v) => {
      const side = Math.min(u, 15 - u), depth = Math.min(side, v, (side + v - 3) * 0.8);
      if (depth < 0) return undefined;
      if (v > height - 3) return STONE[v === height - 2 ? 4 : 2];
      if (depth < 1.5) return tone(frame, (u < 8 ? 3.4 : 2.4) - depth * 0.6);
      if (depth < 2.4 && (v < 5 || u < 8)) return INK;
      if (u === 11 && (v === height - 9 || v === height - 8)) return GOLD[v % 2 ? 2 : 4];
      if (u < 8 && (v === 7 || v === height - 5)) return IRON[1];
      return tone(leaf, u % 3 === 0 ? 1 : v < 6 ? 1.6 : 2.4);
    });
  }

  /** A casement 8 wide and 9 high, by its middle and its top. */
  window(x: number, y: number, { frame, shutters, flowers, carved }: WindowStyle): void {
    if (shutters) {
      this.fill([x - 6, y, 12, 9], (u, v) => tone(shutters, v % 3 === 2 ? 1 : u < 6 ? 3 : 2));
    }
    if (carved) {
      this.fill([x - 5, y - 4, 10, 15], (u, v) => {
        const aside = Math.abs(u - 4.5);
        if (v < 4) {
          return aside > v * 1.5 + 1 ? undefined : tone(frame, v === 2 && u % 3 === 0 ? 1 : 4);
        }
        return v === 13 || v === 14 && u % 3 === 0 ? frame[3] : undefined;
      });
    }
    this.fill([x - 4, y, 8, 9], (u, v) => {
      if (u === 0 || u === 7 || v === 0 || v === 8) {
        return tone(frame, v === 8 ? 4 : u === 7 ? 2 : 3);
      }
      if (v === 4 || u === 4) return tone(frame, 1.4);
      const day = v === 1 ? WATER[0] : WATER[u + v < 6 ? 3 : u + v === 8 ? 2 : 1];
      return this.light(x - 4 + u, y + v, day, FLAME[v > 4 ? 4 : 3]);
    });
    if (!flowers) return;
    this.fill([x - 5, y + 7, 10, 5], (u, v) => {
      if (v > 2) return WOOD[v === 3 ? 3 : 1];
      return (u + v * 2) % 3 === 0 && v < 2
        ? flowers[3]
        : v === 0
        ? undefined
        : LEAF[v === 1 ? 3 : 1];
    });
  }

  /** A tall arched window of coloured glass. */
  lancet(
    x: number,
    y: number,
    { frame, glass, height = 15 }: { frame: Ramp; glass: readonly Ramp[]; height?: number },
  ): void {
    this.fill([x - 4, y, 8, height], (u, v) => {
      const side = Math.min(u, 7 - u), depth = Math.min(side, height - 1 - v, side + v - 3);
      if (depth < 0) return undefined;
      if (depth < 2) return depth === 0 ? frame[u < 4 ? 4 : 3] : INK;
      const pane = glass[((u >> 1) + Math.floor(v / 3)) % glass.length] ?? WATER;
      return this.light(x - 4 + u, y + v, pane[v % 3 ? 2 : 3], pane[4]);
    });
  }

  chimney(x: number, top: number, { ramp = STONE, width = 8, height = 14 } = {}): void {
    const stone = masonry(ramp);
    this.part((sketch) =>
      sketch.fill(
        [x, top, width, height],
        (u, v) => stone(u, v, u > width - 3 ? 2 : v === 5 ? 1.8 : 3),
      )
        .fill(
          [x - 1, top, width + 2, 5],
          (u, v) => v > 0 && v < 3 && u > 1 && u < width ? INK : tone(ramp, v === 4 ? 2 : 4),
        )
    );
    this.chimneys.push({ x: x + width / 2, y: top });
  }

  /** A board with an emblem, by its middle and its top. */
  sign(x: number, y: number, { rows, ramps }: Drawing, board: number = OCHRE[3]): void {
    this.part((sketch) =>
      sketch.fill([x - 6, y, 13, 11], (u, v) => u % 12 && v % 10 ? board : tone(WOOD, v ? 2 : 4))
        .grid(rows, { x: x - 4, y: y + 2, key: keyOf(ramps) })
    );
  }

  lantern(x: number, y: number): void {
    this.part((sketch) =>
      sketch.fill(
        [x - 1, y, 3, 6],
        (u, v) => v % 5 ? this.light(x - 1 + u, y + v, FLAME[u === 1 ? 4 : 3], FLAME[4]) : IRON[2],
      )
    );
  }

  /** The open front of a forge and its bed of coals, two tiles wide, from its west edge. */
  forgeMouth(x: number): void {
    const stone = masonry(STONE);
    this.fill([x + 1, -21, 26, 21], (u, v) => {
      const arch = Math.hypot((u - 12.5) / 10.5, Math.max(0, 9 - v) / 7);
      if (arch > 1.26) return undefined;
      if (arch > 1) return tone(STONE, (u + v) % 4 ? 4 : 2);
      if (v > 14) return v === 15 ? STONE[3] : stone(u, v, 1.8);
      const heat = 4.4 - Math.hypot((u - 12.5) / 3, (v - 14) / 2.2) + hashPoint(u >> 1, v) - 0.5;
      const glow = tone(FLAME, v > 11 ? heat : heat - 1.5);
      return heat < 0.6 ? INK : this.light(x + 1 + u, v - 21, glow, glow);
    });
  }
}
