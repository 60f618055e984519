import { distance, type Point, type Spot, TILE } from "../core/mod.ts";

/**
 * How likely it is that the talk key means a board, banner or shrine: the lower, the likelier. People
 * crowd round such things, and one who faces it means it, even with a marked villager at their elbow.
 */
export function rankOfFixture(
  spot: Spot,
  { player, ahead }: { player: Spot; ahead: Point },
): number {
  const away = distance(ahead, spot), isFaced = away < distance(player, spot) - TILE / 3;
  return isFaced ? away - 2 * TILE : away;
}
