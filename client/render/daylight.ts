import { hourOf } from "../../sim/core/mod.ts";

type Light = readonly [red: number, green: number, blue: number];

const NOON: Light = [255, 255, 255];
const NIGHT: Light = [104, 116, 178];

/** The colour of the light through the day, by the hour. */
const DAY: readonly (readonly [number, Light])[] = [
  [0, NIGHT],
  [4.5, NIGHT],
  [6, [246, 208, 196]],
  [7.5, NOON],
  [18, NOON],
  [19.75, [255, 198, 156]],
  [21.25, NIGHT],
  [24, NIGHT],
];

export interface Daylight {
  /** What the picture is multiplied by, or null in full day. */
  colour: string | null;
  /** From 0 by day to 1 at night. */
  darkness: number;
}

export const FULL_DAY: Daylight = { colour: null, darkness: 0 };

export function daylightAt(time: number): Daylight {
  const hour = hourOf(time), next = DAY.findIndex(([from]) => from > hour);
  const [fromHour, from] = DAY[next - 1] ?? [0, NIGHT], [toHour, to] = DAY[next] ?? [24, NIGHT];
  if (from === NOON && to === NOON) return FULL_DAY;
  const share = (hour - fromHour) / (toHour - fromHour);
  const light = from.map((part, index) => Math.round(part + ((to[index] ?? 0) - part) * share));
  const darkness = (NOON[0] - (light[0] ?? 0)) / (NOON[0] - NIGHT[0]);
  return { colour: `rgb(${light.join()})`, darkness };
}
