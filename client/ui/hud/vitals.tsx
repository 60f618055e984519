import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { clamp } from "../../../sim/core/mod.ts";
import { HEART } from "../../../sim/folk/harm.ts";
import { paintHeart } from "../../paint/figures/mod.ts";
import { wordsForHearts } from "../goods.ts";
import { Picture } from "../kit/picture.tsx";
import type { PlayState } from "../play_state.ts";

const QUARTERS = 4;

/** The stamina bar grows with its owner, until it is as long as a row of ten hearts. */
const PIXELS_PER_STAMINA = 0.57;
const LONGEST_BAR_PIXELS = 117;

export function Vitals({ state }: { state: PlayState }): VNode {
  return (
    <div class="vitals slip">
      <Hearts state={state} />
      <Stamina state={state} />
    </div>
  );
}

function Hearts({ state }: { state: PlayState }): VNode {
  const health = state.health.value, most = state.rules.value?.maxHealth ?? 0;
  const isLow = health > 0 && health <= Math.max(HEART, most / 4);
  return (
    <div
      class={isLow ? "hearts low" : "hearts"}
      role="meter"
      aria-label="Health"
      aria-valuemin={0}
      aria-valuemax={most}
      aria-valuenow={health}
      aria-valuetext={wordsForHearts(health)}
    >
      {Array.from(
        { length: Math.ceil(most / HEART) },
        (_, index) => (
          <Heart key={index} quarters={quartersOf(health, index)} room={quartersOf(most, index)} />
        ),
      )}
    </div>
  );
}

/** How much of one heart of the row is covered by so many points. */
function quartersOf(points: number, heart: number): number {
  return clamp(Math.ceil(points * QUARTERS / HEART) - heart * QUARTERS, 0, QUARTERS);
}

function Heart({ quarters, room }: { quarters: number; room: number }): VNode {
  return (
    <span class={quarters > 0 ? "heart" : undefined}>
      <Picture sprite={useMemo(() => paintHeart(quarters, room), [quarters, room])} />
    </span>
  );
}

function Stamina({ state }: { state: PlayState }): VNode {
  const stamina = state.stamina.value, rules = state.rules.value, most = rules?.maxStamina || 1;
  const isSpent = stamina < (rules?.roll.stamina ?? 0);
  const pixels = Math.min(LONGEST_BAR_PIXELS, Math.round(most * PIXELS_PER_STAMINA));
  return (
    <div
      class={state.isGasping.value
        ? "stamina spent refused"
        : isSpent
        ? "stamina spent"
        : "stamina"}
      role="meter"
      aria-label="Stamina"
      aria-valuemin={0}
      aria-valuemax={most}
      aria-valuenow={stamina}
      style={{ "--length": pixels, "--left": Math.round(pixels * stamina / most) }}
    />
  );
}
