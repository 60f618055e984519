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
  const { view } = quester.bot;
  while (true) {
    const [quest] = quester.openQuests,
      isOpen = ({ id }: JournalEntry): boolean => id === quest?.id;
    if (!quest && !wantsMore()) return;
    if (!quest) yield* findWork(quester);
    else if (!(yield* pursue(quester, quest.id))) {
      onStuck?.(quester.openQuests.find(isOpen) ?? quest);
      view.ask({ kind: "give_up", quest: quest.id });
      yield* waitFor(() => !quester.openQuests.some(isOpen));
    }
  }
}
