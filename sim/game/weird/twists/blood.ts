import { HEART } from "../../../folk/harm.ts";
import type { Grip, Haunt } from "../twist.ts";

/** Breath is paid for in blood. `payInBlood` does it, and this shows it. */
export function blood(haunt: Haunt, share: number): Grip {
  const { body } = haunt;
  let before = body.health, mended = 0;
  return {
    warp: () => ({ bloodPercent: Math.round(share * 100) }),
    stepped(): void {
      const change = body.health - before;
      before = body.health;
      if (change < 0 && body.move !== 0 && body.actTick === 0) {
        haunt.show({ is: "bled", at: body });
        haunt.teach("rule");
      }
      mended = body.act === "idle" ? mended + Math.max(0, change) : 0;
      if (mended >= HEART / 2) haunt.teach("knack");
    },
  };
}
