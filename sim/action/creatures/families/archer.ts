import { distance, TILE } from "../../../core/mod.ts";
import { isRanged, tryAttack } from "../attacks.ts";
import type { Creature, Quarry, Surroundings, Tactics } from "../creature.ts";
import { ACT_TICKS } from "../kinds.ts";
import { hasLine } from "../senses.ts";
import { circle, makeFor, retreat } from "../steering.ts";

const TOO_NEAR = 3.5 * TILE;
const BOWSHOT = 5.5 * TILE;

/** It gives ground for no longer than this before it stands and shoots. */
const BACKING_TICKS = 70;

/** It keeps its distance, and moves until it has a line of fire. */
export const ARCHER: Tactics = {
  fight(creature, prey, around): void {
    const isPressed = distance(creature, prey) < TOO_NEAR;
    if (!isPressed || creature.moodTicks <= ACT_TICKS.notice + 1) {
      creature.knackTicks = BACKING_TICKS;
    }
    const backsOff = isPressed && (creature.knackTicks > 0 || creature.waryTicks > 0) &&
      hasLine(creature, prey, around.walls);
    if (tryAttack(creature, prey, { around, among: (attack) => !isRanged(attack) })) return;
    if (backsOff && retreat(creature, prey, { gait: "run", around })) return;
    if (!tryAttack(creature, prey, { around })) seekLine(creature, prey, around);
  },
};

/** Comes on until its prey is in range and in the open, and from there only shifts its ground. */
export function seekLine(creature: Creature, prey: Quarry, around: Surroundings): void {
  const apart = distance(creature, prey);
  if (apart > BOWSHOT + TILE / 2 || !hasLine(creature, prey, around.walls)) {
    makeFor(creature, prey, { gait: "run", around });
  } else if (creature.waryTicks === 0) creature.path = [];
  else circle(creature, prey, { units: BOWSHOT, gait: "stroll", around });
}
