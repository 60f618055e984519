import { HEART } from "../../folk/harm.ts";
import { relieve } from "../fighter.ts";
import type { Terrain } from "../terrain.ts";
import { keepFooting } from "../tools/hazards.ts";
import { PLUNGE_TICKS } from "../tools/transit.ts";
import { begin, type Creature, setMood, type Surroundings } from "./creature.ts";
import { ACT_TICKS } from "./kinds.ts";
import { stepCreature } from "./step.ts";

/** A fall takes this much, or this share of a greater creature's whole health. */
export const FALL_HARM = { least: 5 * HEART, share: 1 / 3 } as const;

/**
 * `stepCreature`, in a land with water and pits in it. Says whether a fall has just killed the
 * creature, which then lies on the bank that it was thrown from.
 */
export function stepAmongHazards(
  creature: Creature,
  { around, terrain }: { around: Surroundings; terrain: Terrain },
): boolean {
  if (creature.bank) return sink(creature, around);
  const { x, y } = creature, canFall = creature.pushTicks > 0 && !creature.kind.isFlying;
  stepCreature(creature, around);
  const plunge = canFall && keepFooting(creature, { before: { x, y }, terrain });
  if (!plunge) return false;
  creature.transit = plunge.hazard;
  creature.bank = { space: creature.space, ...plunge.bank };
  creature.posture = "beyond";
  begin(creature, "hurt");
  if (plunge.hazard === "water") relieve(creature, "burning");
  return false;
}

function sink(creature: Creature, around: Surroundings): boolean {
  const { bank, kind, transit } = creature, wasAlive = creature.health > 0;
  if (!bank || ++creature.actTick < PLUNGE_TICKS) return false;
  const harm = Math.max(FALL_HARM.least, Math.round(kind.health * FALL_HARM.share));
  if (transit === "pit" || !kind.isSwimming) creature.health = Math.max(0, creature.health - harm);
  around.whisk(creature, bank);
  creature.bank = null;
  creature.transit = "none";
  creature.pushTicks = 0;
  if (creature.health > 0) {
    begin(creature, "stagger");
    return false;
  }
  setMood(creature, "gone");
  begin(creature, "dead");
  // It is never seen again.
  creature.actTick = ACT_TICKS.dead;
  return wasAlive;
}
