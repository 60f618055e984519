import { COBBLE } from "../../../../content/art/scenery/ramps.ts";
import { hashPoint } from "../../../../sim/core/mod.ts";
import { Ground } from "../../../../sim/land/mod.ts";
import { pigmentsOf, watersOf } from "./borders.ts";
import { isDock } from "./docks.ts";
import { type Easel, Layer, type Pigment, pigmentOf, ROW } from "./easel.ts";
import { BESIDE, eachPixel, type Mask, maskOf, measure, THIRDS } from "./masks.ts";
import { groundTextures, texelOf } from "./textures.ts";

export const RIPPLE_FRAMES = 4;
const DEEP_PIXELS = 20;
/** The earth that shows under a north bank. */
const BANK_PIXELS = 5;
const WET: ReadonlySet<number | undefined> = new Set(
  [Ground.water, Ground.ford, Ground.falls, Ground.bridge, Ground.bridgeNorth],
);

export interface Waters {
  mask: Mask;
  /** From the shore, in thirds of a pixel. */
  depth: Mask;
  /** Where the water is open to the sky, its pigment. */
  surface: Uint16Array;
}

/** Banks, shallows and deeps. Gives what the ripples need, or null if there is no water. */
export function paintWater(
  { chunk, paint }: Easel,
  { ranks, biomes }: { ranks: Mask | null; biomes: Mask },
): Waters | null {
  const mask = maskOf((cell) => WET.has(chunk.ground[cell]) || isDock(chunk.ground, cell), {
    fray: 0.04,
    wander: 0.24,
    blunt: 0.6,
  });
  if (mask === null) return null;
  const ford = maskOf((cell) => chunk.ground[cell] === Ground.ford, { fray: 0.4, wander: 0.4 });
  const shoal = ford &&
    maskOf((cell) => BESIDE.some((step) => chunk.ground[cell + step] === Ground.ford), {
      fray: 0.3,
      wander: 0.5,
    });
  const depth = new Uint8Array(mask.length), surface = new Uint16Array(mask.length);
  const wet = new Int32Array(mask.buffer), deep = new Int32Array(depth.buffer);
  for (let word = 0; word < wet.length; word++) {
    deep[word] = (wet[word] ?? 0) * DEEP_PIXELS * THIRDS;
  }
  measure(depth);
  const { medium, streaks, cobbles } = groundTextures();
  const tints = watersOf(chunk), waters = pigmentsOf("water"), banks = pigmentsOf("rock");
  const sands = pigmentsOf("beach"), stone = pigmentOf(COBBLE);
  eachPixel(mask, (at, x, y) => {
    const texel = texelOf(x, y), out = (depth[at] ?? 0) / THIRDS, was = paint[at] ?? 0;
    const water = waters[tints[at] ?? 0] ?? 0, earth = banks[biomes[at] ?? 0] ?? 0;
    const sand = sands[biomes[at] ?? 0] ?? 0, isBeach = (was & ~7) === sand;
    const isFord = ford !== null && ford[at] === 1, isFalls = ((ranks?.[at] ?? 0) & 1) === 1;
    const isUnderBank = !isBeach && !isFord && !isFalls && !mask[at - BANK_PIXELS * ROW];
    if (out <= 1.4) paint[at] = isBeach ? sand + 2 : isFord ? earth + 3 : earth;
    else if (isUnderBank) {
      paint[at] = earth + (!mask[at - 4 * ROW] && !cobbles.crack[texel] ? 2 : 1);
    } else {
      const drift = out + (medium[texel] ?? 0) * 6 + (streaks[texel] ?? 0) * 4;
      const isFoam = out <= 2.4 || !isBeach && !isFord && !mask[at - (BANK_PIXELS + 1) * ROW];
      let step = isFoam ? 3 : drift < (isBeach ? 8 : 3.5) ? 3 : drift < 14 ? 2 : 1;

      if (isFalls) step = 2 + +(hashPoint(laneOf(x), 1) > 0.4);
      else if (isFord) step = (streaks[texel] ?? 0) > 0.12 ? 2 : 3;
      else if (shoal?.[at]) step = Math.max(2, step);
      paint[at] = surface[at] = water + step;
      if (isFord && isSteppingStone(x, y)) {
        paint[at] = stone + (!isSteppingStone(x, y + 1) ? 1 : isSteppingStone(x, y - 1) ? 3 : 4);
      }
    }
  });
  return { mask, depth, surface };
}

/** Which thread of a fall a pixel is in. Threads run down the screen, whichever way the cliff does. */
function laneOf(x: number): number {
  return texelOf(x, 0) >> 1;
}

function isSteppingStone(x: number, y: number): boolean {
  const { toX, toY, crack } = groundTextures().cobbles, texel = texelOf(x, y);
  return !crack[texel] &&
    hashPoint(texelOf(x + (toX[texel] ?? 0), y + (toY[texel] ?? 0)), 0) < 0.24;
}

/** Foam that laps, waves that swell and fade, and falls that fall. */
export function paintRipples(
  { paint }: Easel,
  { mask, depth, surface, ranks }: Waters & { ranks: Mask | null },
): Layer[] {
  const layers = Array.from({ length: RIPPLE_FRAMES }, () => new Layer());
  const { cobbles, medium } = groundTextures();
  const mark = (x: number, y: number, frame: number, paint: Pigment): void =>
    layers[frame % RIPPLE_FRAMES]?.set(x, y, paint);
  eachPixel(mask, (at, x, y) => {
    const here = surface[at] ?? 0, water = here & ~7, out = (depth[at] ?? 0) / THIRDS;
    if (paint[at] !== here) return;
    const rank = ranks?.[at] ?? 0, texel = texelOf(x, y);
    if (ranks && rank & 1) {
      mark(x, y, (y + Math.floor(hashPoint(laneOf(x), 0) * 32) & 31) >> 3, water + 4);
    } else if (ranks && [-6 * ROW, -6, 6, 5 * ROW].some((step) => ranks[at + step] === rank + 1)) {
      const bubble = texelOf(x + (cobbles.toX[texel] ?? 0), y + (cobbles.toY[texel] ?? 0));
      const churn = Math.floor(hashPoint(bubble, 0) * RIPPLE_FRAMES);
      for (let frame = 0; frame < RIPPLE_FRAMES; frame++) {
        mark(x, y, churn + frame, water + (frame > 0 && !cobbles.crack[texel] ? 4 : 3));
      }
    } else if (out <= 4.4 || !mask[at - (BANK_PIXELS + 2) * ROW]) {
      const phase = Math.floor(((medium[texel] ?? 0) + 0.5) * 5);
      const isInner = out <= 2.4 || !mask[at - (BANK_PIXELS + 1) * ROW] && out > 4.4;
      if (isInner) { for (const frame of [0, 1, 3]) mark(x, y, phase + frame, water + 4); }
      else if (out <= 3.4 || out > 4.4) mark(x, y, phase + 1, water + 4);
      else mark(x, y, phase + 2, water + 3);
    } else {
      // A wave is a dash in a staggered grid, with its ends a pixel lower once it is long.
      const row = texelOf(y, 0) >> 3,
        slid = texelOf(x + row * 7, 0),
        wave = hashPoint(slid >> 4, row);
      const aside = Math.abs((slid & 15) - 7.5), line = Math.floor(wave * 97) % 6;
      if (wave > 0.55 || (y & 7) !== line + +(aside > 2) || aside > 5) return;
      const phase = Math.floor(wave * 53), crest = Math.min(water + 3, here + 1);
      if (aside < 2) mark(x, y, phase, crest);
      if (aside < 4) mark(x, y, phase + 1, aside < 2 ? water + 3 : crest);
      if (aside > 2) mark(x, y, phase + 2, crest);
    }
  });
  return layers;
}
