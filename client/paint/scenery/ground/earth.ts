import { DIRT } from "../../../../content/art/palette.ts";
import { MUD, PUDDLE } from "../../../../content/art/scenery/biomes.ts";
import { COBBLE, SOIL } from "../../../../content/art/scenery/ramps.ts";
import { CHUNK_SPAN, Ground, isWay } from "../../../../sim/land/mod.ts";
import { pigmentsOf } from "./borders.ts";
import { type Easel, pigmentOf, pixelOf, ROW, shifted } from "./easel.ts";
import { BESIDE, eachPixel, type Mask, maskOf } from "./masks.ts";
import { groundTextures, texelOf } from "./textures.ts";
import { weaveOf } from "./weaves.ts";

const PUDDLE_ABOVE = 0.3;

/** Sand, scree, mud, fields and ways: the bare ground that is worn or dug out of the turf. */
export function paintEarth(easel: Easel, biomes: Mask): void {
  paintSand(easel, biomes);
  paintScree(easel, biomes);
  paintMud(easel);
  paintPaths(easel, biomes);
  paintSoil(easel);
  paintRoads(easel, biomes);
  paintCobbles(easel);
}

/** Turf stands a little above bare ground: it shades the north edge and shows a lip at the south. */
function sink(
  { paint }: Easel,
  mask: Mask,
  { pigmentAt, stepAt }: { pigmentAt(at: number): number; stepAt(x: number, y: number): number },
): void {
  eachPixel(mask, (at, x, y) => {
    const was = paint[at] ?? 0, pigment = pigmentAt(at);
    if (!mask[at - ROW]) paint[at] = (was & ~7) + 1;
    else if (!mask[at + ROW] || !mask[at + 1]) paint[at] = shifted(was, 1);
    else if (!mask[at - 2 * ROW] || !mask[at - 1]) paint[at] = pigment + 1;
    else if (!mask[at - 3 * ROW] || !mask[at - 2] || !mask[at + 2] || !mask[at + 2 * ROW]) {
      paint[at] = pigment + 2;
    } else paint[at] = pigment + stepAt(x, y);
  });
}

function paintSand(easel: Easel, biomes: Mask): void {
  const { ground } = easel.chunk, { streaks, medium } = groundTextures();
  // Sand runs on under the water beside it, or a sliver of grass would show between them.
  const isBeach = (cell: number): boolean =>
    ground[cell] === Ground.sand || ground[cell] !== Ground.grass &&
      BESIDE.some((step) => ground[cell + step] === Ground.sand);
  const mask = maskOf(isBeach, { fray: 0.25, wander: 0.3 });
  if (mask === null) return;
  const sands = pigmentsOf("beach");
  const tide = maskOf((cell) => BESIDE.some((step) => ground[cell + step] === Ground.water), {
    fray: 0.15,
    wander: 0.6,
  });
  sink(easel, mask, {
    pigmentAt: (at) => sands[biomes[at] ?? 0] ?? 0,
    stepAt: (x, y) => {
      const texel = texelOf(x, y), wave = (y + Math.round((medium[texel] ?? 0) * 5)) & 7;
      if (tide?.[pixelOf(x, y)]) return 2;
      return (streaks[texel] ?? 0) < 0.05 ? 3 : wave === 0 ? 2 : wave === 7 ? 4 : 3;
    },
  });
}

/** Gravel, with loose stones that stray a little way over the turf. */
function paintScree({ chunk: { ground }, paint }: Easel, biomes: Mask): void {
  const isStony = (cell: number): boolean =>
    ground[cell] === Ground.scree || ground[cell] === Ground.crag ||
    ground[cell] !== Ground.grass && BESIDE.some((step) => ground[cell + step] === Ground.scree);
  const mask = maskOf(isStony, { fray: 0.4, wander: 0.55 });
  if (mask === null) return;
  const screes = pigmentsOf("scree"), gravel = weaveOf("gravel"), { medium } = groundTextures();
  eachPixel(mask, (at, x, y) => {
    const texel = texelOf(x, y), scree = screes[biomes[at] ?? 0] ?? 0;
    if (!mask[at - ROW]) paint[at] = ((paint[at] ?? 0) & ~7) + 1;
    else if (gravel[texel]) paint[at] = scree + 3 + (gravel[texel] ?? 0);
    else paint[at] = scree + (mask[at - 3 * ROW] && (medium[texel] ?? 0) < 0.12 ? 3 : 2);
  });
}

function paintMud(easel: Easel): void {
  const { ground } = easel.chunk, { streaks, medium } = groundTextures();
  const mask = maskOf((cell) => ground[cell] === Ground.mud, { fray: 0.25, wander: 0.55 });
  if (mask === null) return;
  const wetAt = (x: number, y: number): number =>
    (medium[texelOf(x, y)] ?? 0) + (streaks[texelOf(x, y)] ?? 0) * 0.25;
  const mud = pigmentOf(MUD);
  sink(easel, mask, {
    pigmentAt: () => mud,
    stepAt: (x, y) => wetAt(x, y) > -0.02 ? 2 : (streaks[texelOf(x, y)] ?? 0) > 0.36 ? 4 : 3,
  });
  const puddle = pigmentOf(PUDDLE), { paint } = easel;
  eachPixel(mask, (at, x, y) => {
    const isInside = mask[at - 4 * ROW] && mask[at + 3 * ROW] && mask[at - 4] && mask[at + 4];
    if (!isInside || wetAt(x, y) < PUDDLE_ABOVE) return;
    if (wetAt(x, y - 1) < PUDDLE_ABOVE) paint[at] = mud + 1;
    else paint[at] = puddle + (wetAt(x, y + 1) < PUDDLE_ABOVE ? 2 : 1);
  });
}

/** Narrower than its tiles and level with the turf, which grows back over it in tufts. */
function paintPaths({ chunk: { ground }, paint }: Easel, biomes: Mask): void {
  const joins = (cell: number): boolean =>
    ground[cell] === Ground.ford || isWay(ground[cell] as Ground);
  const isWorn = (cell: number): boolean =>
    ground[cell] === Ground.path ||
    joins(cell) && BESIDE.some((step) => ground[cell + step] === Ground.path);
  const mask = maskOf(isWorn, { fray: 0.45, wander: 0.3 });
  if (mask === null) return;
  const trails = pigmentsOf("trail"), { fine, streaks } = groundTextures();
  eachPixel(mask, (at, x, y) => {
    const texel = texelOf(x, y), trail = trails[biomes[at] ?? 0] ?? 0;
    const isVerge = !mask[at - 3 * ROW] || !mask[at + 2 * ROW] || !mask[at - 3] || !mask[at + 3];
    if (!mask[at - ROW]) paint[at] = shifted(paint[at] ?? 0, -1);
    else if (isVerge && (fine[texel] ?? 0) > 0.22) return;
    else paint[at] = trail + (isVerge || (streaks[texel] ?? 0) > 0.25 ? 2 : 3);
  });
}

function paintSoil(easel: Easel): void {
  const { ground } = easel.chunk, { fine } = groundTextures();
  const mask = maskOf((cell) => ground[cell] === Ground.soil, { fray: 0.12, wander: 0 });
  if (mask === null) return;
  const furrow = [1, 2, 3, 3, 3, 2, 2, 2];
  const soil = pigmentOf(SOIL);
  sink(easel, mask, {
    pigmentAt: () => soil,
    stepAt: (x, y) => furrow[(y + +((fine[texelOf(x, y)] ?? 0) > 0.2)) & 7] ?? 2,
  });
}

function paintRoads(easel: Easel, biomes: Mask): void {
  const { ground } = easel.chunk, { streaks, medium } = groundTextures();
  const isTrodden = (cell: number): boolean =>
    isWay(ground[cell] as Ground) || ground[cell] === Ground.doorway ||
    ground[cell] === Ground.built && isWay(ground[cell + CHUNK_SPAN] as Ground);
  const mask = maskOf(isTrodden, { fray: 0.26, wander: 0.22 });
  if (mask === null) return;
  const trails = pigmentsOf("trail");
  sink(easel, mask, {
    pigmentAt: (at) => trails[biomes[at] ?? 0] ?? 0,
    stepAt: (x, y) => {
      const texel = texelOf(x, y);
      return (streaks[texel] ?? 0) + (medium[texel] ?? 0) * 0.5 > 0.2 ? 2 : 3;
    },
  });
}

function paintCobbles({ chunk, paint }: Easel): void {
  const mask = maskOf((cell) => chunk.ground[cell] === Ground.cobbles, { fray: 0.3, wander: 0.5 });
  if (mask === null) return;
  const { cobbles, medium } = groundTextures(), stone = pigmentOf(COBBLE), dirt = pigmentOf(DIRT);
  eachPixel(mask, (at, x, y) => {
    // A stone is there whole or not at all, so the paving ends in a ragged line of them.
    const texel = texelOf(x, y), dx = cobbles.toX[texel] ?? 0, dy = cobbles.toY[texel] ?? 0;
    const middle = at + dy * ROW + dx;
    if (!mask[middle - 5] || !mask[middle + 5] || !mask[middle - 5 * ROW]) return;
    if (!mask[middle + 4 * ROW] || (medium[texelOf(x + dx, y + dy)] ?? 0) > 0.36) return;
    const relief = cobbles.relief[texel] ?? 0;
    if (cobbles.crack[texel]) paint[at] = (medium[texel] ?? 0) > 0.1 ? dirt + 1 : stone + 1;
    else paint[at] = stone + (relief > 1.15 ? 4 : relief > -0.15 ? 3 : 2);
  });
}
