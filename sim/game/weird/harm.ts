import { resolveBlow } from "../../action/blows.ts";
import type { Move } from "../../action/kinds.ts";
import { type Blow, blowOf } from "../../action/moves.ts";
import { PIXEL, type Spot, TILE } from "../../core/mod.ts";
import type { CreatureBody } from "../wilds.ts";
import type { Haunt } from "./twist.ts";

/** No body has this id. */
const NOBODY = 0;

/** A blow that the place itself makes, on whatever stands at a spot. Nothing blocks it. */
export function blowAt({ body, rulebook }: Haunt, at: Spot, damage: number): Blow {
  const move: Move = {
    ...rulebook.rulesOf(body).roll,
    damage,
    activeTicks: 1,
    poise: damage,
    critical: 1,
    isBlockable: false,
    isParryable: false,
    shape: "ring",
    reachPixels: TILE / PIXEL / 2,
    knockbackPixels: 0,
  };
  return blowOf({ ...at, id: NOBODY, facing: "south" }, move);
}

/** Lands a blow that no hero's hand made. A kill is the haunted hero's. Says whether it hurt. */
export function strike(haunt: Haunt, creature: CreatureBody, blow: Blow): boolean {
  const outcome = resolveBlow(blow, creature, creature.kind.defence);
  if (!outcome) return false;
  haunt.wilds.hurt(creature, outcome, haunt.body);
  haunt.fights.credit(haunt.body, creature);
  return outcome.damage > 0;
}
