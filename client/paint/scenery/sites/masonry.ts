import type { Ramp } from "../../../../content/art/palette.ts";
import { type Recipe, RECIPES } from "../../../../content/art/scenery/sites/masonries.ts";
import type { SiteFloor } from "../../../../sim/land/chunk.ts";
import { MOST_FLOORS, SITE_FORMS } from "../../../../sim/land/sites/site_plan.ts";

/** The materials of one floor of a site. */
export interface Masonry extends Recipe {
  wall: Ramp;
  /** Its steps lie close together, so that a floor never competes with what stands on it. */
  floor: Ramp;
  isEast: boolean;
  /** Dug or heaped rather than dressed, so that no edge is straight. */
  isRough: boolean;
  depth: number;
}

/** All that decides a masonry. */
export type Built = Pick<SiteFloor, "form" | "style" | "floor">;

/** How many there are. Those of first floors come first. */
export const MASONRIES = SITE_FORMS.length * 2 * MOST_FLOORS;
export const FIRST_FLOOR_MASONRIES = MASONRIES / MOST_FLOORS;

const SHADE = 0x14102c;
const SHINE = 0xfff4d0;
/** How far each step of a ramp is from its middle: towards shade if negative. */
const STEPS = {
  wall: [-0.74, -0.36, 0, 0.2, 0.44],
  floor: [-0.42, -0.15, 0.08, 0.16, 0.3],
} as const;
const DEEPENING_A_FLOOR = 0.17;

const known: Masonry[] = [];

function blend(from: number, to: number, share: number): number {
  const channel = (shift: number): number =>
    Math.round((from >> shift & 255) * (1 - share) + (to >> shift & 255) * share) << shift;
  return channel(16) | channel(8) | channel(0);
}

function rampAbout(middle: number, steps: Ramp): Ramp {
  const at = (n: 0 | 1 | 2 | 3 | 4): number =>
    blend(middle, steps[n] < 0 ? SHADE : SHINE, Math.abs(steps[n]));
  return [at(0), at(1), at(2), at(3), at(4)];
}

/** A prop that strays out of doors takes the grey stone of a western castle. */
export function masonryNumberOf(site: Built | undefined): number {
  const { form = "castle", style = "west", floor = 0 } = site ?? {};
  return floor * FIRST_FLOOR_MASONRIES + SITE_FORMS.indexOf(form) * 2 + +(style === "east");
}

/** The same object each time, since an easel has only so many pigments, and knows a ramp by identity. */
export function masonryOf(number: number): Masonry {
  return known[number] ??= mixMasonry(number);
}

function mixMasonry(number: number): Masonry {
  const isEast = number % 2 === 1, depth = Math.floor(number / FIRST_FLOOR_MASONRIES);
  const form = SITE_FORMS[(number >> 1) % SITE_FORMS.length] ?? "castle";
  const recipe: Recipe = RECIPES[form][isEast ? "east" : "west"];
  const [wall, floor, deep] = recipe.colours, share = depth * DEEPENING_A_FLOOR;
  return {
    ...recipe,
    wall: rampAbout(blend(wall, deep, share), STEPS.wall),
    floor: rampAbout(blend(floor, deep, share), STEPS.floor),
    isEast,
    isRough: recipe.facing === "rock" || recipe.facing === "megaliths",
    depth,
  };
}
