import type { VNode } from "preact";
import { TICKS_PER_SECOND } from "../../../sim/core/mod.ts";
import { capitalised } from "../../../sim/lore/capitals.ts";
import type { Order } from "../../../sim/society/factions/recruits.ts";
import { BOONS } from "../../input/controls.ts";
import { Plaque } from "../hud/plaque.tsx";
import { ButtonCap } from "../kit/cap.tsx";
import { Progress } from "../kit/controls.tsx";
import { keepFocus } from "../kit/hooks.ts";
import type { Play, PlayState } from "../play_state.ts";

const ORDER_WORDS: Record<Order, string> = {
  follow: "following",
  attack: "attacking",
  hold: "holding",
};

/** A siege, a bounty and a duty. */
export function AllegiancePlaques({ state }: { state: PlayState }): VNode {
  return (
    <>
      {state.society.allegiance.value.plaques.map(({ title, text, tone, progress }) => (
        <Plaque
          key={title}
          class={`allegiance ${tone}`}
          label={title}
          title={title}
          text={text}
          progress={progress && <Progress {...progress} />}
        />
      ))}
    </>
  );
}

/** A player's boons and their followers, each with its key. */
export function PowerBar({ play, onOrder }: { play: Play; onOrder(): void }): VNode | null {
  const { boons, allegiance } = play.state.society,
    { retinue } = allegiance.value,
    time = play.state.time.value;
  if (boons.value.length === 0 && !retinue) return null;
  return (
    <div class="power-bar slip" role="group" aria-label="Boons and orders" onMouseDown={keepFocus}>
      {boons.value.map(({ name, about, isCalled, readyAt, isWithheld }, boon) => {
        const seconds = Math.ceil((readyAt - time) / TICKS_PER_SECOND),
          isReady = seconds <= 0 && !isWithheld,
          control = BOONS[boon];
        return (
          <button
            key={name}
            type="button"
            tabIndex={-1}
            title={about}
            class={[!isReady && "faint", !isCalled && "unbidden"].filter(Boolean).join(" ")}
            onClick={() => play.ask({ kind: "invoke", boon })}
          >
            {isCalled && control && <ButtonCap of={control} />} {capitalised(name)}{" "}
            {isWithheld ? <span class="fault">withheld</span> : isCalled && seconds > 0 && seconds}
          </button>
        );
      })}
      {retinue && (
        <button type="button" tabIndex={-1} onClick={onOrder}>
          <ButtonCap of="orders" /> {retinue.count - retinue.down} {ORDER_WORDS[retinue.order]}
          {retinue.down > 0 && <span class="fault">, {retinue.down} down</span>}
        </button>
      )}
    </div>
  );
}
