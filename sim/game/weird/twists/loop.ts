import { isInside } from "../../../action/weird/ground.ts";
import type { Warp } from "../../../action/weird/warp_state.ts";
import { isWithin, type Spot, TILE } from "../../../core/mod.ts";
import type { Twist } from "../twist.ts";

/** No step is this long. */
const JUMP = 2 * TILE;

/** Rooms lead back into themselves. `warpHero` does the looping, and this keeps count. */
export const loop: Twist<"loop"> = (haunt, laps) => {
  const { body } = haunt, here = (): Spot => ({ space: body.space, x: body.x, y: body.y });
  let lap: NonNullable<Warp["loop"]> | null = null, lapsRun = 0, before = here();
  return {
    bend: (own) => lap && lapsRun < laps ? { ...own, warp: { ...own.warp, loop: lap } } : own,
    stepped(): void {
      const room = haunt.room(), from = before;
      before = here();
      if (room && room !== lap?.room) {
        [lap, lapsRun] = [{ room, back: before }, 0];
        return haunt.rebend();
      }
      if (!lap || lapsRun >= laps || !isInside(lap.room, from)) return;
      if (isWithin(body, lap.back, 0) && !isWithin(body, from, JUMP)) {
        haunt.heroes.teleport(body, body);
        haunt.show({ is: "looped", at: from, to: body });
        if (++lapsRun > 1) haunt.teach("rule");
        if (lapsRun === laps) haunt.rebend();
      } else if (!room && body.act === "guard" && lapsRun > 0) haunt.teach("knack");
    },
  };
};
