import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useElapsed, useFocus } from "../kit/hooks.ts";
import { recall, remember } from "../memory.ts";
import type { Play } from "../play_state.ts";

const RELOAD_AFTER_MS = 800;
const LAND_MS = { noticed: 2000, overdue: 20_000 };

/** A page outdated this soon after a reload, before any play, came from a stale cache. */
const RELOAD_LOOP_MS = 60_000;

export function LinkNotice({ play }: { play: Play }): VNode | null {
  switch (play.state.link.value) {
    case "connecting":
      return (
        <div class={play.state.rules.value ? "veil" : "veil closed"}>
          <p class="frame notice" role="status">Connecting to the world...</p>
        </div>
      );
    case "lost":
      return (
        <div class="veil lost">
          <p class="frame notice" role="alert">Lost the server. Trying again...</p>
        </div>
      );
    case "replaced":
      return (
        <Question
          text="Your hero is being played in another window."
          answer="Play here"
          onAnswer={() => play.reclaim()}
        />
      );
    case "queued":
      return (
        <div class="veil closed">
          <div class="frame notice" role="status">
            <p>The realm is full. You are number {play.state.place.value} in line.</p>
            <p class="faint">Keep this page open, and you will be let in.</p>
          </div>
        </div>
      );
    case "kicked":
      return (
        <Question
          text="A moderator has sent you out of the game."
          answer="Come back"
          onAnswer={() => play.reclaim()}
        />
      );
    case "crowded":
      return (
        <Question
          text="Too many are playing from your network."
          answer="Try again"
          onAnswer={() => play.reclaim()}
        />
      );
    case "outdated":
      return <Outdated hasPlayed={play.state.rules.value !== null} />;
    case "playing":
      if (!play.state.isDrawn.value) return <AwaitedLand isFirst />;
      return play.state.isLandAwaited.value ? <AwaitedLand key="more" /> : null;
    case "signed_out":
      return null;
  }
}

/** Between places the picture only dims at first, since the wait is nearly always short. */
function AwaitedLand({ isFirst = false }: { isFirst?: boolean }): VNode | null {
  const isNoticed = useElapsed(LAND_MS.noticed) || isFirst, isOverdue = useElapsed(LAND_MS.overdue);
  if (!isNoticed) return null;
  if (isOverdue) {
    return (
      <Question
        text="The land is slow to load. Still trying: wait, or reload the page."
        answer="Reload"
        onAnswer={() => location.reload()}
      />
    );
  }
  return (
    <div class={isFirst ? "veil closed" : "veil passive"}>
      <p class="frame notice" role="status">Drawing the land...</p>
    </div>
  );
}

function Outdated({ hasPlayed }: { hasPlayed: boolean }): VNode {
  // A page that cannot note its reload could not see a loop either.
  const [mayReload] = useState(() => {
    const isLoop = !hasPlayed && Date.now() - Number(recall("reloaded_at")) < RELOAD_LOOP_MS;
    return !isLoop && (remember("reloaded_at", String(Date.now())) || hasPlayed);
  });
  useEffect(() => {
    if (!mayReload) return;
    const timer = setTimeout(() => location.reload(), RELOAD_AFTER_MS);
    return () => clearTimeout(timer);
  }, []);
  if (!mayReload) {
    return (
      <Question
        text="The game has been updated, but this page is still the old one."
        answer="Reload"
        onAnswer={() => location.reload()}
      />
    );
  }
  return (
    <div class="veil">
      <p class="frame notice" role="alert">The game has been updated. Reloading...</p>
    </div>
  );
}

function Question(
  { text, answer, onAnswer }: { text: string; answer: string; onAnswer(): void },
): VNode {
  const button = useFocus<HTMLButtonElement>();
  return (
    <div class="veil">
      <div class="frame notice" role="alertdialog" aria-labelledby="question">
        <p id="question">{text}</p>
        <button type="button" class="button primary" ref={button} onClick={onAnswer}>
          {answer}
        </button>
      </div>
    </div>
  );
}
