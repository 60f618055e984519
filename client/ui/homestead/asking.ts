import { bearingOf } from "../../../sim/core/bearings.ts";
import type { Spot, Tile } from "../../../sim/core/mod.ts";
import { tileOf } from "../../../sim/core/mod.ts";
import type { HomeRequest } from "../../../sim/game/homestead/messages.ts";
import type { Play } from "../play_state.ts";

type WithoutKind<Request> = Request extends unknown ? Omit<Request, "kind"> : never;

export function askAtHome(play: Play, errand: WithoutKind<HomeRequest>): void {
  play.ask({ kind: "home", ...errand });
}

/** Such as "12 paces north-east". */
export function wayTo([x, y]: Tile, from: Spot): string {
  const east = x - tileOf(from.x),
    south = y - tileOf(from.y),
    paces = Math.round(Math.hypot(east, south));
  const wind = bearingOf({ x: 0, y: 0 }, { x: east, y: south });
  return paces <= 1 ? `a pace ${wind}` : `${paces} paces ${wind}`;
}
