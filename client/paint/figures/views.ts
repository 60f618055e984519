import type { Facing } from "../../../sim/core/mod.ts";
import { type Grid, mirrored } from "./layers.ts";

/** Three drawings serve four facings: the side is drawn facing east, and mirrored for west. */
export type View = "front" | "side" | "back";

export const VIEW_OF: Readonly<Record<Facing, View>> = {
  south: "front",
  west: "side",
  north: "back",
  east: "side",
};

export function faced(grid: Grid, facing: Facing): Grid {
  return facing === "west" ? mirrored(grid) : grid;
}

export function checkFrame(frame: number, { of, count }: { of: string; count: number }): void {
  if (!Number.isInteger(frame) || frame < 0 || frame >= count) {
    throw new RangeError(`"${of}" has frames 0 to ${count - 1}, not ${frame}`);
  }
}
