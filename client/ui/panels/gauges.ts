import type { NetworkSample } from "../play_state.ts";

export interface Gauge {
  label: string;
  measure: keyof NetworkSample;
  /** The least value at the top of its graph, so that a calm link looks calm. */
  leastTop: number;
  /** The current value, from the measure's samples, oldest first. */
  read(values: number[]): string;
}

const SAMPLES_PER_SECOND = 10;

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
const inMs = (values: number[]): string => `${Math.round(values.at(-1) ?? 0)} ms`;

/** Messages come in bursts, so one sample alone would flicker. */
function inKilobytes(values: number[]): string {
  const lastSecond = values.slice(-SAMPLES_PER_SECOND);
  return `${(sum(lastSecond) / Math.max(1, lastSecond.length) / 1000).toFixed(1)} kB/s`;
}

export const GAUGES: readonly Gauge[] = [
  { label: "Round trip", measure: "roundTripMs", leastTop: 100, read: inMs },
  { label: "Jitter", measure: "jitterMs", leastTop: 20, read: inMs },
  { label: "In", measure: "bytesInPerSecond", leastTop: 2000, read: inKilobytes },
  { label: "Out", measure: "bytesOutPerSecond", leastTop: 1000, read: inKilobytes },
  {
    label: "Corrections",
    measure: "corrections",
    leastTop: 2,
    read: (values) => `${sum(values.slice(-SAMPLES_PER_SECOND))}/s`,
  },
  {
    label: "Input buffer",
    measure: "inputBufferTicks",
    leastTop: 6,
    read: (values) => `${Math.round(values.at(-1) ?? 0)} ticks`,
  },
  { label: "Snapshot buffer", measure: "snapshotBufferMs", leastTop: 150, read: inMs },
];

/** Whole heights up to `height`. Anything above zero shows, and a dry buffer does not. */
export function barsOf(
  values: number[],
  { leastTop, height, samplesPerBar }: { leastTop: number; height: number; samplesPerBar: number },
): number[] {
  const top = Math.max(leastTop, ...values);
  return Array.from({ length: Math.ceil(values.length / samplesPerBar) }, (_, bar) => {
    const peak = Math.max(0, ...values.slice(bar * samplesPerBar, (bar + 1) * samplesPerBar));
    return Math.ceil(peak / top * height);
  });
}
