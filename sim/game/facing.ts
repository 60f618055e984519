import { distance, type Point, type Spot, TILE } from "../core/mod.ts";

/** Where a hero stands, and the point half a tile before them. */
interface Stance {
  player: Spot;
  ahead: Point;
}

export function isFaced(spot: Spot, { player, ahead }: Stance): boolean {
  return distance(ahead, spot) < distance(player, spot) - TILE / 3;
}

/**
 * How likely it is that the talk key means a board, banner or shrine: the lower, the likelier. People
 * crowd round such things, and one who faces it means it, even with a marked villager at their elbow.
 */
export function rankOfFixture(spot: Spot, stance: Stance): number {
  return distance(stance.ahead, spot) - (isFaced(spot, stance) ? 2 * TILE : 0);
}
