import { GOLD, PLASTER } from "../../../../../content/art/palette.ts";
import { GLAZE } from "../../../../../content/art/scenery/sites/masonries.ts";
import { hashPoint, TILE_PIXELS } from "../../../../../sim/core/mod.ts";
import { Ground } from "../../../../../sim/land/mod.ts";
import { pigmentOf, shifted } from "../../ground/easel.ts";
import { groundTextures, texelOf } from "../../ground/textures.ts";
import { nth } from "../../props/painter.ts";
import { PAVINGS } from "./pavings.ts";
import type { Inset, Plot } from "./plot.ts";

/** Cracks, chips and grit, as steps of the floor's ramp. */
const WEAR = [
  ["0....", "40...", ".400.", "..340", "...04", "..04."],
  ["...0.", ".004.", "044..", "4.0..", "..40."],
  [".44.", "4330", ".00."],
  ["43...", "00...", "...4.", "...0."],
  [".000.", "01110", "01114", ".444."],
  ["4..", "0..", "..4", "..0"],
];
const WORN_SHARE = { first: 0.16, eachFloor: 0.04 };
const SHADOW_PIXELS = { north: 4, west: 3 };

function insetInOwn(plot: Plot): Inset {
  return plot.insetIn((dx, dy) => plot.groundAt(dx, dy) === plot.groundAt(0, 0));
}

/** Damp has darkened a floor in broad blots, so that no two stretches of it are alike. */
function stained(step: number, x: number, y: number): number {
  const { fine, medium } = groundTextures();
  const damp = (medium[texelOf((x >> 2) + 90, y >> 2)] ?? 0) + (fine[texelOf(x, y)] ?? 0) * 0.1;
  return damp > 0.27 && step < 3 && (x + y & 1) === 0
    ? Math.max(1, step - 1)
    : damp > 0.16 && step > 2
    ? step - 1
    : step;
}

/** The site's common floor, with a kerb along dressed walls, and its wear. */
export function pave(plot: Plot): void {
  const { floor, paving, isRough, depth } = plot.masonry, base = pigmentOf(floor);
  const pattern = PAVINGS[paving], fromWall = plot.insetIn((dx, dy) => !plot.isWall(dx, dy));
  const hasKerb = !isRough && paving !== "planks";
  plot.fill((u, v) => {
    const out = hasKerb ? fromWall(u, v) : Infinity;
    if (out > 6) return base + stained(pattern(plot.x + u, plot.y + v), plot.x + u, plot.y + v);
    const along = fromWall(u + 1, v) === out ? u : v;
    return base + (out === 6 || (along & 7) === 7 ? 1 : out === 5 ? 4 : 3);
  });
  if (plot.roll(3) > WORN_SHARE.first + depth * WORN_SHARE.eachFloor) return;
  const rows = nth(WEAR, Math.floor(plot.roll(4) * WEAR.length));
  plot.fill((u, v) => {
    const step = rows[v]?.[u] ?? ".";
    return step === "." ? undefined : base + Number(step);
  }, [Math.floor(plot.roll(5) * 11), Math.floor(plot.roll(6) * 10), 5, rows.length]);
}

/** Moss or dust, which gathers in drifts along the walls. */
export function overgrow(plot: Plot): void {
  const fromWall = plot.insetIn((dx, dy) => !plot.isWall(dx, dy));
  const { fine, medium } = groundTextures(), growth = pigmentOf(plot.masonry.growth);
  const lushness = plot.masonry.isRough ? 0.04 : 0.14;
  plot.fill((u, v) => {
    const x = plot.x + u, y = plot.y + v, out = fromWall(u, v);
    if (out > 12) return undefined;
    const drift = (medium[texelOf(x >> 2, y >> 2)] ?? 0) - lushness;
    const thick = drift * 34 + (fine[texelOf(x, y)] ?? 0) * 7 - out;
    return thick < 0 || thick < 1.5 && (x + y & 1)
      ? undefined
      : growth + 1 + +(thick > 3 && hashPoint(x, y) > 0.72);
  });
}

export function shadeByWalls(plot: Plot): void {
  const north = plot.isWall(0, -1), west = plot.isWall(-1, 0), corner = plot.isWall(-1, -1);
  if (!north && !west && !corner) return;
  plot.fill((u, v, was) => {
    const isUnder = v < SHADOW_PIXELS.north, isBeside = u < SHADOW_PIXELS.west;
    const isShaded = north && isUnder || west && isBeside || corner && isUnder && isBeside;
    return isShaded ? shifted(was, (was & 7) > 2 ? -2 : -1) : undefined;
  });
}

/** Each tile is one panel, so that a puzzle's squares can be counted. */
function layMosaic(plot: Plot): void {
  const { floor, trim, wall } = plot.masonry, base = pigmentOf(floor), inset = insetInOwn(plot);
  const isOdd = (plot.x + plot.y & 16) === 0;
  plot.fill((u, v) => {
    const out = inset(u, v), across = Math.abs(u - 7), down = Math.abs(v - 7);
    if (out < 3) return out === 1 ? (u + v & 2 ? pigmentOf(trim) + 2 : pigmentOf(wall) + 3) : base;
    if (u === 15 || v === 15) return base;
    if (across + down > 11) return pigmentOf(trim) + 1;
    const petal = isOdd ? across + down : Math.max(across, down) + 2;
    return base + (petal === 6 || petal < 3 ? 4 : petal === 5 ? 1 : isOdd ? 3 : 2);
  });
}

function layGlaze(plot: Plot): void {
  const ice = pigmentOf(GLAZE),
    inset = insetInOwn(plot),
    gleam = 8 + Math.floor(plot.roll(7) * 3) * 4;
  plot.fill((u, v) => {
    if (inset(u, v) === 0) return ice;
    if (u === 15 || v === 15) return ice + 1;
    const slant = u + v - gleam, isInside = Math.min(u, v) > 1 && Math.max(u, v) < 13;
    if (isInside && (slant === 0 || slant === 3 && plot.roll(8) < 0.5)) return ice + 4;
    return ice + (u === 0 || v === 0 || slant > -4 && slant < 2 ? 3 : 2);
  });
}

function layRug(plot: Plot): void {
  const cloth = pigmentOf(plot.masonry.cloth), thread = pigmentOf(GOLD), inset = insetInOwn(plot);
  const { medium, fine } = groundTextures();
  plot.fill((u, v, was) => {
    const out = inset(u, v), at = texelOf(plot.x + u, plot.y + v);
    const moth = (medium[at] ?? 0) + (fine[at] ?? 0) * 0.3 - out * 0.035;
    if (moth > 0.24) return undefined;
    if (out === 0) return (u + v) % 2 ? thread + 1 : shifted(was, -1);
    if (moth > 0.18 || out === 1 || out === 5) return cloth;
    if (out < 5) return out === 3 && (u + v) % 4 ? thread + 1 : cloth + 1;
    const diamond = Math.abs(u - 7.5) + Math.abs(v - 7.5);
    if (out < TILE_PIXELS) return diamond < 2 ? thread + 1 : cloth + (diamond === 5 ? 2 : 1);
    // Its field is plain and dark, since foes are fought on it and their tells are red.
    return cloth + +(diamond !== 8 && (moth > -0.36 || (u + v) % 2 === 0));
  });
}

/** Broad dressed flags, a little paler than the floor about them. */
function layFlagstones(plot: Plot): void {
  const base = pigmentOf(plot.masonry.floor), inset = insetInOwn(plot), age = plot.roll(9);
  plot.fill((u, v) => {
    if (inset(u, v) === 0) return base;
    if (u === 15 || v === 15 || age > 0.7 && v === 7 || age < 0.2 && u === 7) return base + 1;
    const isFlecked = hashPoint(plot.x + u >> 1, plot.y + v) > 0.95;
    return base + (u === 0 || v === 0 || isFlecked ? 4 : u === 14 || v === 14 ? 2 : 3);
  });
}

/** Grit and chips of the walls, flat enough to walk on. */
function strewRubble(plot: Plot): void {
  const { floor, wall } = plot.masonry,
    inset = insetInOwn(plot),
    { cobbles, fine } = groundTextures();
  plot.fill((u, v) => {
    const x = plot.x + u, y = plot.y + v, at = texelOf(x * 3 >> 1, y * 3 >> 1);
    if (inset(u, v) < 2.5 + (fine[texelOf(x >> 1, y >> 1)] ?? 0) * 7) return undefined;
    const stone = texelOf(
      (x * 3 >> 1) + (cobbles.toX[at] ?? 0),
      (y * 3 >> 1) + (cobbles.toY[at] ?? 0),
    );
    const light = cobbles.relief[at] ?? 0, kind = hashPoint(stone, 1);
    if (cobbles.crack[at] || kind < 0.4) return pigmentOf(floor) + 1;
    return kind > 0.8
      ? pigmentOf(wall) + 1 + +(light > 0)
      : pigmentOf(floor) + (light > 0.4 ? 4 : 2);
  });
}

/** Steps that climb into the daylight, where a doorway leads out. */
export function layWayOut(plot: Plot): void {
  const stone = pigmentOf(plot.masonry.wall), day = pigmentOf(PLASTER);
  plot.fill((u, v) => {
    const lit = v + (u + v) % 2 * 2;
    return lit < 7 ? stone + (v % 4 === 0 ? 2 : 4) : day + (lit > 13 ? 4 : v % 4 === 0 ? 2 : 3);
  });
}

/** What is laid over the common floor. */
export const COVERINGS: Readonly<Partial<Record<Ground, (plot: Plot) => void>>> = {
  [Ground.mosaic]: layMosaic,
  [Ground.glaze]: layGlaze,
  [Ground.rug]: layRug,
  [Ground.flagstones]: layFlagstones,
  [Ground.rubble]: strewRubble,
};
