import { resolveBlow } from "../../action/blows.ts";
import type { Move } from "../../action/kinds.ts";
import { type Blow, blowOf } from "../../action/moves.ts";
import { bearable } from "../../action/weird/wounds.ts";
import { PIXEL, type Spot, TILE } from "../../core/mod.ts";
import type { CreatureBody } from "../wilds.ts";
import type { Haunt } from "./twist.ts";

/** No body has this id. */
const NOBODY = 0;

/** Further than a hero can go before their screen shows the blow, so that only a roll avoids it. */
const REACH_PIXELS = 4 * TILE / PIXEL;

/** What a weird deals out to creatures, it deals out to the player this share of. */
export const OWN_SHARE = 1 / 4;

/** Creatures that a weird has made. */
export const conjured = new WeakSet<CreatureBody>();

/** One of the world's people who has taken up arms. The weird leaves them alone. */
export function isPerson(creature: CreatureBody): boolean {
  return creature.guise !== 0 && !conjured.has(creature);
}

/** A blow that the place itself makes. Nothing blocks it, and it makes nobody flinch. */
function blowAt({ body, rulebook }: Haunt, { space, x, y }: Spot, damage: number): Blow {
  const move: Move = {
    ...rulebook.rulesOf(body).roll,
    damage,
    activeTicks: 1,
    poise: 0,
    critical: 1,
    isBlockable: false,
    isParryable: false,
    shape: "ring",
    reachPixels: REACH_PIXELS,
    knockbackPixels: 0,
  };
  return blowOf({ space, x, y, id: NOBODY, facing: "south" }, move);
}

/** Lands a blow that no hero's hand made. A kill is the haunted hero's. Says whether it hurt. */
export function strike(haunt: Haunt, creature: CreatureBody, harm: Blow | number): boolean {
  const blow = typeof harm === "number" ? blowAt(haunt, creature, Math.ceil(harm)) : harm;
  const outcome = !isPerson(creature) && resolveBlow(blow, creature, creature.kind.defence);
  if (!outcome || outcome.damage === 0) return false;
  haunt.wilds.hurt(creature, outcome, haunt.body);
  haunt.fights.credit(haunt.body, creature);
  return true;
}

/** Wounds the haunted hero, as their screen shows it. What is only carried never does. */
export function afflict(haunt: Haunt, harm: number): void {
  const { body, rulebook, fights } = haunt;
  const damage = haunt.isCarried ? 0 : bearable(body, Math.ceil(harm), rulebook.rulesOf(body));
  if (damage === 0) return;
  fights.announce(body, { blow: { ...blowAt(haunt, body, damage), spares: true }, creature: null });
}
