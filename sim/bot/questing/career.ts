import type { QuestId } from "../../core/mod.ts";
import type { JournalEntry } from "../../story/stage.ts";
import type { Plan } from "../bot.ts";
import { waitFor } from "../footwork.ts";
import { pursue } from "./aims.ts";
import type { Quester } from "./quester.ts";
import { findWork } from "./work.ts";

export interface Career {
  /** Asked before each search for work. Quests under way are played out all the same. */
  wantsMore(): boolean;
  /** Called with the journal's last word on a quest, before the bot gives it up. */
  onStuck?(entry: JournalEntry): void;
}

/** Takes quests and plays them, one after another. */
export function* doQuests(quester: Quester, { wantsMore, onStuck }: Career): Plan {
  while (true) {
    const [quest] = quester.openQuests;
    if (!quest && !wantsMore()) return;
    yield* quest ? seeThrough(quester, quest.id, onStuck) : findWork(quester);
  }
}

/** Plays a quest to its end, or else gives it up. */
export function* seeThrough(quester: Quester, quest: QuestId, onStuck?: Career["onStuck"]): Plan {
  const entry = (): JournalEntry | undefined => quester.openQuests.find(({ id }) => id === quest);
  const first = entry();
  if (!first || (yield* pursue(quester, quest))) return;
  onStuck?.(entry() ?? first);
  quester.bot.view.ask({ kind: "give_up", quest });
  yield* waitFor(() => !entry());
}
