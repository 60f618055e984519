import { Ground, Prop } from "../../../../sim/land/mod.ts";

/**
 * The ground is painted as unbroken wall under both of these, whichever stands there now. Each then
 * draws its own cracks or hole, so that a blast repaints no ground.
 */
export function isPlug(prop: Prop): boolean {
  return prop === Prop.crackedWall || prop === Prop.breach;
}

export function isRock(ground: Ground): boolean {
  return ground === Ground.wall || ground === Ground.void;
}
