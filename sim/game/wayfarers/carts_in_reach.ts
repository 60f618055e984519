import { distance, isWithin, type Point, type Spot, TILE } from "../../core/mod.ts";
import { CART_REACH } from "../bodies/wayfarers.ts";
import type { Request } from "../messages.ts";
import type { BodyView } from "../protocol.ts";

/** A cart is long, so the hero may be beside it and yet far from its middle. */
export function cartsInReach(
  { player, objects }: { player: Spot; objects: readonly BodyView[] },
  ahead: Point,
): { spot: Spot; label: string; request: Request; rank: number }[] {
  return objects.filter((body) => body.type === "cart" && isWithin(player, body, CART_REACH))
    .map((cart) => ({
      spot: cart,
      label: "Look over the load",
      request: { kind: "market", to: "browse", body: cart.id },
      rank: distance(ahead, cart) - TILE / 4,
    }));
}
