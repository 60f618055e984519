import { COUNTED, FULL_DIN, MOST_REPRIEVES, PULSE_BITS } from "../../action/weird/warp_state.ts";
import { between, uint } from "../../engine/mod.ts";

const count = between(0, COUNTED - 1), place = uint(24), health = uint(16);

/** A hero's `WarpState` on the wire. Only their own player is sent it. */
export const WARP_FIELDS = {
  take: count,
  pulse: uint(PULSE_BITS),
  din: between(0, FULL_DIN),
  markSpace: place,
  markX: place,
  markY: place,
  markHealth: health,
  jumps: count,
  leapt: count,
  reprieved: between(0, MOST_REPRIEVES),
  owed: health,
};
