import { distance, stepTowards, TILE } from "../../../core/mod.ts";
import { noteImpact, SLAM_DAMAGE } from "../../fighter.ts";
import { fitsAt } from "../../movement.ts";
import { tryAttack } from "../attacks.ts";
import { begin, type Creature, type Surroundings, type Tactics } from "../creature.ts";
import { circle, makeFor, retreat } from "../steering.ts";
import { hasTurn } from "../turns.ts";

const RUN_UP = 4 * TILE;

/** It backs off for a run, and then rushes in a straight line that it cannot leave. */
export const CHARGER: Tactics = {
  rushes: true,
  fight(creature, prey, around): void {
    if (tryAttack(creature, prey, { around })) return;
    if (hasTurn(creature, prey, around)) makeFor(creature, prey, { gait: "prowl", around });
    else if (distance(creature, prey) < RUN_UP) retreat(creature, prey, { gait: "limp", around });
    else circle(creature, prey, { units: RUN_UP, gait: "stroll", around });
  },
};

/** Ends a rush that something has stopped. A wall dazes it, but at a bank it only pulls up. */
export function crash(creature: Creature, { walls }: Surroundings): void {
  const { space, x, y, drift } = creature, on = stepTowards({ x: 0, y: 0 }, drift, TILE / 4);
  if (fitsAt({ space, x: x + on.x, y: y + on.y }, walls)) return begin(creature, "recover");
  begin(creature, "stagger");
  creature.health = Math.max(1, creature.health - SLAM_DAMAGE);
  noteImpact(creature, "slam");
}
