import { type ReadonlySignal, useComputed, useSignal, useSignalEffect } from "@preact/signals";
import type { VNode } from "preact";
import type { QuestId } from "../../../sim/core/mod.ts";
import type { JournalEntry } from "../../../sim/story/stage.ts";
import { Progress } from "../kit/controls.tsx";
import type { Play } from "../play_state.ts";
import { trackedIn } from "./quests.ts";

/** The one quest whose aim is shown in play and pointed at. */
export interface Tracking {
  quest: ReadonlySignal<JournalEntry | null>;
  track(quest: QuestId): void;
}

export function useTracking({ state, aim }: Play): Tracking {
  const chosen = useSignal<QuestId | null>(null);
  const quest = useComputed(() => trackedIn(state.journal.value, chosen.value));
  useSignalEffect(() => {
    aim.value = quest.value?.pointer ?? null;
  });
  return { quest, track: (id) => chosen.value = id };
}

export function Tracker({ tracking }: { tracking: Tracking }): VNode | null {
  const quest = tracking.quest.value;
  return quest && (
    <section class="tracker slip" aria-label="Tracked quest">
      <Aim quest={quest} />
    </section>
  );
}

export function Aim({ quest: { aim, progress, hoursLeft } }: { quest: JournalEntry }): VNode {
  const time = hoursLeft === 1 ? "The last hour." : `${hoursLeft} hours left.`;
  return (
    <>
      {aim} {progress && <Progress {...progress} />}{" "}
      {hoursLeft !== null && <span class="faint">{time}</span>}
    </>
  );
}
