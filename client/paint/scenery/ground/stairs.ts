import { STONE } from "../../../../content/art/palette.ts";
import { COBBLE } from "../../../../content/art/scenery/ramps.ts";
import { TILE_PIXELS } from "../../../../sim/core/mod.ts";
import { cellOf, Ground } from "../../../../sim/land/mod.ts";
import { type Easel, type Pigment, pigmentOf, shaded, stepOf } from "./easel.ts";

/** Steps of the ramp down one stair: the shadow of the last, its tread, its lit nose, its riser. */
const PROFILE = [2.2, 3.5, 3.7, 4, 4.7, 1.7, 1.2, 0.4];
const STAIR_PIXELS = PROFILE.length;
const LAST = TILE_PIXELS - 1;
const STAIRS = 2 * TILE_PIXELS / STAIR_PIXELS;
/** Seen from the side, each stair stands this much above the last. */
const RISE_PIXELS = 3;

/** A pixel of a flight: how far down it is from the top, and how far from each open side. */
interface Tread {
  down: number;
  near: number;
  far: number;
}

/** A flight that climbs north shows its risers. One that climbs south shows only treads. */
function facing({ down, near, far }: Tread, hasRisers: boolean): Pigment {
  const tread = pigmentOf(COBBLE), kerb = pigmentOf(STONE), edge = Math.min(near, far);
  if (edge === 0 || edge === 4) return edge === 0 ? kerb : tread;
  if (edge < 4) return kerb + (down % 8 === 7 ? 1 : edge === (near < far ? 1 : 3) ? 4 : 3);
  if (!hasRisers) {
    return tread + stepOf(down % 4 === 3 ? 1 : 4.2 - (down >> 2) * 0.6 - +(near < 6 + (down >> 2)));
  }
  const stair = Math.floor(down / STAIR_PIXELS), depth = down % STAIR_PIXELS;
  const isJoint = (near + stair * 5) % TILE_PIXELS === 0 && depth < 4;
  return tread + stepOf((isJoint ? 2.2 : PROFILE[depth] ?? 0) - stair * 0.3 - +(near < 6 + stair));
}

/** Each stair stands higher on the screen than the last, above a wall that shows the climb. */
function sideways({ down, near, far }: Tread, was: Pigment): Pigment {
  const stair = Math.floor(down / STAIR_PIXELS), depth = down % STAIR_PIXELS;
  const back = stair * RISE_PIXELS, wall = (STAIRS - stair) * RISE_PIXELS - 1;
  const tread = pigmentOf(COBBLE), stone = pigmentOf(STONE);
  if (near < back) return shaded(was);
  if (near === back || far === 0) return stone;
  if (far < wall) {
    const isJoint = far % 4 === 0 || (down + (far >> 2) * 4) % 8 === 0;
    return stone + (isJoint || far === wall - 1 ? 1 : 2) - +(isJoint && far === wall - 1);
  }
  const isJoint = (near - back + stair % 2 * 4) % 8 === 7;
  if (stair > 0 && depth < 3) return tread + depth;
  if (depth === STAIR_PIXELS - 1 || far === wall) return tread + 4;
  return tread + (isJoint ? 2 : 3);
}

function paintFlight(easel: Easel, column: number, row: number): void {
  const levelAt = (dx: number, dy: number): number =>
    easel.chunk.level[cellOf(column + dx, row + dy)] ?? 0;
  const rises = (dx: number, dy: number): boolean => levelAt(dx, dy) > levelAt(0, 0);
  const isUp = (dx: number, dy: number): boolean => rises(dx, dy) || rises(2 * dx, 2 * dy);
  const runsEast = !isUp(0, -1) && !rises(0, 1) && (isUp(1, 0) || isUp(-1, 0));
  const climbsBack = runsEast ? isUp(-1, 0) : !rises(0, 1);
  const isUpper = rises(1, 0) || rises(-1, 0) || rises(0, 1) || rises(0, -1);
  const beyond = (side: number): number =>
    easel.groundAt(column + (runsEast ? 0 : side), row + (runsEast ? side : 0)) === Ground.stairs
      ? TILE_PIXELS
      : 0;
  const before = beyond(-1), after = beyond(1);
  easel.fill([column * TILE_PIXELS, row * TILE_PIXELS, TILE_PIXELS, TILE_PIXELS], (u, v, was) => {
    const along = runsEast ? u : v, across = runsEast ? v : u;
    const down = (climbsBack ? along : LAST - along) + (isUpper ? 0 : TILE_PIXELS);
    const tread = { down, near: before + across, far: after + LAST - across };
    return runsEast ? sideways(tread, was) : facing(tread, climbsBack);
  });
}

export function paintStairs(easel: Easel): void {
  easel.eachTile((column, row) => {
    if (easel.groundAt(column, row) === Ground.stairs) paintFlight(easel, column, row);
  });
}
