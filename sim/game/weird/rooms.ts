import { isInside } from "../../action/weird/ground.ts";
import type { Chamber } from "../../action/weird/warp_state.ts";
import { type Spot, tileOf } from "../../core/mod.ts";
import { grown } from "../../land/area.ts";

/** Half a clearing, in tiles. It fits on the smallest screen. */
const CLEARING = { x: 9, y: 5 };

/** A hero who has stepped just outside a clearing is in its passage, as they would be in a site. */
const VERGE_TILES = 1;

/** Where there are no rooms, the weird makes one around the hero, and another once they leave it. */
export function roomAt(spot: Spot, last: Chamber | null): Chamber | null {
  if (last && isInside(last, spot)) return last;
  if (last && isInside({ ...last, ...grown(last, VERGE_TILES) }, spot)) return null;
  return {
    space: spot.space,
    x: tileOf(spot.x) - CLEARING.x,
    y: tileOf(spot.y) - CLEARING.y,
    width: 2 * CLEARING.x + 1,
    height: 2 * CLEARING.y + 1,
  };
}
