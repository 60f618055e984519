import { uint } from "../../engine/mod.ts";

/** A hero's `WarpState` on the wire. Only their own player is sent it. */
export const WARP_FIELDS = {
  din: uint(10),
  recallTicks: uint(12),
  markSpace: uint(24),
  markX: uint(24),
  markY: uint(24),
  markHealth: uint(16),
};
