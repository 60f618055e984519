import type { Creature, Quarry, Surroundings } from "./creature.ts";
import { SHORTEST_TELL_TICKS, TIERS } from "./kinds.ts";

const MOST_AT_ONCE = 2;

/** Those who hunt a hero now, in the order in which they joined the fray. */
export function huntersOf(prey: Quarry, { frays }: Surroundings): readonly Creature[] {
  const listed = frays.get(prey) ?? [];
  const isHunting = (each: Creature): boolean => each.prey === prey && each.mood === "hunting";
  if (listed.every(isHunting)) return listed;
  const hunters = listed.filter(isHunting);
  frays.set(prey, hunters);
  return hunters;
}

export function joinFray(creature: Creature, prey: Quarry, around: Surroundings): void {
  const hunters = huntersOf(prey, around);
  if (!hunters.includes(creature)) around.frays.set(prey, [...hunters, creature]);
}

/**
 * Whether a creature may begin an attack. Two attack a hero at most, and their tells never begin
 * together. The foes of the first hour, and duellists, come one at a time.
 */
export function hasTurn(creature: Creature, prey: Quarry, around: Surroundings): boolean {
  if (creature.waryTicks > 0) return false;
  let attackers = 0;
  for (const other of huntersOf(prey, around)) {
    if (other === creature || !isAttacking(other)) continue;
    const isFresh = other.act === "windUp" && other.actTick < SHORTEST_TELL_TICKS;
    if (isFresh || comesAlone(other) || comesAlone(creature)) return false;
    attackers++;
  }
  return attackers < MOST_AT_ONCE;
}

function isAttacking({ act }: Creature): boolean {
  return act === "stance" || act === "windUp" || act === "attack";
}

function comesAlone({ kind: { tier, family } }: Creature): boolean {
  return family === "duellist" || tier === TIERS.firstHour && family !== "swarm";
}
