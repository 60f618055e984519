import { isWithin, type Point, type Spot, TILE } from "../../core/mod.ts";
import { rankOfFixture } from "../facing.ts";
import type { Guide, QuestsRequest } from "./messages.ts";

export const BOARD_REACH = 1.6 * TILE;

/** A notice board, if the talk key could address it. The lower its rank, the likelier it is meant. */
export function boardsInReach(
  { board }: Guide,
  { player, ahead }: { player: Spot; ahead: Point },
): { spot: Spot; label: string; request: QuestsRequest; rank: number }[] {
  if (!board || !isWithin(player, board.spot, BOARD_REACH)) return [];

  return [{
    spot: board.spot,
    label: "Read the notices",
    request: { kind: "quests", to: "read_board" },
    rank: rankOfFixture(board.spot, { player, ahead }),
  }];
}
