import { distance, isWithin, type Point, type Spot, TILE } from "../../core/mod.ts";
import type { Guide, QuestsRequest } from "./messages.ts";

export const BOARD_REACH = 1.6 * TILE;

/** A notice board, if the talk key could address it. The lower its rank, the likelier it is meant. */
export function boardsInReach(
  { board }: Guide,
  { player, ahead }: { player: Spot; ahead: Point },
): { spot: Spot; label: string; request: QuestsRequest; rank: number }[] {
  if (!board || !isWithin(player, board.spot, BOARD_REACH)) return [];
  // One who faces the board means it, even with a marked villager at their elbow.
  const away = distance(ahead, board.spot),
    isFaced = away < distance(player, board.spot) - TILE / 3;
  return [{
    spot: board.spot,
    label: "Read the notices",
    request: { kind: "quests", to: "read_board" },
    rank: isFaced ? away - 2 * TILE : away,
  }];
}
