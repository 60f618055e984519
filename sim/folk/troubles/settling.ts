import type { HeroId, QuestId } from "../../core/mod.ts";
import type { Draft } from "../../lore/mod.ts";
import type { Ledgers } from "../round.ts";
import { recordDeed } from "./deeds.ts";
import {
  endedTroublesIn,
  principalsOf,
  type TroubleId,
  troublesIn,
  type Upshot,
} from "./trouble.ts";

/** How many ended troubles a settlement remembers, besides those that a quest is still about. */
export const MOST_REMEMBERED = 16;

export interface Settling {
  draft: Draft;
  upshot: Upshot;
  text: string;
  /** It enters the chronicle, as whatever a player does always will. */
  isNotable?: boolean;
  /** The player who did it. Their quest has no id until it is taken, so that is asked for later. */
  by?: { hero: HeroId; quest(): QuestId | null };
}

/** Ends a trouble, in a draft. False if it has ended already. */
export function settleTrouble(ledgers: Ledgers, id: TroubleId, settling: Settling): boolean {
  const { records, time, events } = ledgers, { draft, upshot, text } = settling;
  const table = troublesIn(records), trouble = table.get(id), by = settling.by?.hero ?? null;
  if (trouble.ending) return false;
  const ending = { upshot, text, time, by, annal: null }, { settlement, title } = trouble;
  draft.amend(table, id, { ending });
  draft.later(() => {
    if (by !== null || settling.isNotable) {
      const annal = recordDeed(ledgers, {
        kind: by === null ? trouble.kind : "deed",
        title,
        text: `${trouble.why} ${text}`,
        settlement,
        actors: principalsOf(trouble),
        by,
        cause: trouble.annal,
      });
      table.edit(id).ending = { ...ending, annal };
    }
    const ended = endedTroublesIn(records, settlement).filter(({ holds }) => holds.length === 0)
      .sort((a, b) => (a.ending?.time ?? 0) - (b.ending?.time ?? 0));
    for (const stale of ended.slice(0, -MOST_REMEMBERED)) {
      // Another that has ended in this very draft is still to be written up.
      if (stale.ending?.time !== time) table.delete(stale.id);
    }
    const quest = settling.by?.quest() ?? null;
    events.emit({ kind: "trouble_ended", trouble: id, settlement, upshot, by, quest });
  });
  return true;
}
