import type { QuestId } from "../../../sim/core/mod.ts";
import type { JournalEntry } from "../../../sim/story/stage.ts";

/** The quest that the player chose to track while it is open, or else the newest open one. */
export function trackedIn(journal: JournalEntry[], chosen: QuestId | null): JournalEntry | null {
  const open = journal.filter(({ state }) => state === "open").sort((a, b) => b.id - a.id);
  return open.find(({ id }) => id === chosen) ?? open[0] ?? null;
}

/** The quests that have been taken or have ended between one journal and the next. */
export function turnsBetween(before: JournalEntry[], after: JournalEntry[]): JournalEntry[] {
  return after.filter(({ id, state }) => before.find((old) => old.id === id)?.state !== state);
}
