import { frontalityOf } from "../../action/blows.ts";
import { canWalk, firmGroundOf } from "../../action/weird/ground.ts";
import type { Chamber } from "../../action/weird/warp_state.ts";
import { centreOf, distance, isWithin, type Spot, TILE } from "../../core/mod.ts";
import { cheapestFirst, tilesIn } from "../../land/area.ts";
import type { Haunt } from "./twist.ts";

const FROM_HERO = { least: 3.5 * TILE, most: 8 * TILE };
const APART = 2 * TILE;

/** Each try is a search for a path. */
const MOST_TRIES = 12;

/** Open spots of a room that a hero could walk to, as far behind them as can be. */
export function spotsBehind(
  { body, world: { land: { terrain } } }: Haunt,
  { room, count }: { room: Chamber; count: number },
): Spot[] {
  const ground = firmGroundOf(terrain), spots: Spot[] = [];
  const open = tilesIn(room).filter((tile) => !ground.isSolid(room.space, ...tile))
    .map((tile) => centreOf(tile, room.space))
    .filter((spot) =>
      distance(spot, body) >= FROM_HERO.least && distance(spot, body) <= FROM_HERO.most
    );
  let tries = 0;
  for (const spot of cheapestFirst(open, (each) => frontalityOf(each, body))) {
    if (spots.some((taken) => isWithin(taken, spot, APART))) continue;
    if (spots.length === count || ++tries > MOST_TRIES) break;
    if (canWalk(body, spot, terrain)) spots.push(spot);
  }
  return spots;
}
