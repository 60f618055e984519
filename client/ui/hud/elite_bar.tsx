import type { VNode } from "preact";
import type { PlayState } from "../play_state.ts";

/** The inside of the bar, in game pixels. */
const BAR_PIXELS = { elite: 120, boss: 170 };

export function EliteBar({ state }: { state: PlayState }): VNode | null {
  const elite = state.elite.value;
  if (!elite) return null;
  const { body, name, health, maxHealth, boss } = elite;
  const length = BAR_PIXELS[boss ? "boss" : "elite"];
  return (
    <div class="elite slip" data-untouchable={boss?.isUntouchable} key={body}>
      <p>{name}{boss && <small>{boss.isUntouchable ? "Cannot be hurt now" : boss.phase}</small>}</p>
      <div
        role="meter"
        aria-label={name}
        aria-valuemin={0}
        aria-valuemax={maxHealth}
        aria-valuenow={health}
        style={{ "--length": length, "--left": Math.ceil(length * health / maxHealth) }}
      >
        {boss?.changesAt.map((share) => (
          <i key={share} style={{ "--at": Math.round(length * share) }} />
        ))}
      </div>
    </div>
  );
}
