import { TICKS_PER_SECOND } from "../../../core/mod.ts";
import type { Grip, Haunt } from "../twist.ts";

/** Wounds are had on credit. `warpWound` chalks them up, and `paySlate` calls them in. */
export function slate(haunt: Haunt, seconds: number): Grip {
  const { body } = haunt;
  let owed = 0;
  return {
    warp: () => ({ slate: { periodTicks: seconds * TICKS_PER_SECOND } }),
    stepped(): void {
      const isSettled = owed > 0 && body.owed === 0 && body.act !== "fallen";
      owed = body.owed;
      if (!isSettled) return;
      haunt.show({ is: body.act === "roll" ? "dodged" : "billed", at: body });
      haunt.teach(body.act === "roll" ? "knack" : "rule");
    },
  };
}
