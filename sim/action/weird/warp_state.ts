import type { Point, Spot } from "../../core/mod.ts";
import type { Area } from "../../land/area.ts";

export interface Chamber extends Area {
  space: number;
}

/** What the weird does to how a hero moves. It is part of their rules, and so is predicted. */
export interface Warp {
  /** Of their walking speed. */
  pacePercent?: number;
  /** Units a tick. */
  slope?: Point;
  /** Whoever leaves the room facing forwards is back where they came into it. */
  loop?: { room: Chamber; back: Spot };
  /** Each noise adds so much to the `din`, and the walls come in by that share of the way. */
  walls?: { room: Chamber; dinPerNoise: number };
  /** Once in every `periodTicks`, the hero is put back as they were `spanTicks` before. */
  recall?: { periodTicks: number; spanTicks: number };
}

/** What warps remember from tick to tick. It is all zero for a hero who is under none. */
export interface WarpState {
  din: number;
  recallTicks: number;
  /** Where and how the hero is to be put back. With no health, there is no mark. */
  markSpace: number;
  markX: number;
  markY: number;
  markHealth: number;
}

export const FULL_DIN = 1000;
export const MOST_RECALL_SECONDS = 30;

export const NO_MARK = { markSpace: 0, markX: 0, markY: 0, markHealth: 0 } as const;
export const UNWARPED: Readonly<WarpState> = { din: 0, recallTicks: 0, ...NO_MARK };
