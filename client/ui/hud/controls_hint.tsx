import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { isWithin, TILE } from "../../../sim/core/mod.ts";
import { FIRST_CONTROLS } from "../keys.ts";
import { useElapsed } from "../kit/hooks.ts";
import { recall, remember } from "../memory.ts";
import type { PlayState } from "../play_state.ts";

const LEAST_MS = 12_000;
const WALKED_TILES = 4;

/** Stays until a newcomer has both had time to read it and walked, and then never returns. */
export function ControlsHint(
  { state, isHidden }: { state: PlayState; isHidden: boolean },
): VNode | null {
  const [isNewcomer] = useState(() => recall("knows_controls") === null);
  const [hasWalked, setHasWalked] = useState(false);
  const start = useRef(state.spot.peek());
  const isLearnt = useElapsed(LEAST_MS) && hasWalked;
  useEffect(() =>
    state.spot.subscribe((spot) => {
      start.current ??= spot;
      if (spot && start.current && !isWithin(spot, start.current, WALKED_TILES * TILE)) {
        setHasWalked(true);
      }
    }), []);
  useEffect(() => {
    if (isLearnt) remember("knows_controls", "yes");
  }, [isLearnt]);

  if (!isNewcomer) return null;
  return (
    <p class={isLearnt ? "hint slip faded" : "hint slip"} hidden={isHidden}>
      {FIRST_CONTROLS.map(({ keys, does }) => (
        <span key={does}>
          <kbd>{keys[0]}</kbd> {does}
        </span>
      ))}
    </p>
  );
}
