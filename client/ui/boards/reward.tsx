import type { VNode } from "preact";
import type { Amount } from "../../../sim/core/mod.ts";
import { kindOf, wordsForAmount } from "../goods.ts";
import { Capped } from "../kit/cap.tsx";
import { GoodIcon } from "../kit/picture.tsx";
import type { PlayState } from "../play_state.ts";

export function Reward({ state, reward }: { state: PlayState; reward: readonly Amount[] }): VNode {
  return (
    <span class="reward">
      {reward.length === 0 && "Thanks, and no more"}
      {reward.map((amount, place) => (
        <span key={place}>
          <GoodIcon icon={kindOf(state, amount.good).icon} />
          {wordsForAmount(state, amount)}
        </span>
      ))}
    </span>
  );
}

/** Why a need arose, and then what led to that. Nothing is said that `about` has said already. */
export function Reasons({ about, reasons }: { about: string; reasons: readonly string[] }): VNode {
  const unsaid = reasons.filter((reason) => !about.includes(reason));
  return (
    <>
      <p>
        <Capped text={about} />
      </p>
      {unsaid.length > 0 && (
        <ol class="reasons" aria-label="What led to it">
          {unsaid.map((reason, place) => (
            <li key={place}>
              <span class="label">{reason === reasons[0] ? "Why:" : "Before that:"}</span> {reason}
            </li>
          ))}
        </ol>
      )}
    </>
  );
}
