import { OVERWORLD, type Spot, TILE } from "../core/mod.ts";
import { SIDES } from "./protocol.ts";
import type { Wilds } from "./wilds.ts";

const HUNTED_REACH = 16 * TILE;

/** By some beast, outdoors. */
export function isHunted({ wilds }: { wilds: Wilds }, body: Spot): boolean {
  return body.space === OVERWORLD && wilds.creaturesNear(body, HUNTED_REACH)
    .some(({ side, guise, mood }) => side === SIDES.wild && guise === 0 && mood === "hunting");
}
