import { TILE } from "../../../core/mod.ts";
import { tryAttack } from "../attacks.ts";
import type { Tactics } from "../creature.ts";
import { circle, makeFor } from "../steering.ts";
import { hasTurn } from "../turns.ts";
import { hover } from "./flier.ts";

const CLOUD = { least: 1.25 * TILE, most: 2.5 * TILE };
const VEERING_CHANCE = 0.25;

/** Many and frail, they seethe close round their prey and dart in by twos: work for a spin. */
export const SWARM: Tactics = {
  settle: hover,
  fight(creature, prey, around): void {
    const { random } = around;
    if (tryAttack(creature, prey, { around })) return;
    if (hasTurn(creature, prey, around)) return makeFor(creature, prey, { gait: "run", around });
    if (random.chance(VEERING_CHANCE)) creature.hand = creature.hand === 1 ? -1 : 1;
    circle(creature, prey, { units: random.within(CLOUD), gait: "limp", around });
  },
};
