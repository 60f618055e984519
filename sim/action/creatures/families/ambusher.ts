import { facingTowards, isWithin, TILE } from "../../../core/mod.ts";
import { tryAttack } from "../attacks.ts";
import { begin, type Tactics } from "../creature.ts";
import { rouse } from "../moods.ts";
import { hasLine } from "../senses.ts";
import { circle, makeFor } from "../steering.ts";
import { hasTurn } from "../turns.ts";

const SPRINGING_REACH = 2.5 * TILE;

/** Its opening attack is open to it for this long after it has shown itself. */
const SURPRISE_TICKS = 45;

/** It passes for part of the land until someone is close. One who spots it gets the first blow. */
export const AMBUSHER: Tactics = {
  lurk(creature, around): void {
    if (!creature.isConcealed) return begin(creature, "burrow");
    const prey = creature.quarry.find((hero) =>
      hero.act !== "fallen" && isWithin(creature, hero, SPRINGING_REACH) &&
      hasLine(creature, hero, around.walls)
    );
    if (!prey) return;
    rouse(creature, prey, around);
    begin(creature, "emerge");
    creature.isConcealed = false;
    creature.facing = facingTowards(creature, prey);
    creature.knackTicks = SURPRISE_TICKS;
  },
  fight(creature, prey, around): void {
    const isSpringing = creature.knackTicks > 0 &&
      tryAttack(creature, prey, { around, among: ({ manner }) => manner === "sprung" });
    if (isSpringing || tryAttack(creature, prey, { around })) return;
    if (hasTurn(creature, prey, around)) makeFor(creature, prey, { gait: "run", around });
    else circle(creature, prey, { units: SPRINGING_REACH, gait: "stroll", around });
  },
};
