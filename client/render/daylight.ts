import { hourOf } from "../../sim/core/mod.ts";

type Light = readonly [red: number, green: number, blue: number];

const NOON: Light = [255, 255, 255];
const NIGHT: Light = [122, 138, 206];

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
  colour: number | null;
  /** From 0 by day to 1 at night. */
  darkness: number;
}

export const FULL_DAY: Daylight = { colour: null, darkness: 0 };

/** What the weather does to the light. Each is from 0 to 1. */
export interface Gloom {
  shade: number;
  /** Of lightning. */
  flash: number;
}

/** What the light is multiplied by under the blackest sky, at noon. */
const STORM: Light = [150, 162, 196];
/** Night is dark enough already, so cloud takes this much less from it. */
const NIGHTS_RELIEF = 0.7;
const FLASH_SHARE = 0.8;

/** As 0xRRGGBB. */
export function colourOf(light: readonly number[]): number {
  return light.reduce((colour, part) => colour * 256 + Math.round(part), 0);
}

function mix(from: Light, to: Light, share: number): Light {
  const part = (index: 0 | 1 | 2): number => from[index] + (to[index] - from[index]) * share;
  return [part(0), part(1), part(2)];
}

function darknessOf([red]: Light): number {
  return Math.min(1, (NOON[0] - red) / (NOON[0] - NIGHT[0]));
}

export function daylightAt(
  time: number,
  { shade, flash }: Gloom = { shade: 0, flash: 0 },
): Daylight {
  const hour = hourOf(time), next = DAY.findIndex(([from]) => from > hour);
  const [fromHour, from] = DAY[next - 1] ?? [0, NIGHT], [toHour, to] = DAY[next] ?? [24, NIGHT];
  if (from === NOON && to === NOON && shade === 0) return FULL_DAY;
  const sun = mix(from, to, (hour - fromHour) / (toHour - fromHour));
  const veil = mix(NOON, STORM, shade * (1 - NIGHTS_RELIEF * darknessOf(sun)));
  const under = (index: 0 | 1 | 2): number => sun[index] * veil[index] / NOON[index];
  const light = mix([under(0), under(1), under(2)], NOON, flash * FLASH_SHARE);
  // Lamps are lit early on a dark day, but not for a passing cloud.
  const darkness = Math.max(darknessOf(sun), shade * shade * darknessOf(light));
  return { colour: colourOf(light), darkness };
}
