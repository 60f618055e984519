import { useSignalEffect } from "@preact/signals";
import type { VNode } from "preact";
import type { JournalEntry } from "../../../sim/story/stage.ts";
import { sourcesOf } from "../goods.ts";
import { Capped } from "../kit/cap.tsx";
import { Progress } from "../kit/controls.tsx";
import type { Play, PlayState } from "../play_state.ts";
import { wordsForTimeLeft, wordsForWay } from "./quests.ts";
import { Suggested } from "./suggestion.tsx";

/** What the pointer leads to: a waymark while there is one, and otherwise the tracked quest's aim. */
export function Tracker({ play }: { play: Play }): VNode | null {
  const { state, aim } = play;
  useSignalEffect(() => {
    aim.value = state.guide.value.way?.goal ?? null;
  });
  const { tracked, waymark } = state.guide.value;
  const quest = state.journal.value.find(({ id, state }) => id === tracked && state === "open");
  if (!quest && !waymark) return <Suggested play={play} />;
  return (
    <section class="tracker slip" aria-label="Tracked quest">
      {waymark ? <h3>To {waymark}</h3> : quest && (
        <>
          <h3 class={quest.isChapter ? "wyrd" : undefined}>{quest.title}</h3>
          <p class="aim" key={quest.aim}>
            <Aim quest={quest} />
          </p>
          <Sources state={state} quest={quest} />
        </>
      )}
      <Bearing state={state} />
      {waitingChapterOf(state) && (
        <p class="waiting">
          <Capped text="Your destiny waits in the journal: [journal]" />
        </p>
      )}
    </section>
  );
}

/** A chapter does not take the pointer from a quest, and would be forgotten. */
export function waitingChapterOf({ journal, guide, destiny }: PlayState): JournalEntry | undefined {
  return destiny.page.value.isSetAside
    ? undefined
    : journal.value.find(({ id, isChapter, state }) =>
      isChapter && state === "open" && id !== guide.value.tracked
    );
}

/** Where to get goods that an aim counts, until the first of them is in the pack. */
function Sources(
  { state, quest: { good, progress, isPrologue } }: { state: PlayState; quest: JournalEntry },
): VNode | null {
  if (!good || isPrologue || progress?.have !== 0) return null;
  const from = sourcesOf(state, good);
  return from.length > 0 ? <p class="faint">From {from.slice(0, 2).join(" or ")}.</p> : null;
}

/** On its own, since it changes with every pace. */
function Bearing({ state }: { state: PlayState }): VNode | null {
  const { way, shortcut } = state.guide.value, here = state.spot.value;
  // A master's death ends many a quest, with the last chest still shut.
  if (way?.leg === "way_out" && state.site.view.value) {
    return <p class="faint">Go outside, when you are done here.</p>;
  }
  const words = shortcut
    ? `Take the waystone to ${shortcut.to}. ${wordsForWay(shortcut.way, here) ?? ""}`
    : way && wordsForWay(way, here);
  return words ? <p class="faint">{words}</p> : null;
}

export function Aim({ quest: { aim, progress, hoursLeft } }: { quest: JournalEntry }): VNode {
  return (
    <>
      <Capped text={aim} /> {progress && <Progress {...progress} />}{" "}
      {hoursLeft !== null && <TimeLeft hours={hoursLeft} />}
    </>
  );
}

const URGENT_HOURS = 6;

export function TimeLeft({ hours }: { hours: number }): VNode {
  const urgency = hours <= URGENT_HOURS ? "fault" : "faint";
  return <span class={`time-left ${urgency}`}>{wordsForTimeLeft(hours)}</span>;
}
