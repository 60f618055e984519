import { distance, TILE } from "../../../core/mod.ts";
import { frontalityOf } from "../../blows.ts";
import { tryAttack } from "../attacks.ts";
import type { Creature, Quarry, Tactics } from "../creature.ts";
import { circle, makeFor } from "../steering.ts";
import { hasTurn, huntersOf } from "../turns.ts";

const RING = 3 * TILE;

/** A cosine: a flanker is in place once it is this far round from the one who holds the front. */
const FLANK = -0.2;

/** One that cannot get round gives up trying, and comes from where it is. */
const FLANKING_TICKS = 150;

/** One holds its prey's eye, while the rest run round to come from the sides and behind. */
export const PACK: Tactics = {
  fight(creature, prey, around): void {
    const [leader = creature] = huntersOf(prey, around);
    const isOutOfPlace = leader !== creature && togetherness(prey, [leader, creature]) > FLANK &&
      frontalityOf(creature, prey) > FLANK && creature.grievanceTicks === 0;
    if (!isOutOfPlace || distance(creature, prey) > 2 * RING) creature.knackTicks = FLANKING_TICKS;
    if (isOutOfPlace && creature.knackTicks > 0) {
      circle(creature, prey, { units: RING, gait: "run", around });
    } else if (!hasTurn(creature, prey, around)) {
      circle(creature, prey, { units: RING, gait: "prowl", around });
    } else if (!tryAttack(creature, prey, { around })) {
      makeFor(creature, prey, { gait: "run", around });
    }
  },
};

/** 1 for two who come at their prey from the same side, and -1 for two from opposite sides. */
function togetherness(prey: Quarry, [a, b]: [Creature, Creature]): number {
  const product = (a.x - prey.x) * (b.x - prey.x) + (a.y - prey.y) * (b.y - prey.y);
  return product / Math.max(1, distance(a, prey) * distance(b, prey));
}
