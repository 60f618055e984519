import { blend, momentBetween } from "../blending.ts";
import { MAX_COORDINATE, type Place, type WorldObject } from "../protocol.ts";
import type { Frame } from "./frame.ts";
import { type Area, contains } from "./grid.ts";
import type { History } from "./history.ts";
import type { View } from "./view.ts";

/** Rebuilds what a client drew at a time, from the frames that it was sent. */
export function rewind(
  history: History,
  view: View,
  { time, radius }: { time: number; radius: number },
): WorldObject[] {
  const oldest = Math.max(view.firstSerial, history.newest.serial - history.depth + 1);
  if (view.lastSerial < oldest) return [];
  let serial = view.lastSerial;
  while (serial > oldest && history.frame(serial).time > time) serial--;
  const frame = history.frame(serial), outlook = view.outlook(serial);
  const next = serial < view.lastSerial && frame.time < time ? history.frame(serial + 1) : null;
  const at = next && momentBetween(frame.time, next.time, time);

  // Only the newest frame is indexed, so the search allows for how far things have gone since.
  let drift = 0;
  for (let later = history.newest.serial; later > serial; later--) {
    drift += history.frame(later).longestStep;
  }
  // A withheld object is drawn where it once was, which may be anywhere in the view.
  const reach = outlook.withheld ? Infinity : Math.ceil(radius);
  const area = searchArea(outlook, view.avatar, { reach, drift });
  const objects: WorldObject[] = [],
    { x, y } = view.avatar,
    bound = reach + (next?.longestStep ?? 0);
  for (const slot of history.lookout.within(area, view.avatar.id)) {
    // Making the object costs far more than seeing that it was nowhere near.
    if (Math.abs(frame.xs[slot]! - x) > bound || Math.abs(frame.ys[slot]! - y) > bound) continue;
    const { life } = history.newest.looks[slot]!;
    if (frame.looks[slot]?.life !== life) continue;
    const from = life.ended ? null : shownIn(frame, slot, view);
    if (!from || life.object.space !== from.space) continue;
    const to = next && shownIn(next, slot, view);
    const object = to && at ? blend(life.kind, { from, to }, at) : from;
    if (isWithin(object, view.avatar, radius)) objects.push(object);
  }
  return objects;
}

function shownIn(frame: Frame, slot: number, view: View): WorldObject | null {
  const outlook = view.outlook(frame.serial);
  const withheld = outlook.withheld?.get(slot);
  if (withheld) return withheld.shown;
  return contains(outlook, frame, slot) ? frame.objectIn(slot) : null;
}

function searchArea(
  { space, left, top, right, bottom }: Area,
  { x, y }: Place,
  { reach, drift }: { reach: number; drift: number },
): Area {
  // `| 0` keeps these small integers to the compiler, as the index's loop expects.
  const margin = Math.min(drift, MAX_COORDINATE);
  return {
    space,
    left: (Math.max(left, x - reach) - margin) | 0,
    top: (Math.max(top, y - reach) - margin) | 0,
    right: (Math.min(right, x + reach) + margin) | 0,
    bottom: (Math.min(bottom, y + reach) + margin) | 0,
  };
}

function isWithin(object: Place, centre: Place, radius: number): boolean {
  const x = object.x - centre.x, y = object.y - centre.y;
  return object.space === centre.space && x * x + y * y <= radius * radius;
}
