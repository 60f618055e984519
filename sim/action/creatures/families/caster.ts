import { centreOf, distance, TICKS_PER_SECOND, TILE, tileOf } from "../../../core/mod.ts";
import { fitsAt, isWayClear } from "../../movement.ts";
import { tryAttack } from "../attacks.ts";
import { begin, type Creature, type Surroundings, type Tactics } from "../creature.ts";
import { ACT_TICKS } from "../kinds.ts";
import { seekLine } from "./archer.ts";
import { hover } from "./flier.ts";

const TOO_NEAR = 2.25 * TILE;
const BLINK_TILES = { least: 4, most: 6 };
const BLINK_TRIES = 12;
const BLINK_REST_TICKS = 5 * TICKS_PER_SECOND;

/** It sends slow bolts and marks the ground, and blinks away from whoever gets close. */
export const CASTER: Tactics = {
  fight(creature, prey, around): void {
    if (distance(creature, prey) < TOO_NEAR && creature.knackTicks === 0) {
      creature.knackTicks = BLINK_REST_TICKS;
      begin(creature, "blink");
    } else if (!tryAttack(creature, prey, { around })) seekLine(creature, prey, around);
  },
  settle(creature, around): void {
    hover(creature);
    const isDue = creature.act === "blink" && creature.actTick === ACT_TICKS.blink - 1;
    if (isDue && creature.mood === "hunting") blink(creature, around);
  },
};

/** It goes only where its prey can follow in a straight line. */
export function blink(creature: Creature, around: Surroundings): void {
  const { prey, space } = creature, { random, ground } = around;
  const stray = (): number => random.between(-BLINK_TILES.most, BLINK_TILES.most);
  for (let tries = 0; prey && tries < BLINK_TRIES; tries++) {
    const spot = centreOf([tileOf(prey.x) + stray(), tileOf(prey.y) + stray()], space);
    const tiles = distance(prey, spot) / TILE;
    if (tiles < BLINK_TILES.least || tiles > BLINK_TILES.most || !fitsAt(spot, ground)) continue;
    if (!isWayClear(spot, prey, ground) || around.isBarred(creature, spot)) continue;
    return around.whisk(creature, spot);
  }
}
