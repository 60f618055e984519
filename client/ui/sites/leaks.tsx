import type { VNode } from "preact";
import type { LeakView } from "../../../sim/game/leaks/messages.ts";
import { capitalised } from "../../../sim/lore/capitals.ts";
import { sourcesOf, wordsForAmount } from "../goods.ts";
import { Plaque } from "../hud/plaque.tsx";
import type { PlayState } from "../play_state.ts";

const HEADINGS: Record<LeakView["is"], (leak: LeakView) => string> = {
  omen: ({ place }) => `Something is coming to ${place}`,
  blight: ({ name, place }) => `${capitalised(name)} has ${place}`,
  carried: ({ name }) => `You carry ${name}`,
  source: ({ name }) => `${capitalised(name)} came from here`,
};

function adviceOn(
  { is, isPrivate, at, place, weird, cure, minutesLeft }: LeakView,
  state: PlayState,
): string {
  const isInTown = is === "omen" || is === "blight";
  if (!at) {
    const warning = isPrivate
      ? "It will not spread, and wears off in time."
      : `A village may catch it from you. Go on your way: its cure will show later, at the door of ${place}.`;
    return `${weird} followed you out, under this name. ${warning}`;
  }
  if (!cure) {
    if (isInTown) return "Look into the swirl in the square, or read the notices.";
    const otherwise = minutesLeft ? `, or let it wear off within ${minutesLeft} minutes` : "";
    return `Look into the swirl at the door of ${place}${otherwise}.`;
  }
  const where = isInTown ? "in the square, or at the door of" : "at the door of";
  const [from] = sourcesOf(state, cure.remedy.good);
  const remedy = wordsForAmount(state, cure.remedy) + (from ? ` (from ${from})` : "");
  return `Offer ${remedy} ${where} ${cure.source}.`;
}

/** What has got out round the hero or onto them, and as much of its cure as they know. */
export function LeakPlaque({ state }: { state: PlayState }): VNode | null {
  const [leak] = state.leaks.value;
  if (!leak) return null;
  return (
    <Plaque
      class="leak-plaque"
      label="Leak"
      title={HEADINGS[leak.is](leak)}
      text={adviceOn(leak, state)}
    />
  );
}
