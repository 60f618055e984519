/** What factions raise in play: the footing of a standard, and walls one tile thick. */
import { DIRT, INK, STONE, tone, WOOD } from "../../../../content/art/palette.ts";
import { CRAG } from "../../../../content/art/scenery/ramps.ts";
import { hashPoint } from "../../../../sim/core/mod.ts";
import { Prop } from "../../../../sim/land/mod.ts";
import { Sketch } from "../../sprite.ts";
import { ashlar } from "../materials.ts";
import { addPart } from "../parts.ts";
import { artOf, FOOT, type PropPainter } from "./painter.ts";
import { JOINS, joinsOf } from "./village.ts";

const HALF = 8;
const STAKE_PIXELS = 20;
/** In pixels: half its thickness, and its heights. */
const BATTLEMENT = { reach: 5, walk: 11, merlon: 16 };

/** The sides that a wall reaches. The end of a run fills its tile, so that a gap looks as wide as it is. */
function armsOf(joins: number): number {
  const across = JOINS.east | JOINS.west, down = JOINS.north | JOINS.south;
  return (joins & down) === 0 ? across : (joins & across) === 0 ? down : joins;
}

/** A pointed log four pixels wide, by its west edge and the row on which it stands. */
function addStake(sketch: Sketch, [x, y]: readonly [number, number]): void {
  const height = STAKE_PIXELS - Math.floor(hashPoint(x, y, 3) * 3);
  addPart(sketch, (log) =>
    log.fill([x, y - height, 3, height], (u, v) => {
      const up = height - v;
      if (v < 2) return u === 1 ? DIRT[4] : undefined;
      if (v < 5) return DIRT[u < 2 ? 4 : 2];
      if (up === 6 || up === 13) return DIRT[u === 0 ? 3 : 1];
      return tone(WOOD, 3.3 - u * 0.8 - +(up < 3 || hashPoint(x + u, v >> 1, y) > 0.9));
    }), WOOD[0]);
}

function stakes(joins: number): Sketch {
  const sketch = new Sketch(), arms = armsOf(joins);
  // Seen end on, one file of logs would look too thin to stop anyone, so there are two.
  const files = (y: number): [number, number][] => [[-4, y - 4], [0, y]];
  const feet = arms & JOINS.north ? files(FOOT - HALF) : [];
  if (arms & (JOINS.east | JOINS.west)) feet.push([-4, FOOT], [0, FOOT]);
  else feet.push(...files(FOOT));
  if (arms & JOINS.west) feet.push([-8, FOOT]);
  if (arms & JOINS.east) feet.push([4, FOOT]);
  for (const foot of feet) addStake(sketch, foot);
  return sketch;
}

/** How high the wall stands over a pixel of the ground, which may lie in the next tile. */
function heightsOf(joins: number): (x: number, y: number) => number {
  const arms = armsOf(joins), { reach, walk, merlon } = BATTLEMENT;
  const isWithin = (at: number): boolean => at >= -reach && at < reach;
  const goesOn = (at: number, [before, after]: readonly [number, number]): boolean =>
    ((at < -HALF || at >= HALF ? joins : arms) & (at < 0 ? before : after)) !== 0;
  const isTooth = (at: number): boolean => (at + HALF + 7) % HALF < 5;
  return (x, y) => {
    const inRow = isWithin(y - 1) && goesOn(x, [JOINS.west, JOINS.east]);
    const inFile = isWithin(x) && goesOn(y, [JOINS.north, JOINS.south]);
    if (arms === (JOINS.east | JOINS.west)) return inRow ? y > 1 && isTooth(x) ? merlon : walk : 0;
    if (arms === (JOINS.north | JOINS.south)) {
      return inFile ? Math.abs(x + 0.5) < 3 && isTooth(y) ? merlon - 2 : walk : 0;
    }
    // A pier stands where runs meet.
    return isWithin(x) && isWithin(y - 1) ? merlon + 2 : inRow || inFile ? walk : 0;
  };
}

/** Raises each pixel of the plan to its height, from the back to the front. */
function battlement(joins: number): Sketch {
  const sketch = new Sketch(), heightAt = heightsOf(joins), stone = ashlar(STONE);
  for (let y = -HALF; y < HALF; y++) {
    for (let x = -HALF; x < HALF; x++) {
      const height = heightAt(x, y), top = y - height;
      if (height === 0) continue;
      const west = heightAt(x - 1, y), east = heightAt(x + 1, y);
      const north = heightAt(x, y - 1), south = heightAt(x, y + 1);
      sketch.fill([x, top + 1, 1, height - south], (_, v) => {
        const up = height - 1 - v;
        if (up === 0) return INK;
        if (south > 0) return STONE[up === south ? 1 : 2];
        return stone(x + HALF, 59 - up, (up < 4 ? 1.8 : 2.4) + +(west === 0) - +(east === 0));
      });
      sketch.set(
        x,
        top,
        height > BATTLEMENT.walk ? STONE[east < height ? 3 : 4] : CRAG[west > height ? 2 : 3],
      );
      if (north < height) sketch.set(x, top - 1, north === 0 ? INK : STONE[0]);
      for (const [side, beside] of [[x - 1, west], [x + 1, east]] as const) {
        if (beside === 0) sketch.fill([side, top, 1, height + 1], () => INK);
        else if (beside < height) sketch.fill([side, top, 1, height - beside], () => STONE[0]);
      }
    }
  }
  return sketch;
}

function wallOf(prop: Prop, sketch: (joins: number) => Sketch): PropPainter {
  return {
    variants: 16,
    choose: (setting) => joinsOf(prop, setting),
    paint: (joins) => artOf(sketch(joins), { canopy: true, shadow: 9 }),
  };
}

/** A square block of two courses. */
function socket(): Sketch {
  return new Sketch().fill([-7, -5, 14, 12], (u, v) => {
    if (v < 8) return STONE[v === 7 || v === 0 || u === 0 ? 4 : 3];
    return STONE[v === 11 || u === 4 || u === 9 ? 1 : 2];
  }).outline();
}

export const OUTWORKS = {
  socket: { variants: 1, paint: () => artOf(socket(), { shadow: 9 }) },
  stakes: wallOf(Prop.stakes, stakes),
  battlement: wallOf(Prop.battlement, battlement),
} satisfies Record<string, PropPainter>;
