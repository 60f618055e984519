import { bearingOf } from "../../../sim/core/bearings.ts";
import { distance, type Spot, TILE } from "../../../sim/core/mod.ts";
import type { Way } from "../../../sim/game/boards/messages.ts";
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

/** What is nearer than this is in plain sight. */
const SIGHT_PACES = 8;
const HOURS_A_DAY = 24;

/** Null where the picture says it all. `here` is outdoors, as the way's goal is. */
export function wordsForWay({ goal, leg, paces: byRoad }: Way, here: Spot | null): string | null {
  if (!here) return null;
  const paces = byRoad ?? Math.round(distance(here, goal) / TILE);
  if (leg === "way_out") return "Go outside.";
  if (paces < SIGHT_PACES) return leg === "way_in" ? "Go inside." : null;
  const wind = bearingOf(here, goal);
  const how = { goal: "", way_in: ", indoors", road: ", by road" }[leg];
  return `${paces} paces ${wind}${how}.`;
}

export function wordsForTimeLeft(hours: number): string {
  if (hours <= 1) return "The last hour.";
  return hours < 2 * HOURS_A_DAY
    ? `${hours} hours left.`
    : `${Math.floor(hours / HOURS_A_DAY)} days left.`;
}

/** The quests that have been taken, have a new aim or have ended between one journal and the next. */
export function turnsBetween(before: JournalEntry[], after: JournalEntry[]): Turn[] {
  return after.flatMap((quest): Turn[] => {
    const old = before.find(({ id }) => id === quest.id), { state, title, aim } = quest;
    if (old?.state !== state) {
      return [{ quest, label: quest.isChapter ? "Your destiny" : TURNS[state], text: title }];
    }
    // A prologue's aims come thick and fast, and the tracker has them.
    return old.aim === aim || quest.isPrologue ? [] : [{ quest, label: "Next", text: aim }];
  });
}
