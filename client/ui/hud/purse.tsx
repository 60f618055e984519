import type { VNode } from "preact";
import { useElapsed } from "../kit/hooks.ts";
import type { PlayState } from "../play_state.ts";
import { Plaque } from "./plaque.tsx";

/** The pack and the maps go on telling of it afterwards. */
const SHOWN_MS = 90_000;

/** Says where the coin went, to one who has woken at home without it. */
export function PursePlaque({ state }: { state: PlayState }): VNode | null {
  return state.lostPurse.value && !state.fallen.value ? <Reminder /> : null;
}

function Reminder(): VNode | null {
  return useElapsed(SHOWN_MS) ? null : (
    <Plaque
      class="purse-plaque"
      label="Lost purse"
      title="Your coin lies where you fell"
      text="The map marks the purse. Fetch it before you fall again."
    />
  );
}
