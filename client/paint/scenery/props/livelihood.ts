import {
  INK,
  LEAF,
  PLASTER,
  type Ramp,
  tone,
  VERDIGRIS,
  WATER,
  WOOD,
} from "../../../../content/art/palette.ts";
import { HIDE, TARRED } from "../../../../content/art/scenery/building_ramps.ts";
import type { Drawing } from "../../../../content/art/scenery/drawing.ts";
import * as drawn from "../../../../content/art/scenery/livelihood.ts";
import {
  AZURE,
  BRICK,
  CRIMSON,
  FLAME,
  OCHRE,
  PLANK,
  SHINGLE,
  THATCH,
} from "../../../../content/art/scenery/ramps.ts";
import { Sketch } from "../../sprite.ts";
import { masonry } from "../materials.ts";
import { addPart } from "../parts.ts";
import { driedFish, net, pelt } from "../wares.ts";
import { burn, flickering } from "./fire.ts";
import { artOf, FOOT, keyOf, nth, type PropPainter, sketchOf } from "./painter.ts";
import { still } from "./village.ts";

const KILN_LIGHT_PIXELS = 48;
/** How far a grazing head is lowered in each frame: it crops a while, then looks up and chews. */
const GRAZING = [4, 5, 4, 5, 4, 4, 5, 4, 5, 4, 5, 5, 4, 2, 0, 0, 0, 1, 0, 1, 0, 0, 0, 2];
const BOBBING = [0, 0, 0, 0, 1, 1, 1, 1];

/** Two posts with a bar or a line between them. */
function posts(width: number, height: number, bar: Ramp): Sketch {
  return new Sketch()
    .fill([-7, FOOT - height + 2, width, 1], () => bar[3])
    .fill(
      [-7, FOOT - height, width, height + 1],
      (u) => u < 2 || u > width - 3 ? WOOD[u % 2 ? 1 : 3] : undefined,
    )
    .outline();
}

function netRack(hasCatch: boolean): Sketch {
  const sketch = net(posts(30, 22, WOOD), { x: -4, y: -12, width: 24, height: 17 });
  for (const x of hasCatch ? [1, 8, 15] : []) addPart(sketch, (part) => driedFish(part, x, -12));
  return sketch;
}

function hideFrame(ramp: Ramp): Sketch {
  const sketch = posts(14, 22, WOOD).fill([-5, 2, 10, 2], (_, v) => WOOD[v ? 0 : 3]);
  return addPart(sketch, (part) => pelt(part, { x: 0, y: -12, ramp }), WOOD[0]);
}

function washing(variant: number, frame: number): Sketch {
  const sketch = posts(46, 18, THATCH);
  for (let n = 0; n < 3; n++) {
    const cloth = nth([PLASTER, AZURE, PLASTER, CRIMSON, OCHRE, VERDIGRIS], n + variant * 2);
    const flat = new Sketch(), x = -2 + n * 13, gust = nth([0, 1, 2, 1], frame + n);
    if ((n + variant) % 2) flat.grid(drawn.SHIRT.rows, { x, y: 0, key: keyOf([cloth, CRIMSON]) });
    else {flat.fill([x, 0, 10, 13], (u, v) =>
        v === 10 ? AZURE[3] : tone(cloth, (u + gust) % 5 === 4 ? 2.4 : 3.6));}
    addPart(sketch, (part) => part.stamp(flat, (x, y) => [x + Math.round(gust * y / 12), y - 10]));
  }
  return sketch;
}

function boat(strake: Ramp, bob: number): Sketch {
  const outOf = (u: number, v: number): number =>
    Math.pow(Math.abs(u - 14.5) / 15.5, 2.2) + Math.abs(v - 5) / 5.6;
  const sketch = new Sketch().fill([-9, 0, 34, 8], (u, v) => {
    const out = Math.hypot((u - 16.5) / (16 + bob), (v - 2) / 5.5);
    return out > 1 ? undefined : out > 0.86 && (u + bob * 2) % 7 < 5 ? WATER[3] : WATER[0];
  });
  return addPart(sketch, (part) => {
    part.fill([-7, bob - 9, 30, 14], (u, v) => {
      if (outOf(u, v) > 1) {
        return v < 5
          ? undefined
          : outOf(u, v - 2) <= 1
          ? strake[2]
          : outOf(u, v - 3) <= 1
          ? WOOD[1]
          : undefined;
      }
      if (outOf(u, v) > 0.76) return PLANK[4];
      if (u % 11 > 7) return PLANK[u % 11 === 10 ? 2 : 3];
      return WOOD[v < 4 || u % 11 === 0 ? 0 : v % 2 ? 1 : 2];
    });
    for (let n = 0; n < 15; n++) {
      part.fill([4 + n, bob - 6 + (n >> 2), 1, n > 10 ? 2 : 1], () => THATCH[4]);
    }
  });
}

function kiln(frame: number): Sketch {
  const brick = masonry(BRICK);
  const sketch = new Sketch().fill([-7, -29, 30, 36], (u, v) => {
    const dx = u - 14.5, half = v < 5 ? 5 : Math.min(15, 4 + Math.sqrt(v - 4) * 2.7);
    if (Math.abs(dx) > half || v > 35 - dx * dx / 60) return undefined;
    if (v < 4) return v > 0 && v < 3 && Math.abs(dx) < 3 ? FLAME[(frame + u) % 3] : BRICK[4];
    const mouth = Math.hypot(dx / 5.5, Math.max(0, 28 - v) / 6);
    if (mouth < 1.35) return mouth < 1 ? INK : OCHRE[(u + v) % 3 ? 3 : 1];
    return brick(u, v + Math.round(dx * dx / 70), 3.6 - Math.abs(dx / half + 0.4) * 1.7);
  });
  return burn(sketch, [3, -3, 10, 9], frame).outline();
}

/** A beast whose head, at `neck` when it is raised, goes down to the grass. Odd variants face east. */
function grazer(
  { body, head, neck, tiles, coats }: {
    body: Drawing;
    head: Drawing;
    neck: readonly [x: number, y: number];
    tiles: number;
    coats: readonly Ramp[];
  },
): PropPainter {
  const pose = (variant: number, drop: number): Sketch => {
    const coat = nth(coats, variant >> 1),
      keyFor = ({ ramps }: Drawing) => keyOf(ramps.with(0, coat));
    const x = tiles * 16 - 9 - (body.rows[0]?.length ?? 0);
    const west = new Sketch().grid(body.rows, { x, y: FOOT - body.rows.length, key: keyFor(body) })
      .outline();
    addPart(
      west,
      (part) => part.grid(head.rows, { x: neck[0], y: neck[1] + drop, key: keyFor(head) }),
    );
    return variant % 2 ? new Sketch().stamp(west, (x, y) => [(tiles - 1) * 16 - 1 - x, y]) : west;
  };
  return {
    variants: coats.length * 2,
    paint: (variant) =>
      artOf(GRAZING.map((drop) => pose(variant, drop)), { shadow: tiles > 1 ? 0 : 7 }),
  };
}

export const LIVELIHOOD = {
  netRack: { variants: 2, paint: (variant) => artOf(netRack(variant === 1)) },
  boat: {
    variants: 3,
    paint: (variant) =>
      artOf(BOBBING.map((bob) => boat(nth([WOOD, CRIMSON, VERDIGRIS], variant), bob))),
  },
  hideFrame: {
    variants: 2,
    paint: (variant) => artOf(hideFrame(nth([HIDE, OCHRE], variant)), { shadow: 7 }),
  },
  kiln: { variants: 1, paint: () => artOf(flickering(kiln), { light: KILN_LIGHT_PIXELS }) },
  oreCart: still([drawn.ORE_CART]),
  stoneBlocks: still([drawn.STONE_BLOCKS]),
  target: still([drawn.TARGET]),
  washing: {
    variants: 3,
    paint: (variant) => artOf(flickering((frame) => washing(variant, frame))),
  },
  flax: {
    variants: 2,
    paint: (variant) => artOf(sketchOf(drawn.FLAX, { foot: FOOT - variant }).outline(LEAF[1])),
  },
  sheep: grazer({
    body: drawn.FLEECE,
    head: drawn.SHEEP_HEAD,
    neck: [-8, -6],
    tiles: 1,
    coats: [PLASTER, PLASTER, PLASTER, SHINGLE],
  }),
  cow: grazer({
    body: drawn.COW_BODY,
    head: drawn.COW_HEAD,
    neck: [-6, -9],
    tiles: 2,
    coats: [HIDE, BRICK, TARRED],
  }),
} satisfies Record<string, PropPainter>;
