import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Capped } from "../../kit/cap.tsx";
import type { PlayState } from "../../play_state.ts";

const SHOWN_MS = 4000;

/** The foot of a panel: the server's last word for a moment, and otherwise a hint. */
export function Footnote({ state, hint }: { state: PlayState; hint: string }): VNode {
  const tiding = state.tidings.value.at(-1), [stale, setStale] = useState(tiding);
  useEffect(() => {
    const timer = setTimeout(() => setStale(tiding), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [tiding]);
  const text = tiding === stale ? undefined : tiding?.text;
  return (
    <p class={text ? "footnote" : "footnote faint"} role="status">
      <Capped text={text ?? hint} />
    </p>
  );
}
