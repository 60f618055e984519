import type { QuestId } from "../../../sim/core/mod.ts";
import type { JournalEntry } from "../../../sim/story/stage.ts";

const TURNS = {
  open: "New quest",
  done: "Quest done",
  failed: "Quest failed",
  ended: "Quest ended",
};

export interface Turn {
  quest: JournalEntry;
  label: string;
  text: string;
}

/** The quest that the player chose to track while it is open, or else the newest open one. */
export function trackedIn(journal: JournalEntry[], chosen: QuestId | null): JournalEntry | null {
  const open = journal.filter(({ state }) => state === "open").sort((a, b) => b.id - a.id);
  return open.find(({ id }) => id === chosen) ?? open[0] ?? null;
}

/** The quests that have been taken, have a new aim or have ended between one journal and the next. */
export function turnsBetween(before: JournalEntry[], after: JournalEntry[]): Turn[] {
  return after.flatMap((quest): Turn[] => {
    const old = before.find(({ id }) => id === quest.id), { state, title, aim } = quest;
    if (old?.state !== state) return [{ quest, label: TURNS[state], text: title }];
    return old.aim === aim ? [] : [{ quest, label: "Next", text: aim }];
  });
}
