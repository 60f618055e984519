import type { VNode } from "preact";
import type { Night } from "../../../sim/game/homestead/messages.ts";
import { controlOf } from "../../input/bindings.ts";
import { wayOf } from "../../input/meanings.ts";
import { ButtonCap } from "../kit/cap.tsx";
import { useKeys } from "../kit/hooks.ts";
import type { Play } from "../play_state.ts";
import { askAtHome } from "./asking.ts";

/** Tells a sleeper whom the morning waits for, and everyone else that it waits for them. */
export function Slumber({ play, hasKeys }: { play: Play; hasKeys: boolean }): VNode | null {
  const { night, isAsleep } = play.state.home.holding.value;
  const rise = (): void => askAtHome(play, { to: "wake" });
  useKeys(({ code, repeat }) => {
    if (isAsleep && hasKeys && !repeat && (controlOf(code) === "talk" || wayOf(code))) rise();
    return false;
  });
  if (!night) return null;
  if (!isAsleep) {
    return (
      <p class="abed slip" role="status">
        {night.asleep} of {night.asleep + night.awake} asleep. When all sleep, it is morning.
      </p>
    );
  }
  return (
    <div class="slumber" role="status">
      <div class="frame notice">
        <p>{night.awake === 0 ? "Everyone is asleep. The night passes..." : awaitedIn(night)}</p>
        <button type="button" class="button" onClick={rise}>
          <ButtonCap of="talk" /> Get up
        </button>
      </div>
    </div>
  );
}

function awaitedIn({ awake, awaited }: Night): string {
  const names = [...awaited, ...awake > awaited.length ? [`${awake - awaited.length} more`] : []];
  const who = new Intl.ListFormat("en-GB").format(names);
  return `You sleep. ${awake} still awake: ${who}.`;
}
