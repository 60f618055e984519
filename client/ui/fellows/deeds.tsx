import type { ComponentChildren, VNode } from "preact";
import type { FellowsRequest, Occasion } from "../../../sim/game/fellows/messages.ts";
import type { Play } from "../play_state.ts";

type WithoutKind<Request> = Request extends unknown ? Omit<Request, "kind"> : never;
export type Deed = WithoutKind<FellowsRequest>;

export const OCCASION_LABELS: Readonly<Record<Exclude<Occasion, "part">, string>> = {
  trade: "Trade",
  party: "Invite to party",
  duel: "Duel",
};

export function askTo(play: Play, deed: Deed): void {
  play.ask({ kind: "fellows", ...deed });
}

/** A held Enter presses a button some thirty times a second, which the server would take for a flood. */
export function ignoreRepeats(event: KeyboardEvent): void {
  if (event.repeat) event.preventDefault();
}

export function DeedButton(
  { play, deed, tone = "", children }: {
    play: Play;
    deed: Deed;
    tone?: "" | "primary" | "danger";
    children: ComponentChildren;
  },
): VNode {
  return (
    <button
      type="button"
      class={`button ${tone}`}
      onKeyDown={ignoreRepeats}
      onClick={() => askTo(play, deed)}
    >
      {children}
    </button>
  );
}
