import { colourOf, type Daylight, daylightAt, FULL_DAY } from "./daylight.ts";

/** What a room is multiplied by in the dead of night, beyond the reach of its fire. */
const EMBERS = [172, 150, 170];

/** A room dims with the sky, but less, and keeps the warmth of its hearth. */
export function lamplightAt(time: number): Daylight {
  const { darkness } = daylightAt(time);
  if (darkness === 0) return FULL_DAY;
  const light = EMBERS.map((least) => Math.round(255 - (255 - least) * darkness));
  return { colour: colourOf(light), darkness };
}
