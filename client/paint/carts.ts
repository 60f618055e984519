import text from "../../content/art/figures/carts.txt" with { type: "text" };
import { CART_PAINTS, HORSE_COATS } from "../../content/art/figures/carts.ts";
import { tone, WOOD } from "../../content/art/palette.ts";
import { IRON } from "../../content/art/scenery/ramps.ts";
import type { CartView } from "../../sim/game/bodies/wayfarers.ts";
import { GridFile } from "./figures/grids.ts";
import { type Grid, moved, type Offset, over } from "./figures/layers.ts";
import { bakeOutlined, keyOf, MATERIAL_KEY, sketchOf } from "./figures/roles.ts";
import { faced, VIEW_OF } from "./figures/views.ts";
import { spokedWheel } from "./scenery/wares.ts";
import { Sketch, type Sprite } from "./sprite.ts";

export const CART_FRAMES = { idle: 2, walk: 4 } as const;

export type CartPose = Pick<CartView, "style" | "facing" | "isRolling" | "load" | "fill"> & {
  frame: number;
};

const GRIDS = new GridFile(text, {
  file: "content/art/figures/carts.txt",
  letters: `${Object.keys(MATERIAL_KEY).join("")}12345jghHJ`,
});

/** The west's horses pull in a collar, and the east's under a painted bow. */
const HARNESS = { west: "collar", east: "bow" } as const;

/** Where the pieces of a load lie, a step of its fill to a row, the furthest back first. */
const HEAPS: Readonly<Record<"side" | "end" | "trunks", readonly (readonly Offset[])[]>> = {
  side: [[[-7, -15], [5, -15]], [[-9, -19], [-1, -20], [8, -19]], [[-5, -25], [4, -25]]],
  end: [[[-4, -13], [4, -13]], [[-4, -19], [4, -19]], [[-4, -25], [4, -25], [0, -22]]],
  trunks: [[[-1, -17]], [[0, -21]], [[-2, -25]]],
};

export function paintHorse({ style, facing, isRolling, frame }: CartPose): Sprite {
  const view = VIEW_OF[facing], { coat, mane } = HORSE_COATS[style];
  const horse = GRIDS.get(`${view}.${isRolling ? "walk" : "idle"}.${frame}`);
  const grid = horse.concat(GRIDS.get(`${HARNESS[style]}.${view}`));
  const key = { ...MATERIAL_KEY, ...keyOf("12345", coat), ...keyOf("jghHJ", mane) };
  return bakeOutlined(faced(grid, facing), key);
}

export function paintCart(pose: CartPose): Sprite {
  const { facing } = pose, isSideOn = VIEW_OF[facing] === "side";
  const sketch = isSideOn ? fromTheSide(pose) : fromAnEnd(pose);
  return (facing === "west" ? new Sketch().stamp(sketch, (x, y) => [-1 - x, y]) : sketch).bake();
}

function loadOf({ load, fill, isRolling, frame }: CartPose, heap: "side" | "end"): Sketch {
  const isLong = load === "logs" && heap === "side";
  const piece = GRIDS.get(isLong ? "trunk" : `piece.${load}`), jolt = isRolling ? frame >> 1 : 0;
  const grid = HEAPS[isLong ? "trunks" : heap].slice(0, fill).flat()
    .sort((a, b) => a[1] - b[1])
    .reduce((lower: Grid, [x, y]) => over(lower, moved(piece, [x, y + jolt])), []);
  return sketchOf(grid, MATERIAL_KEY).outline();
}

/** Planks between posts, under a painted rail. */
function boards(
  { style }: CartPose,
  [x, y, width, height]: readonly [number, number, number, number],
): Sketch {
  const { rail, stud } = CART_PAINTS[style], bay = Math.round((width - 2) / Math.round(width / 9));
  return new Sketch().fill([x, y, width, height], (u, v) => {
    const post = u >= width - 2 ? u - width + 2 : u % bay;
    if (v < 2) return post < 2 && v === 0 ? stud : rail[3 - v];
    if (post < 2) return v === height - 2 && post === 0 ? IRON[3] : WOOD[2 - post];
    return tone(
      WOOD,
      v === height - 1 ? 1 : (v - 2) % 3 === 2 ? 2 : (u + 5 * v) % 11 === 0 ? 4 : 3,
    );
  }).outline();
}

function floorOf([x, y, width, height]: readonly [number, number, number, number]): Sketch {
  return new Sketch().fill([x, y, width, height], (u, v) => {
    if (v === 0 || u === 0 || u === width - 1) return WOOD[u === width - 1 ? 2 : 4];
    return WOOD[v < 3 ? 0 : u % 4 === 0 ? 1 : 2];
  }).outline();
}

function laid(layers: readonly Sketch[]): Sketch {
  return layers.reduce((lower, upper) => lower.stamp(upper, (x, y) => [x, y]), new Sketch());
}

function fromTheSide(pose: CartPose): Sketch {
  const turn = pose.isRolling ? pose.frame / CART_FRAMES.walk : 0;
  const shaft = new Sketch()
    .fill([12, -14, 24, 2], (u, v) => u === 22 ? IRON[3 - v] : WOOD[4 - 2 * v]).outline();
  const wheel = new Sketch()
    .fill([-7, -14, 12, 12], (u, v) => Math.hypot(u - 5.5, v - 5.5) < 6 ? WOOD[0] : undefined);
  return laid([
    floorOf([-14, -23, 28, 8]),
    loadOf(pose, "side"),
    shaft,
    boards(pose, [-14, -17, 28, 9]),
    spokedWheel(wheel, { x: -1, y: -8, radius: 8, spokes: 6, turn }).outline(),
  ]);
}

function fromAnEnd(pose: CartPose): Sketch {
  const roll = pose.isRolling ? pose.frame : 0, isComing = pose.facing === "south";
  const wheels = new Sketch(), shafts = new Sketch();
  for (const x of [-14, 11]) {
    wheels.fill([x, -17, 3, 17], (u, v) => {
      if ((v === 0 || v === 16) && u !== 1) return undefined;
      const isNail = u === 1 && (v + (isComing ? 4 - roll : roll)) % 4 === 0;
      return isNail ? IRON[4] : tone(IRON, 3.4 - u * 0.6 - v / 9);
    });
  }
  wheels.fill([-11, -7, 22, 2], (_, v) => WOOD[1 - v]);
  for (const x of [-10, 8]) shafts.fill([x, isComing ? -9 : -36, 2, 12], (u) => WOOD[4 - 2 * u]);
  const body = [floorOf([-10, -26, 20, 14]), loadOf(pose, "end"), boards(pose, [-10, -15, 20, 9])];
  shafts.outline();
  return laid([wheels.outline(), ...isComing ? [...body, shafts] : [shafts, ...body]]);
}
