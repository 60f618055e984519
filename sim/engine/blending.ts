import type { Moment, Place, WorldObject } from "./protocol.ts";
import type { Kind } from "./schema.ts";

/** The stock interpolation: the position blends, to whole units, and the rest is as it was. */
export function slide<T extends Place>(from: T, to: T, { share }: Moment): T {
  if (from.x === to.x && from.y === to.y) return from;
  const x = Math.round(from.x + (to.x - from.x) * share);
  const y = Math.round(from.y + (to.y - from.y) * share);
  return { ...from, x, y };
}

/** The stock extrapolation: it goes on as it was going. */
export function coast<T extends Place>(last: T, before: T, { share, spanTicks }: Moment): T {
  return slide(last, before, { share: -share, spanTicks });
}

/** Drawing and rewinding both go through here, so that they cannot disagree. */
export function blend(
  { type }: Kind,
  { from, to }: { from: WorldObject; to: WorldObject },
  at: Moment,
): WorldObject {
  if (type.interpolate) return type.interpolate(from, to, at);
  return at.share < 0.5 ? from : to;
}

export function momentBetween(from: number, to: number, time: number): Moment {
  return { share: Math.max(0, time - from) / (to - from), spanTicks: to - from };
}
