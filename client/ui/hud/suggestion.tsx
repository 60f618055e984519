import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { Spot } from "../../../sim/core/mod.ts";
import { suggestionFor } from "../../../sim/game/boards/suggestion.ts";
import { Rest } from "../destiny/rest.tsx";
import { kindOf } from "../goods.ts";
import { Capped } from "../kit/cap.tsx";
import { useElapsed } from "../kit/hooks.ts";
import type { Play, PlayState } from "../play_state.ts";
import { wordsForWay } from "./quests.ts";

/** One part of a story often follows another within this. */
const INTERVAL_MS = 3000;
const HURT_SHARE = 0.5;

/** Stands in for the tracker while no aim is followed. A site or a duty has a heading of its own. */
export function Suggested({ play }: { play: Play }): VNode | null {
  const here = play.state.spot.value, isIdle = useElapsed(INTERVAL_MS);
  const hasAim = !!play.state.site.view.value ||
    play.state.society.allegiance.value.plaques.some(({ progress }) => progress);
  return isIdle && here && !hasAim ? <Suggestion play={play} here={here} /> : null;
}

function isResting({ destiny, journal }: PlayState): boolean {
  const { saga, isSetAside } = destiny.page.value;
  return !!saga && !isSetAside && !journal.value.some(({ isChapter }) => isChapter);
}

function Suggestion({ play, here }: { play: Play; here: Spot }): VNode {
  const { state } = play;
  const isHurt = state.health.value <= HURT_SHARE * (state.rules.value?.maxHealth ?? 0);
  const { title, text, spot } = suggestionFor({
    here,
    kit: state.kit.value,
    unworn: state.goods.value?.map(({ good }) => kindOf(state, good))
      .find(({ piece }) => piece && state.kit.value.worn[piece.slot] === null)?.name,
    waystone: isHurt && state.waystone.value || undefined,
    board: state.guide.value.board,
    landmarks: state.landmarks.value,
    sites: state.siteLore.value.marks,
  });
  useEffect(() => {
    play.suggest(spot ?? null);
    return () => play.suggest(null);
  }, [spot?.x, spot?.y]);
  const way = spot && wordsForWay({ goal: spot, next: spot, leg: "goal" }, here);
  return (
    <section class="tracker slip" aria-label="Something to do">
      <h3>{title}</h3>
      <p>
        <Capped text={text} />
      </p>
      {way && <p class="faint">{way}</p>}
      {isResting(state) && (
        <p class="faint">
          <Rest state={state} />
        </p>
      )}
    </section>
  );
}
