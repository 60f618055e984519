import { distance, isWithin, type Point, type Spot, TILE } from "../../core/mod.ts";
import { isFaced } from "../facing.ts";
import { breedOf } from "../foresight.ts";
import type { Rules } from "../messages.ts";
import { type BodyView, TALK_REACH } from "../protocol.ts";
import type { FellowsRequest } from "./messages.ts";

/** A player counts as this much further off, since friends crowd round the same giver, board or chest. */
const DEFERENCE = { faced: TILE / 2, beside: 2 * TALK_REACH };

/** With a foe this near, a slip of the finger must not open a menu. */
const FOE_REACH = 8 * TILE;

/** The players whom the talk key could greet. The lowest `rank` has the key. */
export function greetingsInReach(
  { objects, player, playerId }: { objects: readonly BodyView[]; player: Spot; playerId: number },
  { ahead, rules }: { ahead: Point; rules: Rules },
): { spot: Spot; label: string; request: FellowsRequest; rank: number }[] {
  const isFoeNear = objects.some((body) =>
    body.type === "creature" && body.act !== "dead" && body.act !== "hidden" &&
    isWithin(player, body, FOE_REACH) && breedOf(body, rules)?.tier !== 0
  );
  if (isFoeNear) return [];
  return objects.filter((body) => body.type === "hero")
    // One with no name is somebody's double.
    .filter((body) => body.id !== playerId && body.name && isWithin(player, body, TALK_REACH))
    .map((body) => ({
      spot: body,
      label: `Greet ${body.name}`,
      request: { kind: "fellows", to: "greet", name: body.name },
      rank: distance(ahead, body) +
        DEFERENCE[isFaced(body, { player, ahead }) ? "faced" : "beside"],
    }));
}
