import { TICKS_PER_SECOND, TILE } from "../../../core/mod.ts";
import { tryAttack } from "../attacks.ts";
import { begin, type Tactics } from "../creature.ts";
import { intruderOn, rouse, stroll } from "../moods.ts";
import { circle, makeFor } from "../steering.ts";
import { hasTurn } from "../turns.ts";

/** From its burst, it stays up for this long. */
const SURFACED_TICKS = 3 * TICKS_PER_SECOND;

const LURKING_RING = 3 * TILE;

/** A mound that nothing can hurt runs its prey down and bursts. Then it is open, until it digs. */
export const BURROWER: Tactics = {
  lurk(creature, around): void {
    if (!creature.isConcealed) return begin(creature, "burrow");
    const intruder = intruderOn(creature, around);
    if (intruder) rouse(creature, intruder, around);
    else stroll(creature, around);
  },
  fight(creature, prey, around): void {
    if (!creature.isConcealed) {
      if (creature.knackTicks === 0) begin(creature, "burrow");
      else tryAttack(creature, prey, { around });
    } else if (!hasTurn(creature, prey, around)) {
      circle(creature, prey, { units: LURKING_RING, gait: "limp", around });
    } else if (!tryAttack(creature, prey, { around, among: ({ manner }) => manner === "sprung" })) {
      makeFor(creature, prey, { gait: "run", around });
    }
  },
  settle(creature): void {
    if (creature.isConcealed) creature.knackTicks = SURFACED_TICKS;
  },
};
