import type { Point, Spot } from "../../core/mod.ts";
import type { Area } from "../../land/area.ts";

export interface Chamber extends Area {
  space: number;
}

/** Something that comes round once in every `periodTicks`, and takes up the last `spanTicks` of them. */
export interface Cycle {
  periodTicks: number;
  spanTicks: number;
}

/** What the weird does to a hero's own tick. It is part of their rules, and so is predicted. */
export interface Warp {
  /** Differs from one stage to the next, so that both sides start a stage on the same tick. */
  take: number;
  /** Of their walking speed. */
  pacePercent?: number;
  /** Units a tick. One that is not `isSlick` moves only a hero who is walking. */
  slope?: Point & { isSlick: boolean };
  /** Whoever leaves the room facing forwards is back where they came into it. */
  loop?: { room: Chamber; back: Spot };
  /** Each noise adds so much to the `din`, and the walls come in by that share of the way. */
  walls?: { room: Chamber; dinPerNoise: number; isSolid: boolean };
  /** As each span ends, the hero is put back as they were when it began. */
  recall?: Cycle;
  /** The hero is carried to a spot, once for each `count`. */
  leap?: { count: number; to: Spot };
  /** While the hero is in it, no blow reaches them and none of theirs lands. */
  refuge?: Chamber;
  /** So many blows that would fell the hero are borne by somebody else. */
  reprieves?: number;
  /** Wounds are only chalked up, and are felt as each period ends. */
  slate?: { periodTicks: number };
  /** A swing that is begun as a period ends is mighty. If `isStrict`, any other touches nothing. */
  beat?: { periodTicks: number; isStrict: boolean };
  /** During each span, a hero who stirs is wounded. */
  gaze?: Cycle & { damage: number };
  /** During each span, the hero's eyes are shut. */
  blink?: Cycle;
  /** Stamina is bought back at once, at this percentage in health, and rest mends. */
  bloodPercent?: number;
}

/** What warps remember from tick to tick. It is all zero for a hero who is under none. */
export interface WarpState {
  take: number;
  /** The ticks that the stage has run for, if anything in it has a period. */
  pulse: number;
  din: number;
  /** Where and how the hero is to be put back. With no health, there is no mark. */
  markSpace: number;
  markX: number;
  markY: number;
  markHealth: number;
  /** Counts round each time that a warp has moved the hero at a stroke. */
  jumps: number;
  /** The `count` of the last leap that was called for. */
  leapt: number;
  reprieved: number;
  /** The wounds that are on the slate. */
  owed: number;
}

/** `take`, `jumps` and `leapt` are each less than this. */
export const COUNTED = 256;
export const PULSE_BITS = 20;
export const FULL_DIN = 1000;
export const MOST_REPRIEVES = 5;

export const NO_MARK = { markSpace: 0, markX: 0, markY: 0, markHealth: 0 } as const;
export const UNWARPED: Readonly<WarpState> = {
  take: 0,
  pulse: 0,
  din: 0,
  ...NO_MARK,
  jumps: 0,
  leapt: 0,
  reprieved: 0,
  owed: 0,
};

/** The next of a count that goes round and is never 0, which stands for none. */
export function countAfter(count: number): number {
  return count % (COUNTED - 1) + 1;
}

/** Ticks until a cycle's span begins. During the span, it is 0 or less. */
export function ticksToSpan(pulse: number, { periodTicks, spanTicks }: Cycle): number {
  return periodTicks - spanTicks - pulse % periodTicks;
}
