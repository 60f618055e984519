import { isWithin, type Spot, TICKS_PER_SECOND, TILE } from "../../../sim/core/mod.ts";
import { isAtPeaceWith } from "../../../sim/game/foresight.ts";
import type { Rules } from "../../../sim/game/messages.ts";
import type { BodyView, CreatureView } from "../../../sim/game/protocol.ts";

const REACH = 7 * TILE;
const HOSTILE: readonly CreatureView["act"][] = ["stance", "windUp", "attack", "recover", "roar"];

/** A foe that circles between its attacks is still a foe. */
const LINGER_TICKS = 3 * TICKS_PER_SECOND;

/** Whether the hero is in a fight, during which prompts and stories keep out of the way. */
export class Peril {
  #threatenedAt = -Infinity;

  judge(
    bodies: readonly BodyView[],
    { hero, rules, tick }: { hero: Spot; rules: Rules; tick: number },
  ): boolean {
    const isThreat = (body: BodyView): boolean =>
      body.type === "creature" && HOSTILE.includes(body.act) && !isAtPeaceWith(body, rules) &&
      isWithin(body, hero, REACH);
    if (bodies.some(isThreat)) this.#threatenedAt = tick;
    // A server that has started again counts its ticks afresh.
    return Math.abs(tick - this.#threatenedAt) < LINGER_TICKS;
  }
}
