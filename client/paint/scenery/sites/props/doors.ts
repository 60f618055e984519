import { GOLD, INK, type Ramp, tone, WOOD } from "../../../../../content/art/palette.ts";
import { TARRED } from "../../../../../content/art/scenery/building_ramps.ts";
import type { Drawing } from "../../../../../content/art/scenery/drawing.ts";
import { CRIMSON, IRON } from "../../../../../content/art/scenery/ramps.ts";
import { GREAT_LOCK, PADLOCK } from "../../../../../content/art/scenery/sites/hoard.ts";
import { hashPoint, TILE_PIXELS } from "../../../../../sim/core/mod.ts";
import { Sketch } from "../../../sprite.ts";
import { addPart } from "../../parts.ts";
import { artOf, type PropPainter, type Setting } from "../../props/painter.ts";
import type { Masonry } from "../masonry.ts";
import { isRock } from "../plugs.ts";
import { affix, byMasonry } from "./painters.ts";

/** A leaf's colour, by the pixels from its middle and from its foot. Nothing where it is seen through. */
type Leaf = (aside: number, up: number) => number | undefined;

interface Door {
  leaf: Leaf;
  lock?: Drawing;
  hasBar?: boolean;
  /** How it has got out of the way. */
  opened?: "swung" | "raised";
}

/** Where a tile lies in the line of tiles that shuts a passage. */
interface Span {
  tiles: number;
  index: number;
}

const WIDEST_TILES = 4;
/** Added to a shape where the passage runs from west to east, so that the door is seen from above. */
const SIDEWAYS = WIDEST_TILES * WIDEST_TILES;
const FRAME_PIXELS = { height: 31, lintel: 7, jamb: 8, beyond: 6 };

const oak: Leaf = (aside, up) => {
  if (up % 11 === 2 || up % 11 === 3) return IRON[up % 11 === 2 ? 1 : aside % 4 === 2 ? 4 : 2];
  return WOOD[aside % 5 === 0 ? 1 : aside % 5 === 1 ? 3 : 2];
};

const pitch: Leaf = (aside, up) =>
  TARRED[aside % 4 === 0 ? 1 : hashPoint(aside, up >> 2) > 0.75 ? 2 : 3];

const gilded: Leaf = (aside, up) => {
  if (up < 3 || aside < 2) return GOLD[up === 2 || aside === 1 ? 3 : 1];
  const u = aside % 6, v = up % 6;
  return u === 4 && v === 0 ? GOLD[3] : CRIMSON[Math.abs(u - 4) + Math.min(v, 6 - v) < 3 ? 2 : 1];
};

const lattice: Leaf = (aside, up) => {
  const u = (aside + 3) % 5, v = up % 7;
  if (u < 2) return up === 0 && u ? undefined : IRON[v === 5 || up < 2 ? 4 - u : 3 - u];
  return v === 5 ? IRON[2] : v === 4 || u === 2 && up > 0 ? INK : undefined;
};

/** A door runs the shorter way from wall to wall. */
function spanOf({ groundAt }: Setting): number {
  const reach = (dx: number, dy: number): number =>
    [1, 2, 3].find((n) => isRock(groundAt(dx * n, dy * n))) ?? Infinity;
  const across = reach(-1, 0) + reach(1, 0) - 1, down = reach(0, -1) + reach(0, 1) - 1;
  const tiles = Math.min(across, down);
  if (tiles > WIDEST_TILES) return 0;
  return (tiles - 1) * WIDEST_TILES + (down < across ? SIDEWAYS + reach(0, -1) : reach(-1, 0)) - 1;
}

function framingOf({ facing, wall }: Masonry): { ramp: Ramp; isJointed: boolean } {
  const isJointed = facing !== "rock" && facing !== "logs" && facing !== "megaliths";
  return { ramp: facing === "rock" ? WOOD : wall, isJointed };
}

/** A squared post, by its box, with `top` rows of its top showing. */
function post(
  sketch: Sketch,
  box: readonly [number, number, number, number],
  { masonry, top }: { masonry: Masonry; top: number },
): void {
  const [, , width, height] = box, { ramp, isJointed } = framingOf(masonry);
  addPart(sketch, (part) =>
    part.fill(box, (u, v) => {
      if (v < top) return ramp[v === top - 1 || u === 0 ? 4 : 3];
      if (v === top + 2) return masonry.trim[u < width - 2 ? 2 : 1];
      const isJoint = v === top || v === height - 4 || isJointed && (v - top) % 7 === 2;
      return ramp[isJoint ? 1 : u < 2 ? 4 - u : u > width - 3 ? 1 : 2];
    }));
}

function barOf(length: number): Sketch {
  return new Sketch().fill([0, -1, length, 7], (u, v) => {
    const end = Math.min(u, length - 1 - u);
    if (end > 3 && end < 7) return IRON[v === 0 || v === 3 && end === 5 ? 4 : 2];
    if (v % 6 === 0) return undefined;
    return WOOD[v === 5 ? 2 : v === 1 || hashPoint(u >> 2, v) > 0.8 ? 4 : 3];
  }).outline();
}

function lintelOver(sketch: Sketch, width: number, masonry: Masonry): void {
  const { height, lintel, beyond } = FRAME_PIXELS, long = width + 2 * beyond + 2;
  const { ramp, isJointed } = framingOf(masonry);
  addPart(sketch, (part) =>
    part.fill([-9 - beyond, 6 - height, long, lintel + 4], (u, v) => {
      const dx = u + 0.5 - long / 2, aside = Math.abs(dx);
      const isKeystone = aside < 3.9 - v * 0.2 && v < lintel + 1;
      if (isKeystone) return tone(masonry.trim, v < 2 ? 3.6 : 2.2 - dx * 0.3);
      const haunch = aside < width / 2 - 2 ? Math.max(0, aside - width / 2 + 8) / 2 : 0;
      if (v < 1 || v > lintel - 1 + haunch) return undefined;
      const isJoint = isJointed && Math.floor(aside + v * 0.25) % 6 === 4;
      return ramp[v < 3 ? 5 - v : isJoint || v > 5 ? 1 : 2];
    }));
}

/** The whole door, from its westmost tile, so that it fades as one when it hides the player. */
function faceOn({ leaf, lock, hasBar, opened }: Door, masonry: Masonry, tiles: number): Sketch {
  const { height, lintel, jamb, beyond } = FRAME_PIXELS, width = tiles * TILE_PIXELS;
  const sketch = new Sketch(), top = 8 - height, tall = height - lintel + 2;
  sketch.fill([-8, 8 - tall, width, tall], (u, v) => {
    const aside = Math.floor(Math.abs(u + 0.5 - width / 2)), up = tall - 1 - v;
    if (opened === "raised") return v < 8 ? leaf(aside, 7 - v) : undefined;
    if (opened === "swung") {
      const out = Math.max(0, width / 2 - 3 - aside);
      return out > 2 || up < out ? undefined : out === 2 ? INK : leaf(out + 1, up - out);
    }
    return leaf !== lattice && (u === width / 2 || up === 0) ? INK : leaf(aside, up);
  });
  for (const left of [-8 - beyond, width - 7 + beyond - jamb]) {
    post(sketch, [left, top + 3, jamb - 1, height - 4], { masonry, top: 3 });
  }
  lintelOver(sketch, width, masonry);
  if (hasBar) sketch.stamp(barOf(width + 4), (along, across) => [along - 10, across - 7]);
  return lock ? affix(sketch, lock, [width / 2 - 8, -4]) : sketch;
}

/** A portcullis from above: a beam between two rows of spiked bars. */
function gratingAt(u: number, v: number): number | undefined {
  const aside = Math.abs(u - 6.5), bar = v % 5;
  if (aside < 2) return IRON[u === 5 || bar === 1 && u === 7 ? 4 : u === 8 ? 1 : 2];
  if (bar === 1) return IRON[aside > 5 ? 4 : 3];
  return bar === 2 && aside < 6 ? IRON[2] : aside < 4 ? IRON[0] : undefined;
}

function leavesFromAbove({ leaf, lock, hasBar }: Door, tiles: number): Sketch {
  const length = tiles * TILE_PIXELS, top = -14;
  const sketch = new Sketch().fill([-7, top, 14, length], (u, v) => {
    const aside = Math.floor(Math.abs(v + 0.5 - length / 2));
    if (leaf === lattice) return gratingAt(u, v);
    return v === length / 2 ? INK : leaf(aside, Math.min(u, 13 - u) + 1);
  });
  sketch.outline();
  if (hasBar) sketch.stamp(barOf(length - 2), (along, across) => [across - 2, along + top + 1]);
  return lock ? affix(sketch, lock, [0, top + length / 2]) : sketch;
}

/** Its north post and its leaves stand on its first tile, and its south post on its last. */
function fromAbove(door: Door, masonry: Masonry, { tiles, index }: Span): Sketch {
  const sketch = new Sketch(), { leaf, opened } = door;
  if (index === 0) {
    post(sketch, [-6, -37, 12, 28], { masonry, top: 6 });
    if (opened === "swung") {
      addPart(sketch, (part) => part.fill([7, -27, 12, 18], (u, v) => leaf(u + 1, 17 - v)));
    } else if (opened === "raised") {
      sketch.fill([-3, -27, 6, 15], (u, v) => u % 5 ? leaf(u + 1, 14 - v) ?? INK : INK);
      sketch.fill([-1, -5, 2, tiles * TILE_PIXELS - 8], (_, v) => v % 5 < 2 ? INK : undefined);
    } else sketch.stamp(leavesFromAbove(door, tiles), (x, y) => [x, y]);
  }
  if (index === tiles - 1) post(sketch, [-6, 3, 12, 17], { masonry, top: 6 });
  return sketch;
}

function hung(door: Door): PropPainter {
  return byMasonry((masonry, shape) => {
    const tiles = Math.floor(shape % SIDEWAYS / WIDEST_TILES) + 1, index = shape % WIDEST_TILES;
    if (shape >= SIDEWAYS) return artOf(fromAbove(door, masonry, { tiles, index }));
    const sketch = index === 0 ? faceOn(door, masonry, tiles) : new Sketch();
    return artOf(sketch, { canopy: door.opened !== undefined });
  }, { shapes: 2 * SIDEWAYS, shapeOf: spanOf, shown: [0, WIDEST_TILES, SIDEWAYS + WIDEST_TILES] });
}

export const DOORS = {
  lockedDoor: hung({ leaf: oak, lock: PADLOCK }),
  greatDoor: hung({ leaf: gilded, lock: GREAT_LOCK }),
  barredDoor: hung({ leaf: pitch, hasBar: true }),
  openDoor: hung({ leaf: oak, opened: "swung" }),
  portcullis: hung({ leaf: lattice }),
  raisedPortcullis: hung({ leaf: lattice, opened: "raised" }),
} satisfies Record<string, PropPainter>;
