import type { Patch } from "../patch.ts";
import type { Wilds } from "../plan.ts";
import type { BlockLevels } from "./cliffs.ts";
import type { Footpaths } from "./footpaths.ts";

/** How much may grow on a tile, from the most to the least. */
export const Claim = {
  wild: 0,
  /** Near a settlement, where woods are thin and nothing is hidden. */
  tame: 1,
  /** No tree or thicket. */
  glade: 2,
  /** Nothing solid. */
  lane: 3,
  /** By people's works: it stays as it is. */
  taken: 4,
} as const;

/** A patch of bare terrain and works, while the wild is put on it. */
export interface Country {
  wilds: Wilds;
  patch: Patch;
  levels: BlockLevels;
  footpaths: Footpaths;
  /** A `Claim` for each tile of the patch. */
  claims: Uint8Array;
}
