import { INK, tone } from "../../../../../content/art/palette.ts";
import { LIMESTONE, TARRED } from "../../../../../content/art/scenery/building_ramps.ts";
import { COBBLE, FLAME, SHINGLE } from "../../../../../content/art/scenery/ramps.ts";
import { hashPoint } from "../../../../../sim/core/mod.ts";
import { Prop } from "../../../../../sim/land/mod.ts";
import { Sketch } from "../../../sprite.ts";
import { addPart } from "../../parts.ts";
import { artOf, type PropPainter, type Setting } from "../../props/painter.ts";
import type { Masonry } from "../masonry.ts";
import { isPlug, isRock } from "../plugs.ts";
import { isInSecret } from "../secrets.ts";
import { byMasonry, insetFrom, SIDE, sidesWhere, sidesWith } from "./painters.ts";

/** Towards each side of a tile, by its bit. */
const WAYS = [
  [SIDE.east, 1, 0],
  [SIDE.south, 0, 1],
  [SIDE.west, -1, 0],
  [SIDE.north, 0, -1],
] as const;
/** The middles of some loose stones, which repeat with the tiles. */
const STONES = [[3, 2], [11, 4], [6, 9], [14, 11], [2, 14]] as const;

/** The sides that are solid wall, and above them the sides that are open floor. */
const PLUG_SHAPES = {
  shapes: 256,
  shapeOf: ({ groundAt, propAt }: Setting): number =>
    sidesWhere((dx, dy) => !isPlug(propAt(dx, dy)) && isRock(groundAt(dx, dy))) +
    16 * sidesWhere((dx, dy) => !isPlug(propAt(dx, dy)) && !isRock(groundAt(dx, dy))),
  shown: [SIDE.west + 16 * SIDE.south, SIDE.north + 16 * (SIDE.east + SIDE.west)],
};

/** A false wall shows its sign only to the side that is not its secret. */
function seemingShapeOf({ groundAt, site, tile: [x, y] }: Setting): number {
  const isHidden = (dx: number, dy: number): boolean =>
    site?.secrets.some((secret) => isInSecret(secret, x + dx, y + dy)) ?? false;
  return sidesWhere((dx, dy) => isRock(groundAt(dx, dy))) +
    16 * sidesWhere((dx, dy) => !isRock(groundAt(dx, dy)) && !isHidden(dx, dy));
}

function stoneAt(u: number, v: number): number {
  const gaps = STONES.map(([x, y]) =>
    ((u - x + 24 & 15) - 8) ** 2 + ((v - y + 24 & 15) - 8) ** 2 * 1.6
  );
  return gaps.indexOf(Math.min(...gaps));
}

/** Shattered stones that only lean on each other, with cracks running out and chips on the floor. */
function crackedWall(masonry: Masonry, shape: number): Sketch {
  // A rough wall is all cracks already, so there the loose stones are paler too.
  const wall = masonry.isRough ? COBBLE : masonry.wall;
  const walls = shape & 15, opens = shape >> 4, sketch = new Sketch();
  for (const [side, dx, dy] of WAYS) {
    (walls & side ? [0, 0, 1, 2, 1, 1, 2, 3] : []).forEach((jog, n) => {
      const x = dx * (5 + n) + dy * jog, y = dy * (5 + n) - dx * jog;
      sketch.set(x, y, INK).set(x + Math.abs(dy), y + Math.abs(dx), wall[4]);
    });
    for (const [out, aside] of opens & side ? [[9, -4], [11, 3]] as const : []) {
      const chip = [dx * out + dy * aside - 1, dy * out + dx * aside - 1, 3, 2] as const;
      addPart(sketch, (part) => part.fill(chip, (u, v) => tone(wall, 4 - v * 2 - u / 2)), wall[0]);
    }
  }
  return sketch.fill([-8, -8, 16, 16], (u, v) => {
    const stone = stoneAt(u, v), out = insetFrom(walls, u, v) - stone % 3;
    if (out < 0) return undefined;
    if (out === 0 || stoneAt(u + 1, v) !== stone || stoneAt(u, v + 1) !== stone) return INK;
    const isLit = stoneAt(u, v - 1) !== stone || stoneAt(u - 1, v) !== stone;
    return wall[isLit ? 4 - stone % 2 : stoneAt(u + 1, v + 2) !== stone ? 1 : 3 - stone % 2];
  });
}

/** A way broken through: grit underfoot, between the jagged ends of the wall. */
function breach({ wall, floor }: Masonry, shape: number): Sketch {
  const walls = shape & 15;
  const sketch = new Sketch().fill([-8, -8, 16, 16], (u, v) => {
    const grit = hashPoint(u >> 1, v >> 1, shape);
    if (insetFrom(walls, u, v) + grit * 2 < 5) return floor[0];
    return grit > 0.92 ? wall[v & 1 ? 1 : 3] : floor[grit < 0.35 ? 2 : 1];
  });
  for (const [side, dx, dy] of WAYS) {
    for (const aside of walls & side ? [-6, -1, 5] : []) {
      const out = 8 + Math.round(hashPoint(aside, shape) * 2);
      const x = dx * out + Math.abs(dy) * aside, y = dy * out + Math.abs(dx) * aside;
      addPart(
        sketch,
        (part) =>
          part.fill(
            [x - 3, y - 2, 6, 5],
            (u, v) => u % 5 === 0 && v % 4 === 0 ? undefined : tone(wall, 4.2 - v * 0.6 - u * 0.25),
          ),
      );
    }
  }
  return sketch;
}

/** The sign of a false wall: one small eye, and a floor that has been scuffed before it. */
function secretSign({ wall, floor }: Masonry, shape: number): Sketch {
  const sketch = new Sketch();
  for (const [side, dx, dy] of WAYS) {
    if (!(shape >> 4 & side)) continue;
    for (let n = 0; n < 8; n++) {
      const out = 10 + n % 4 + (n >> 2), aside = n < 4 ? -3 : 2;
      sketch.set(dx * out + dy * aside, dy * out + dx * aside, floor[4]);
    }
    if (!(shape & (dx ? SIDE.north : SIDE.west))) continue;
    const key = { "+": wall[4], o: INK };
    sketch.grid(["..ooo..", ".o+++o.", "o++o++o", ".o+++o.", "..ooo.."], {
      x: dx * 3 - 3,
      y: dy < 0 ? -5 : -6,
      key,
    });
  }
  return sketch;
}

function web(joins: number): Sketch {
  return new Sketch().fill([-10, -18, 20, 26], (u, v) => {
    const dx = u - 9.5 + (joins & SIDE.east ? -2 : 1), dy = (v - 13) * 0.85;
    const turn = Math.atan2(dy, dx) / Math.PI * 4, off = Math.abs(turn - Math.round(turn));
    const out = Math.hypot(dx, dy), ring = out * (1 + off * 0.35);
    if (off * out < 0.68) return LIMESTONE[out < 5 ? 3 : 2];
    if (ring > 12.6) return undefined;
    return ring % 3.1 < 1.05 ? LIMESTONE[1] : out < 11 ? TARRED[1] : undefined;
  });
}

function thorns(joins: number): Sketch {
  const sketch = new Sketch();
  for (let cane = 0; cane < 7; cane++) {
    const from = hashPoint(cane, joins) * 14 - 7, lean = cane % 2 ? 4.5 : -4.5;
    const light = cane < 3 ? 2.4 : 4;
    addPart(sketch, (part) => {
      for (let n = 0; n <= 40; n++) {
        const x = from * (1 - n / 28) + Math.sin(n / 9 + cane) * lean;
        const y = 6 - Math.sin(n / 19) * (23 - cane * 2.3);
        part.fill([x, y, 2, 2], (u, v) => tone(SHINGLE, light - (u + v) * 0.8));
        if (n % 9 === 4) part.set(x - 1, y - 1, SHINGLE[4]);
      }
    });
  }
  return sketch;
}

/** Webs where no root could reach, and elsewhere dry thorns. */
function thicket({ facing, paving }: Masonry, joins: number): Sketch {
  const isDeep = facing === "bones" || facing === "rock" || facing === "bricks" ||
    paving === "slabs";
  return isDeep ? web(joins) : thorns(joins);
}

function ashes(shape: number): Sketch {
  return new Sketch().fill([-8, -6, 16, 13], (u, v) => {
    const speck = hashPoint(u >> 1, v, shape);
    const heap = 1 - Math.hypot((u - 7.5) / 8, (v - 6) / 6) + speck * 0.5;
    if (heap < 0.45) return undefined;
    if (hashPoint(u, v, shape) > 0.975) return FLAME[1];
    return speck > 0.8 ? LIMESTONE[0] : TARRED[heap > 0.9 ? 0 : 1];
  });
}

/** What stops a passage without a door, and what is left of it. */
export const STOPPAGES = {
  crackedWall: byMasonry((...look) => artOf(crackedWall(...look), { flat: true }), PLUG_SHAPES),
  breach: byMasonry((...look) => artOf(breach(...look), { flat: true }), PLUG_SHAPES),
  falseWall: byMasonry((...look) => artOf(secretSign(...look), { flat: true }), {
    ...PLUG_SHAPES,
    shapeOf: seemingShapeOf,
  }),
  thicket: byMasonry((...look) => artOf(thicket(...look), { shadow: 9 }), {
    shapes: 16,
    shapeOf: (setting) => sidesWith(setting, Prop.thicket),
  }),
  ashes: { variants: 3, paint: (shape) => artOf(ashes(shape), { flat: true }) },
} satisfies Record<string, PropPainter>;
