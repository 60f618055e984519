import type { Gesture } from "../../../sim/folk/gear.ts";

export const BOSS_FRAMES = {
  idle: 2,
  walk: 4,
  roar: 3,
  windUp: 4,
  attack: 2,
  recover: 2,
  hurt: 1,
  stagger: 2,
  sink: 3,
  mound: 2,
  death: 7,
} as const;
export type BossPose = keyof typeof BOSS_FRAMES;

export interface BossPosed {
  pose: BossPose;
  frame: number;
  /** Of the move, in the poses that have one. */
  gesture?: Gesture;
  /** It is past its first phase. */
  isChanged: boolean;
  isGuarding?: boolean;
}
