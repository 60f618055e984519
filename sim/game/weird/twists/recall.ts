import { isWithin, TICKS_PER_SECOND, TILE } from "../../../core/mod.ts";
import { type Grip, type Haunt, spotOf } from "../twist.ts";

/** The last few seconds are taken back. `warpHero` does it, and this lets others see it done. */
export function recall(haunt: Haunt, seconds: number, gapSeconds: number): Grip {
  const { body } = haunt, spanTicks = seconds * TICKS_PER_SECOND;
  const periodTicks = spanTicks + gapSeconds * TICKS_PER_SECOND;
  let before = { at: spotOf(body), health: body.health, jumps: 0 };
  return {
    warp: () => ({ recall: { periodTicks, spanTicks } }),
    stepped(): void {
      const { health, jumps } = body, was = before;
      before = { at: spotOf(body), health, jumps };
      if (jumps === was.jumps || body.pulse % periodTicks !== 0) return;
      haunt.show({ is: "rewound", at: was.at, to: body });
      if (health > was.health) haunt.teach("knack");
      else if (!isWithin(body, was.at, TILE)) haunt.teach("rule");
    },
  };
}
