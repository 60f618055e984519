import { clamp, TILE } from "../../../core/mod.ts";
import { fitsAt } from "../../movement.ts";
import { tryAttack } from "../attacks.ts";
import { type Creature, isAtLiberty, type Surroundings, type Tactics } from "../creature.ts";
import { circle, makeFor } from "../steering.ts";
import { hasTurn } from "../turns.ts";

const WHEEL = 3.5 * TILE;

/** Pixels above the ground. All but `soaring` are within a sword's reach. */
const HEIGHTS = { soaring: 26, stooping: 12, hovering: 6, landed: 0 } as const;

/** It wheels beyond a sword's reach, over water and cliffs, and is open only when it dives. */
export const FLIER: Tactics = {
  fight(creature, prey, around): void {
    if (tryAttack(creature, prey, { around })) return;
    if (hasTurn(creature, prey, around)) makeFor(creature, prey, { gait: "limp", around });
    else circle(creature, prey, { units: WHEEL, gait: "run", around });
  },
  settle: perch,
};

/** Keeps one that flies, but fights as those on foot do, just off the ground. */
export function hover(creature: Creature): void {
  if (!creature.kind.isFlying) return;
  climbTo(creature, creature.act === "dead" ? HEIGHTS.landed : HEIGHTS.hovering);
}

/** Takes to the air when it is stirred, and comes down where it can stand. */
export function perch(creature: Creature, around: Surroundings): void {
  if (creature.kind.isFlying) climbTo(creature, heightOf(creature, around));
}

function heightOf(creature: Creature, { ground }: Surroundings): number {
  const { act, mood, moves: [move] } = creature;
  if (act === "windUp") return move?.missile ? HEIGHTS.soaring : HEIGHTS.stooping;
  if (act === "attack") return HEIGHTS.hovering;
  if (!isAtLiberty(creature)) return HEIGHTS.landed;
  const isPerched = mood === "calm" && (creature.lift === 0 && act !== "walk" ||
    fitsAt(creature, ground));
  return isPerched ? HEIGHTS.landed : HEIGHTS.soaring;
}

/** It drops twice as fast as it climbs. */
function climbTo(creature: Creature, pixels: number): void {
  creature.lift += clamp(pixels - creature.lift, -2, 1);
}
