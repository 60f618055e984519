import type { Breed } from "../../sim/action/creatures/mod.ts";
import type { Move } from "../../sim/action/kinds.ts";
import { moveTagged } from "../../sim/action/prowess.ts";
import type { Rules } from "../../sim/game/messages.ts";
import type { CreatureView } from "../../sim/game/protocol.ts";

/** The move that another body's tag names. */
export function seenMoveOf({ move }: { move: number }, rules: Rules): Move | undefined {
  return move === 0 ? undefined : rules.attacks.find(({ tag }) => tag === move);
}

/** The player's own move, which their weapon may have changed. */
export function ownMoveOf(hero: { move: number }, rules: Rules): Move | undefined {
  return moveTagged(hero.move, rules) ?? seenMoveOf(hero, rules);
}

export function breedOf({ breed }: CreatureView, rules: Rules): Breed | undefined {
  return rules.foes.find(({ tag }) => tag === breed);
}
