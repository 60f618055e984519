import { distance, facingTowards, TILE } from "../../../core/mod.ts";
import { frontalityOf } from "../../blows.ts";
import { tryAttack } from "../attacks.ts";
import { isAtLiberty, type Tactics } from "../creature.ts";
import { makeFor } from "../steering.ts";
import { hasTurn } from "../turns.ts";

/** It takes this long to bring its shield round: time enough to get a blow in at its side. */
const TURNING_TICKS = 40;

/** A cosine: beyond this, its prey is no longer before it. */
const SQUARELY = 0.65;

const SHIELD_WALL = 2 * TILE;

/** Its arm gets its strength back, a point a tick, once it has been left alone this long. */
const BREATHER_TICKS = 120;

/** It comes on behind a shield that stops all from the front, and is slow to turn. */
export const SHIELD_BEARER: Tactics = {
  holdsFacing: true,
  fight(creature, prey, around): void {
    const apart = distance(creature, prey), isBefore = frontalityOf(prey, creature) >= SQUARELY;
    if (!isBefore && apart < 2 * SHIELD_WALL && creature.knackTicks > 0) creature.path = [];
    else {
      creature.facing = facingTowards(creature, prey);
      creature.knackTicks = TURNING_TICKS;
      if (tryAttack(creature, prey, { around })) return;
      const isNearEnough = apart < (hasTurn(creature, prey, around) ? TILE / 2 : SHIELD_WALL);
      if (isNearEnough) creature.path = [];
      else makeFor(creature, prey, { gait: "run", around });
    }
  },
  settle(creature): void {
    const isRested = creature.unhurtTicks > BREATHER_TICKS && isAtLiberty(creature);
    if (isRested && creature.stamina < creature.kind.stamina) creature.stamina++;
  },
};
