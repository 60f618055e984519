import { TICKS_PER_SECOND } from "../../../core/mod.ts";
import type { Creature, Reign } from "../creature.ts";
import type { BossPhase } from "../kinds.ts";

export interface Boss extends Creature {
  reign: Reign;
}

/** From the start of a reel. */
export const STEADY_TICKS = 7 * TICKS_PER_SECOND;

export function freshReign(): Reign {
  return {
    deck: [],
    thwartedTicks: 0,
    steadyTicks: 0,
    assailants: [],
    sniper: null,
    grudgeTicks: 0,
    helpers: [],
    recallTicks: 0,
    shieldFacing: "south",
    turningTicks: 0,
  };
}

export function bossOf(creature: Creature): Boss {
  creature.reign ??= freshReign();
  return creature as Boss;
}

export function phaseNow({ kind, phase }: Creature): BossPhase {
  const now = kind.phases[phase];
  if (!now) throw new RangeError(`The ${kind.id} has no phase ${phase + 1}.`);
  return now;
}
