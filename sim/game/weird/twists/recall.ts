import { isWithin, type Spot, TICKS_PER_SECOND, TILE } from "../../../core/mod.ts";
import type { Twist } from "../twist.ts";

/** The last few seconds are taken back. `warpHero` does it, and this lets others see it done. */
export const recall: Twist<"recall"> = (haunt, seconds, gapSeconds) => {
  const { body } = haunt, spanTicks = seconds * TICKS_PER_SECOND;
  const periodTicks = spanTicks + gapSeconds * TICKS_PER_SECOND;
  let before: (Spot & { health: number }) | null = null;
  return {
    bend: (own) => ({ ...own, warp: { ...own.warp, recall: { periodTicks, spanTicks } } }),
    stepped(): void {
      const { space, x, y, health, markHealth } = body, was = before;
      before = markHealth > 0 ? { space, x, y, health } : null;
      if (!was || before || body.act === "fallen") return;
      haunt.show({ is: "rewound", at: was, to: body });
      if (health > was.health) haunt.teach("knack");
      if (isWithin(body, was, TILE)) return;
      haunt.heroes.teleport(body, body);
      haunt.teach("rule");
    },
  };
};
