import { GOLD, STONE, tone, VERDIGRIS, WOOD } from "../../../../../content/art/palette.ts";
import { LIMESTONE } from "../../../../../content/art/scenery/building_ramps.ts";
import { IRON } from "../../../../../content/art/scenery/ramps.ts";
import * as drawn from "../../../../../content/art/scenery/sites/furnishings.ts";
import { hashPoint, type Tile } from "../../../../../sim/core/mod.ts";
import { Sketch } from "../../../sprite.ts";
import { addPart } from "../../parts.ts";
import { burn, flickering } from "../../props/fire.ts";
import { artOf, nth, type PropPainter, type Setting, sketchOf } from "../../props/painter.ts";
import { still } from "../../props/village.ts";
import type { Masonry } from "../masonry.ts";
import { isRock } from "../plugs.ts";
import { column } from "./column.ts";
import { affix, byMasonry, inStone, SIDE, sidesWhere, single } from "./painters.ts";

const LIGHT_PIXELS = { sconce: 60, brazier: 76, glowcaps: 34 };
/** Where the floor may lie from a tile of wall, and where a thing then hangs from the tile's centre. */
const MOUNTS: readonly { floor: Tile; at: Tile }[] = [
  { floor: [0, 1], at: [0, -4] },
  { floor: [1, 0], at: [3, 0] },
  { floor: [-1, 0], at: [-3, 0] },
  { floor: [0, 2], at: [0, 12] },
  { floor: [0, -1], at: [0, 0] },
];
const HEAPS: readonly Tile[][] = [
  [[0, -6], [-3, -1], [4, -1], [-5, 4], [5, 4], [0, 4]],
  [[-2, -2], [4, 0], [-4, 3], [2, 4]],
];

function mountOf({ groundAt }: Setting): number {
  return Math.max(0, MOUNTS.findIndex(({ floor }) => !isRock(groundAt(...floor))));
}

function sconce(mount: number, frame: number): Sketch {
  const [x, y] = nth(MOUNTS, mount).at;
  return burn(affix(new Sketch(), drawn.SCONCE, [x, y + 1]), [x - 3, y - 11, 6, 9], frame);
}

/** A cloth on a rod, gone to rags at its hem. It is short on a wall that is seen from above. */
function hanging({ cloth, isEast }: Masonry, mount: number): Sketch {
  const { floor, at: [x, y] } = nth(MOUNTS, mount), height = floor[1] > 0 ? 21 : 13;
  return new Sketch().fill([x - 6, y - height + 8, 12, height], (u, v) => {
    if (v === 0) return GOLD[u % 11 ? 2 : 4];
    const aside = Math.abs(u - 5.5), down = v - Math.round(height * 0.42);
    const hem = height - (isEast ? aside * 0.8 : 4 - aside * 0.8) - hashPoint(u, 3) * 2.5;
    if (aside > 5 || v > hem) return undefined;
    const isDevice = isEast
      ? Math.abs(aside + Math.abs(down) * 0.8 - 2.6) < 0.8
      : aside < 1 && Math.abs(down) < 5 || aside < 3 && (down === -1 || down === -2);
    if (isDevice || v === 2) return GOLD[u < 6 ? 3 : 2];
    return cloth[v === 1 || u > 8 || u === 3 && v > 12 ? 1 : u === 1 ? 3 : 2];
  }).outline();
}

function sarcophagus({ wall }: Masonry, isOpen: boolean): Sketch {
  const halfAt = (v: number): number => v < 6 ? 4.6 + v * 0.4 : 7 - (v - 6) * 0.04;
  const sketch = new Sketch().fill([-7, -27, 14, 34], (u, v) => {
    const inward = Math.min(halfAt(Math.min(v, 26)) - Math.abs(u - 6.5), v + 1, Math.abs(27 - v));
    if (inward < 0) return undefined;
    if (v > 26) return wall[v === 27 || v === 33 ? 0 : v > 28 && v < 32 && u % 3 === 2 ? 1 : 2];
    if (inward <= 1) return wall[u < 7 || v === 26 ? 4 : 2];
    return isOpen && inward > 2 ? wall[0] : wall[3];
  }).outline();
  if (!isOpen) {
    return affix(sketch, { ...drawn.SLEEPER, ramps: [LIMESTONE, GOLD] }, [0, -15, wall[1]]);
  }
  affix(sketch, drawn.SKULL, [0, -20]);
  return addPart(sketch, (part) =>
    part.fill([-7, -14, 17, 14], (u, v) => {
      const across = u - 3 + (v >> 2), down = v - +(u > 8);
      if (across < 0 || across > 12 || down < 0) return undefined;
      return wall[down === 0 || across === 0 ? 4 : v > 11 ? 1 : across === 6 || down === 4 ? 2 : 3];
    }));
}

/** It hangs in whichever corner has walls. */
function cobweb(walls: number): Sketch {
  const web = sketchOf(drawn.COBWEB, { foot: 7 });
  return new Sketch()
    .stamp(web, (x, y) => [walls & SIDE.east ? -1 - x : x, walls & SIDE.south ? -1 - y : y]);
}

function stalagmite({ wall }: Masonry, shape: number): Sketch {
  const sketch = new Sketch(), side = shape % 2 ? 1 : -1;
  const spires = [[-side, 5, 6, 19 + shape * 3], [4 * side, 7, 3, 9 + shape]] as const;
  for (const [x, foot, half, tall] of spires) {
    addPart(sketch, (part) =>
      part.fill([x - half, foot - tall, 2 * half, tall], (u, v) => {
        const wide = 0.8 + (half - 0.6) * ((v - v % 3 * 0.5) / tall) ** 1.2, dx = u - half + 0.5;
        if (Math.abs(dx) > wide || v === tall - 1 && Math.abs(dx) > half - 2) return undefined;
        return tone(wall, Math.max(1, 3.1 - dx / wide * 1.5 - +((v + (u >> 1)) % 6 === 5)));
      }));
  }
  return sketch;
}

function cage(isTenanted: boolean): Sketch {
  const sketch = new Sketch().fill([-6, -14, 12, 18], (_, v) => v > 13 ? WOOD[1] : IRON[0]);
  if (isTenanted) affix(sketch, drawn.SKULL, [0, -1]);
  return sketch.fill([-7, -21, 14, 28], (u, v) => {
    const aside = Math.abs(u - 6.5), light = u < 7 ? 3.4 : 2.4;
    if (v < 3) return aside < 2 && (v === 0 || aside > 1) ? IRON[3] : undefined;
    if (v < 8) return aside > (v - 2) * 1.6 + 0.6 ? undefined : tone(IRON, light - +(u % 3 === 2));
    if (v === 8 || v === 15 || v > 24) return tone(IRON, v > 25 ? 1 : light);
    return [0, 3, 10, 13].includes(u) || u === 6 && !isTenanted ? tone(IRON, light) : undefined;
  }).outline();
}

function debris(masonry: Masonry, shape: number): Sketch {
  const heap = affix(new Sketch(), inStone(drawn.DEBRIS, masonry), [0, 0, masonry.floor[0]]);
  return new Sketch().stamp(heap, (x, y) => [shape ? -x : x, y]);
}

function idol(masonry: Masonry, isTimber: boolean): Sketch {
  return sketchOf(isTimber ? drawn.EAST_IDOL : inStone(drawn.WEST_IDOL, masonry)).outline();
}

export const FURNISHINGS = {
  sconce: {
    variants: MOUNTS.length,
    shown: [0],
    choose: mountOf,
    paint: (mount) =>
      artOf(flickering((frame) => sconce(mount, frame)), {
        flat: true,
        light: LIGHT_PIXELS.sconce,
      }),
  },
  hanging: byMasonry((...look) => artOf(hanging(...look), { flat: true }), {
    shapes: MOUNTS.length,
    shapeOf: mountOf,
    shown: [0, 0, 0, 0],
  }),
  brazier: single(() =>
    artOf(
      flickering((frame) => burn(sketchOf(drawn.BRAZIER).outline(), [-5, -14, 10, 12], frame)),
      { shadow: 7, light: LIGHT_PIXELS.brazier },
    )
  ),
  sarcophagus: byMasonry((masonry, shape) => artOf(sarcophagus(masonry, shape === 2)), {
    shapes: 3,
  }),
  skulls: {
    variants: HEAPS.length,
    paint: (heap) =>
      artOf(nth(HEAPS, heap).reduce((sketch, at) => affix(sketch, drawn.SKULL, at), new Sketch()), {
        shadow: 9,
      }),
  },
  urn: still([drawn.URN, { ...drawn.URN, ramps: [VERDIGRIS, GOLD] }, {
    ...drawn.URN,
    ramps: [STONE, GOLD],
  }]),
  cobweb: {
    variants: 16,
    shown: [0],
    choose: ({ groundAt }) => sidesWhere((dx, dy) => isRock(groundAt(dx, dy))),
    paint: (walls) => artOf(cobweb(walls), { flat: true }),
  },
  stalagmite: byMasonry((...look) => artOf(stalagmite(...look), { shadow: 8 }), { shapes: 3 }),
  glowcaps: {
    variants: 2,
    paint: (flip) => {
      const caps = sketchOf(drawn.GLOWCAPS, { foot: 4 }).outline();
      const sketch = new Sketch().stamp(caps, (x, y) => [flip ? -x : x, y]);
      return artOf(sketch, { light: LIGHT_PIXELS.glowcaps, hue: "cold" });
    },
  },
  cage: { variants: 2, paint: (shape) => artOf(cage(shape === 0), { shadow: 8 }) },
  chains: single(() => artOf(sketchOf(drawn.CHAINS, { foot: 5 }).outline(), { flat: true })),
  armourStand: still([drawn.ARMOUR]),
  idol: byMasonry((masonry, isTimber) => artOf(idol(masonry, isTimber === 1), { shadow: 8 }), {
    shapes: 2,
    // Out of doors only the east raises them.
    shapeOf: ({ site }) => +(site?.style !== "west"),
  }),
  brokenPillar: byMasonry(
    (masonry, shape) => artOf(column(masonry, 18 + shape * 4), { shadow: 9 }),
    {
      shapes: 3,
    },
  ),
  debris: byMasonry((...look) => artOf(debris(...look), { flat: true }), { shapes: 2 }),
  lectern: still([drawn.LECTERN]),
} satisfies Record<string, PropPainter>;
