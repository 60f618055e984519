import type { Move } from "../../action/kinds.ts";
import { type Blow, blowOf } from "../../action/moves.ts";
import { centreOf, type Spot, tileOf } from "../../core/mod.ts";
import type { ArmedTrap } from "./messages.ts";

/** A trap is seen to be up for this long before it hurts, so that a close call goes the player's way. */
export const TRAP_GRACE_TICKS = 6;

/** Stands for a body in a trap's blow. No body has it. */
const NOBODY = 0;

type Timing = Pick<ArmedTrap, "periodTicks" | "phaseTicks" | "activeTicks">;

function tickOf({ periodTicks, phaseTicks }: Timing, time: number): number {
  return (Math.floor(time) + phaseTicks) % periodTicks;
}

/** `time` is the engine's, as the player's screen has it: so lag cannot make a trap early. */
export function isTrapUp(trap: Timing, time: number): boolean {
  return tickOf(trap, time) < trap.activeTicks;
}

/** The blow of the trap under a hero's middle, if there is one and it is up. Both sides ask this. */
export function trapBlowOn(
  hero: Spot,
  { traps, time, moves }: { traps: readonly ArmedTrap[]; time: number; moves: readonly Move[] },
): Blow | null {
  const x = tileOf(hero.x), y = tileOf(hero.y);
  const trap = traps.find(({ tile }) => tile[0] === x && tile[1] === y);
  if (!trap || !isTrapUp(trap, time) || tickOf(trap, time) < TRAP_GRACE_TICKS) return null;
  const move = moves.find(({ tag }) => tag === trap.move);
  return move
    ? blowOf({ ...centreOf(trap.tile, hero.space), id: NOBODY, facing: "south" }, move)
    : null;
}
