import type { VNode } from "preact";
import type { PlayState } from "../play_state.ts";

/** The inside of the bar, in game pixels. */
const BAR_PIXELS = 120;

export function EliteBar({ state }: { state: PlayState }): VNode | null {
  const elite = state.elite.value;
  if (!elite) return null;
  const { body, name, health, maxHealth } = elite;
  return (
    <div class="elite slip" key={body}>
      <p>{name}</p>
      <div
        role="meter"
        aria-label={name}
        aria-valuemin={0}
        aria-valuemax={maxHealth}
        aria-valuenow={health}
        style={{ "--length": BAR_PIXELS, "--left": Math.ceil(BAR_PIXELS * health / maxHealth) }}
      />
    </div>
  );
}
