import { isStirring } from "../../../action/weird/wounds.ts";
import { TICKS_PER_SECOND } from "../../../core/mod.ts";
import type { CreatureBody } from "../../wilds.ts";
import type { Grip, Haunt } from "../twist.ts";

/** Time passes for creatures only as the hero spends it. The hero's own breath still comes back. */
export function stillness(haunt: Haunt, share: number): Grip {
  const { body } = haunt;
  let restedTicks = 0, owed = 0, stilled = new Set<CreatureBody>(), stamina = body.stamina;
  return {
    tick(): void {
      const before = stilled, isBreathing = body.stamina > stamina;
      restedTicks = isStirring(body) || haunt.company().some(isStirring) ? 0 : restedTicks + 1;
      owed = owed % 1 + share;
      stamina = body.stamina;
      stilled = new Set(restedTicks > 0 && share < 1 ? haunt.creatures() : []);
      for (const each of before.difference(stilled)) haunt.seem(each, null);
      for (const each of stilled.difference(before)) {
        haunt.seem(each, { as: "stilled", hue: haunt.weird.hue });
      }
      if (restedTicks < TICKS_PER_SECOND / 2 || !stilled.values().some(({ prey }) => prey)) return;
      haunt.teach(body.isCharged || isBreathing ? "knack" : "rule");
    },
    holds: (creature) => owed < 1 && stilled.has(creature),
  };
}
