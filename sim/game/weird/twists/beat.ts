import { isOnBeat } from "../../../action/weird/wounds.ts";
import { TICKS_PER_SECOND } from "../../../core/mod.ts";
import type { Grip, Haunt } from "../twist.ts";

/** Swings count only on the beat. `warpSwing` judges them. */
export function beat(haunt: Haunt, seconds: number): Grip {
  const { body } = haunt, periodTicks = Math.round(seconds * TICKS_PER_SECOND);
  return {
    warp: () => ({ beat: { periodTicks, isStrict: !haunt.isCarried } }),
    stepped(): void {
      if (body.act === "attack" && !isOnBeat(body, periodTicks)) haunt.teach("rule");
    },
    weigh(outcome, creature): typeof outcome {
      if (body.act !== "attack" || !isOnBeat(body, periodTicks)) return outcome;
      haunt.show({ is: "rung", at: creature });
      haunt.teach("knack");
      return outcome;
    },
  };
}
