import { type Amount, type Season, seasonOf, TICKS_PER_SEASON } from "../../core/mod.ts";
import { Prop } from "../../land/tiles.ts";
import type { Drop } from "../kinds.ts";

export const FLOORS = ["boards", "flagstones", "rug", "soil"] as const;
export type Floor = typeof FLOORS[number];

export const FABRICS = ["logs", "masonry", "daub"] as const;
export type Fabric = typeof FABRICS[number];

/** What joins up with its neighbours. */
export const WALLS = [...FABRICS, "door", "window", "fence", "gate"] as const;
export type Wall = typeof WALLS[number];

/** Each is the land's own prop, so that a hearth cooks and a lamp shines as in any village. */
export const FURNITURE = {
  bed: Prop.bed,
  chest: Prop.chest,
  hearth: Prop.hearth,
  table: Prop.table,
  stool: Prop.stool,
  bench: Prop.bench,
  shelf: Prop.shelf,
  barrel: Prop.barrel,
  lamp: Prop.lamp,
  candles: Prop.candles,
  anvil: Prop.anvil,
  scarecrow: Prop.scarecrow,
} as const;
export type Furniture = keyof typeof FURNITURE;

export const PLANTS = ["wheat", "flax", "turnip", "cabbage", "herb", "berries"] as const;
export type Plant = typeof PLANTS[number];

export type Shape = Floor | Wall | Furniture | Plant;

export const GROUPS = ["walls", "floors", "furniture", "crops"] as const;
export type Group = typeof GROUPS[number];

export interface Growing {
  ripeTicks: number;
  seasons: Season[];
  yields: Drop[];
}

/** Something that a player can build or sow. */
export interface Design {
  id: string;
  name: string;
  about: string;
  shape: Shape;
  costs: Amount[];
  growing: Growing | null;
}

/** Seed, shoots, young plants, full plants, and ripe. */
export const RIPE_STAGE = 4;

export function isAmong<S extends Shape>(shapes: readonly S[], shape: Shape): shape is S {
  return shapes.some((each) => each === shape);
}

export function isFurniture(shape: Shape): shape is Furniture {
  return Object.hasOwn(FURNITURE, shape);
}

export function groupOf(shape: Shape): Group {
  if (isFurniture(shape)) return "furniture";
  return isAmong(WALLS, shape) ? "walls" : isAmong(FLOORS, shape) ? "floors" : "crops";
}

/** What the land holds under a piece. Doors and gates open for anyone, so nobody is ever shut in. */
export function propOf(shape: Shape): Prop {
  if (isFurniture(shape)) return FURNITURE[shape];
  return isAmong(WALLS, shape) && shape !== "door" && shape !== "gate" ? Prop.part : Prop.none;
}

/** When what is sown at a time is ripe. Out of its seasons it waits, and never dies. */
export function ripeAt({ ripeTicks, seasons }: Growing, sownAt: number): number {
  let time = sownAt;
  for (let left = ripeTicks; left > 0;) {
    const rest = TICKS_PER_SEASON - time % TICKS_PER_SEASON;
    const isGrowing = seasons.includes(seasonOf(time));
    time += isGrowing ? Math.min(left, rest) : rest;
    if (isGrowing) left -= rest;
  }
  return time;
}

export function stageOf(
  growing: Growing,
  { sownAt, time }: { sownAt: number; time: number },
): number {
  const isPast = (stage: number): boolean =>
    ripeAt({ ...growing, ripeTicks: growing.ripeTicks * stage / RIPE_STAGE }, sownAt) <= time;
  let stage = 0;
  while (stage < RIPE_STAGE && isPast(stage + 1)) stage++;
  return stage;
}
