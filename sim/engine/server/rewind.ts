import { blend, momentBetween } from "../blending.ts";
import type { Place, WorldObject } from "../protocol.ts";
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

  // A withheld object is drawn where it once was, which the index cannot find.
  const reach = outlook.withheld ? Infinity : Math.ceil(radius) + (next?.longestStep ?? 0);
  const count = frame.query(narrow(outlook, view.avatar, reach), view.avatar.id, history.found);
  const objects: WorldObject[] = [];
  for (const slot of history.found.subarray(0, count)) {
    const { life } = frame.looks[slot]!;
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

function narrow({ space, left, top, right, bottom }: Area, { x, y }: Place, reach: number): Area {
  // `| 0` keeps these small integers to the compiler, as the index's loop expects.
  return {
    space,
    left: Math.max(left, x - reach) | 0,
    top: Math.max(top, y - reach) | 0,
    right: Math.min(right, x + reach) | 0,
    bottom: Math.min(bottom, y + reach) | 0,
  };
}

function isWithin(object: Place, centre: Place, radius: number): boolean {
  const x = object.x - centre.x, y = object.y - centre.y;
  return object.space === centre.space && x * x + y * y <= radius * radius;
}
