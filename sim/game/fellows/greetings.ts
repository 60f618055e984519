import { distance, isWithin, type Point, type Spot, TILE } from "../../core/mod.ts";
import { type BodyView, TALK_REACH } from "../protocol.ts";
import type { FellowsRequest } from "./messages.ts";

/** A player counts as this much further off, so that none can shut a villager out by standing there. */
const DEFERENCE = 0.75 * TILE;

/** The players whom the talk key could greet. The lowest `rank` has the key. */
export function greetingsInReach(
  { objects, player, playerId }: { objects: readonly BodyView[]; player: Spot; playerId: number },
  ahead: Point,
): { spot: Spot; label: string; request: FellowsRequest; rank: number }[] {
  return objects.filter((body) => body.type === "hero")
    .filter((body) => body.id !== playerId && isWithin(player, body, TALK_REACH))
    .map((body) => ({
      spot: body,
      label: `Greet ${body.name}`,
      request: { kind: "fellows", to: "greet", name: body.name },
      rank: distance(ahead, body) + DEFERENCE,
    }));
}
