import { isInside } from "../../../action/weird/ground.ts";
import type { Chamber } from "../../../action/weird/warp_state.ts";
import { isWithin, type Spot } from "../../../core/mod.ts";
import { type Grip, type Haunt, spotOf } from "../twist.ts";

/** Rooms lead back into themselves. `warpHero` does the looping, and this keeps count. */
export function loop(haunt: Haunt, laps: number): Grip {
  const { body } = haunt, lapsRun = new Map<Chamber, number>();
  let lap: { room: Chamber; back: Spot } | null = null, before = spotOf(body), jumps = 0, total = 0;
  // Outside, one lap is a fright, and a lap of every field would be a prison.
  const isSpent = (room: Chamber): boolean =>
    haunt.isCarried ? total > 0 : (lapsRun.get(room) ?? 0) >= laps;
  return {
    warp: () => lap && !isSpent(lap.room) ? { loop: lap } : {},
    stepped(): void {
      const from = before, hasJumped = body.jumps !== jumps;
      [before, jumps] = [spotOf(body), body.jumps];
      if (lap && hasJumped && isWithin(body, lap.back, 0)) {
        lapsRun.set(lap.room, (lapsRun.get(lap.room) ?? 0) + 1);
        haunt.show({ is: "looped", at: from, to: body });
        if (++total > 1) haunt.teach("rule");
        if (isSpent(lap.room)) haunt.rebend();
        return;
      }
      const room = haunt.room();
      if (room && room !== lap?.room) {
        lap = { room, back: before };
        return haunt.rebend();
      }
      const isOut = lap && !room && isInside(lap.room, from) && !isSpent(lap.room);
      if (isOut && body.act === "guard" && total > 0) haunt.teach("knack");
    },
  };
}
