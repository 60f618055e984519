import type { Look } from "../../sim/folk/look.ts";
import type { Sprite } from "../paint/sprite.ts";

export interface Exhibit {
  name: string;
  /** Each frame is sprites laid on one origin, the first lowest. */
  frames: Sprite[][];
}

export interface Hall {
  title: string;
  exhibits: Exhibit[];
}

export const HERO: Look = {
  sex: "male",
  build: "adult",
  style: "west",
  outfit: "adventurer",
  skin: 0,
  hair: 0,
  hairColour: 1,
  beard: 0,
  cloth: 2,
};

export function upTo(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index);
}

export function posesOf<Pose extends string>(frames: Record<Pose, number>): [Pose, number][] {
  return Object.entries(frames) as [Pose, number][];
}

export function still(name: string, sprite: Sprite): Exhibit {
  return { name, frames: [[sprite]] };
}
