import {
  DIRT,
  GOLD,
  type Ramp,
  STONE,
  VERDIGRIS,
  WATER,
  WOOD,
} from "../../../../content/art/palette.ts";
import { HIDE, LIMESTONE } from "../../../../content/art/scenery/building_ramps.ts";
import type { Drawing } from "../../../../content/art/scenery/drawing.ts";
import { HERBS, TORCH, TOWEL } from "../../../../content/art/scenery/furniture.ts";
import { AZURE, BRICK, CRIMSON, OCHRE } from "../../../../content/art/scenery/ramps.ts";
import { TILE_PIXELS } from "../../../../sim/core/mod.ts";
import type { Style } from "../../../../sim/land/mod.ts";
import { Sketch } from "../../sprite.ts";
import { ARMS, hanging } from "../heraldry.ts";
import { keyOf } from "../props/painter.ts";
import { net, pelt } from "../wares.ts";
import { type Easel, pigmentOf, shifted } from "./easel.ts";

/** Where on a room's north wall something goes: the west edge of its tile. */
interface Spot {
  easel: Easel;
  x: number;
  style: Style;
}

const FLOOR_TOP = 2 * TILE_PIXELS;
const STAINS = [CRIMSON, GOLD, AZURE, VERDIGRIS];

/** Copies a sketch that was painted in these ramps. */
function pin({ easel, x }: Spot, sketch: Sketch, ramps: readonly Ramp[]): void {
  for (const [u, v, colour] of sketch.pixels()) {
    const ramp = ramps.find((ramp) => ramp.includes(colour));
    if (ramp) easel.fill([x + u, v, 1, 1], () => pigmentOf(ramp) + ramp.indexOf(colour));
  }
}

function drawn({ rows, ramps }: Drawing): (spot: Spot) => void {
  const x = (TILE_PIXELS - (rows[0]?.length ?? 0)) >> 1;
  return (spot) => pin(spot, new Sketch().grid(rows, { x, y: 10, key: keyOf(ramps) }), ramps);
}

function sunbeam({ easel, x }: Spot, length: number): void {
  easel.fill([x + 3, FLOOR_TOP + 6, 11 + length / 2, length], (u, v, was) => {
    const across = u - (v >> 1);
    return across >= 0 && across < 11 && across !== 5 && v % 7 !== 6 ? shifted(was, 1) : undefined;
  });
}

function casement(spot: Spot): void {
  spot.easel.fill([spot.x + 2, 10, 12, 14], (u, v) => {
    const edge = Math.min(u, v, 11 - u, 13 - v);
    if (edge < 2) return pigmentOf(WOOD) + (edge === 0 ? 0 : v === 12 ? 4 : 3);
    return u === 6 || v === 6 ? pigmentOf(WOOD) + 2 : pigmentOf(WATER) + (u + v < 11 ? 4 : 3);
  });
  sunbeam(spot, 14);
}

/** A pointed arch as high as the wall, round whatever `inside` paints. */
function arch({ easel, x }: Spot, frame: Ramp, inside: (u: number, v: number) => number): void {
  easel.fill([x + 1, 6, 14, 23], (u, v) => {
    const side = Math.min(u, 13 - u),
      depth = Math.min(side, 22 - v, Math.floor((side + v - 5) * 0.8));
    if (depth < 0) return undefined;
    return depth < 2
      ? pigmentOf(frame) + (depth === 0 ? 0 : u < 7 || v > 20 ? 4 : 3)
      : inside(u, v);
  });
}

export const ORNAMENTS = {
  window: casement,
  tallWindow(spot): void {
    arch(
      spot,
      STONE,
      (u, v) =>
        pigmentOf(WATER) + ((u + v) % 5 === 0 || (u - v + 31) % 5 === 0 ? 2 : v < 13 ? 4 : 3),
    );
    sunbeam(spot, 26);
  },
  stainedGlass(spot): void {
    arch(spot, STONE, (u, v) => {
      const ring = Math.floor(Math.abs(u - 6.5)) + Math.abs(v % 12 - 7);
      return pigmentOf(STAINS[(ring >> 1) % STAINS.length] ?? GOLD) + 3 - ring % 2;
    });
    sunbeam(spot, 26);
  },
  icon(spot): void {
    const robe = pigmentOf(STAINS[(spot.x >> 5) % 2 * 3] ?? CRIMSON);
    arch(spot, GOLD, (u, v) => {
      const aside = Math.abs(u - 6.5), halo = Math.hypot(aside, v - 9);
      if (halo < 2.2) return pigmentOf(DIRT) + (v === 9 && aside > 1 ? 0 : 3);
      if (v > 11 && aside < Math.min(4, v - 10)) return robe + (u % 3 ? 2 : 1);
      return halo < 4 ? pigmentOf(LIMESTONE) + 4 : pigmentOf(GOLD) + 2;
    });
  },
  hanging(spot): void {
    const arms = ARMS[spot.style], cloth = hanging(new Sketch(), { x: 8, y: 8, height: 21, arms });
    pin(spot, cloth.outline(WOOD[0]), [arms.field, arms.charge, GOLD, WOOD]);
  },
  pelt: (spot) =>
    pin(spot, pelt(new Sketch(), { x: 8, y: 11, ramp: HIDE }).outline(HIDE[0]), [HIDE]),
  net: (spot) =>
    pin(spot, net(new Sketch(), { x: -2, y: 9, width: 20, height: 18 }), [OCHRE, BRICK]),
  torch: drawn(TORCH),
  herbs: drawn(HERBS),
  towel: drawn(TOWEL),
} satisfies Record<string, (spot: Spot) => void>;

export type Ornament = keyof typeof ORNAMENTS;
