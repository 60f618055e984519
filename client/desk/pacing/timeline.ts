// Where things go along the chart's axis of time. All times are seconds of a player's own play.
import type { Decision, Plot } from "../../../sim/story/destiny/plots.ts";

const MINUTE = 60, HOUR = 3600;
/** A newcomer's two samples would otherwise be stretched across the whole chart. */
const LEAST_SECONDS = 5 * MINUTE;
const TICK_MINUTES = [1, 2, 5, 10, 15, 30, 60];
const LEAST_TICK_PX = 56;

export const SPANS = [
  { label: "15 minutes", seconds: 15 * MINUTE },
  { label: "1 hour", seconds: HOUR },
  { label: "4 hours", seconds: 4 * HOUR },
  { label: "All", seconds: Infinity },
] as const;

export interface Stretch {
  from: number;
  to: number;
}

/** A decision with an id that lasts while older ones are dropped from the front of the list. */
export interface Entry extends Decision {
  id: string;
}

export function entriesOf(decisions: readonly Decision[]): Entry[] {
  return decisions.map((decision, place) => {
    const first = decisions.findIndex(({ at }) => at === decision.at);
    return { ...decision, id: `${decision.at}-${place - first}` };
  });
}

/** The last `seconds` of what is kept. Decisions may go further back than samples. */
export function stretchOf({ samples, decisions, playedSeconds }: Plot, seconds: number): Stretch {
  const first = Math.min(samples[0]?.[0] ?? playedSeconds, decisions[0]?.at ?? playedSeconds);
  const from = Math.max(first, playedSeconds - seconds);
  return { from, to: Math.max(playedSeconds, from + LEAST_SECONDS) };
}

/** Round minutes, as many as have room for their labels. */
export function ticksIn({ from, to }: Stretch, widthPx: number): number[] {
  const least = (to - from) / MINUTE * LEAST_TICK_PX / widthPx;
  const step = MINUTE * (TICK_MINUTES.find((each) => each >= least) ?? Math.ceil(least / 60) * 60);
  const first = Math.ceil(from / step), count = Math.floor(to / step) - first + 1;
  return Array.from({ length: count }, (_, place) => (first + place) * step);
}

/** Moves rising places apart until none hides another, keeping their order and their bounds. */
export function spreadOut(
  places: readonly number[],
  { gap, from, to }: Stretch & { gap: number },
): number[] {
  const step = Math.min(gap, (to - from) / places.length);
  let last = -Infinity, next = to + step;
  return places.map((place) => last = Math.max(place, last + step)).reverse()
    .map((place) => next = Math.min(place, next - step)).reverse();
}

/** Minutes and seconds, such as `125:30`, to match an axis that counts minutes. */
export function clockOf(seconds: number): string {
  return `${Math.floor(seconds / MINUTE)}:${String(seconds % MINUTE).padStart(2, "0")}`;
}
