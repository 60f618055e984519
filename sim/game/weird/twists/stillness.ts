import type { HeroState } from "../../../action/hero.ts";
import { TICKS_PER_SECOND } from "../../../core/mod.ts";
import type { CreatureBody } from "../../wilds.ts";
import type { Twist } from "../twist.ts";

function isAtRest({ act, isStepping }: HeroState): boolean {
  return act === "idle" || act === "fallen" || (act === "guard" || act === "charge") && !isStepping;
}

/** Time passes for creatures only as the hero spends it. The hero's own breath still comes back. */
export const stillness: Twist<"stillness"> = (haunt, share) => {
  const { body } = haunt;
  let restedTicks = 0, owed = 0, isStopped = false, stilled = new Set<CreatureBody>();
  return {
    tick(): void {
      restedTicks = isAtRest(body) && haunt.company().every(isAtRest) ? restedTicks + 1 : 0;
      owed = restedTicks > 0 ? owed % 1 + share : 1;
      isStopped = owed < 1;
      const before = stilled;
      stilled = new Set(restedTicks > 0 && share === 0 ? haunt.creatures() : []);
      for (const each of before.difference(stilled)) haunt.seem(each, null);
      for (const each of stilled.difference(before)) haunt.seem(each, { as: "stone" });
      if (restedTicks < TICKS_PER_SECOND / 2 || !stilled.values().some(({ prey }) => prey)) return;
      haunt.teach(body.isCharged || body.breathTicks === 1 ? "knack" : "rule");
    },
    holds: () => isStopped,
  };
};
