import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { isWithin, TILE } from "../../../sim/core/mod.ts";
import { Cap } from "../kit/cap.tsx";
import { recall, remember } from "../memory.ts";
import type { PlayState } from "../play_state.ts";

const WALKED_TILES = 2;

/** Stays until a newcomer has walked, and then never returns. */
export function WalkHint(
  { state, isHidden }: { state: PlayState; isHidden: boolean },
): VNode | null {
  const [isNewcomer] = useState(() => recall("knows_controls") === null);
  const [hasWalked, setHasWalked] = useState(false);
  useEffect(() => {
    if (!isNewcomer || hasWalked) return;
    let start = state.spot.peek();
    return state.spot.subscribe((spot) => {
      start ??= spot;
      if (!spot || !start || isWithin(spot, start, WALKED_TILES * TILE)) return;
      remember("knows_controls", "yes");
      setHasWalked(true);
    });
  }, [hasWalked]);

  if (!isNewcomer) return null;
  return (
    <p class={hasWalked ? "hint slip faded" : "hint slip"} hidden={isHidden}>
      <Cap of="walk" /> Walk
    </p>
  );
}
