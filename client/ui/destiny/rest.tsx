import type { VNode } from "preact";
import { TICKS_PER_SECOND } from "../../../sim/core/mod.ts";
import type { PlayState } from "../play_state.ts";

/** When the next chapter will come, by the player's own clock. On its own, since it follows the time. */
export function Rest({ state: { destiny, time } }: { state: PlayState }): VNode {
  const ticks = (destiny.page.value.restsUntil ?? 0) - time.value;
  const minutes = Math.ceil(ticks / TICKS_PER_SECOND / 60);
  return (
    <>
      Your destiny will find you{" "}
      {minutes > 1 ? `in about ${minutes} minutes, or sooner if you work or delve` : "soon"}.
    </>
  );
}
