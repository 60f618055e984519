import { type HeroId, type QuestId, type Records, TICKS_PER_SEASON } from "../../core/mod.ts";
import type { Ledgers } from "../round.ts";
import { type Hold, type Trouble, type TroubleId, troublesIn } from "./trouble.ts";

/** A player who stays away for this long no longer keeps a sick child waiting. */
export const PATIENCE_TICKS = TICKS_PER_SEASON;

type Books = Pick<Ledgers, "records" | "folk" | "time">;

export function holdTrouble(
  books: Books,
  id: TroubleId,
  by: { hero: HeroId; quest: QuestId },
): void {
  const { playedTicks } = books.folk.heroes.get(by.hero), table = troublesIn(books.records);
  if (table.find(id)) table.edit(id).holds.push({ ...by, playedTicks, seenAt: books.time });
}

/** An ended quest no longer says what it was about, but the troubles are only a few hundred. */
export function releaseQuest(records: Records, by: { quest: QuestId }): void {
  const table = troublesIn(records);
  const isOthers = ({ quest }: Hold): boolean => quest !== by.quest;
  for (const { id, holds } of table.values()) {
    if (!holds.every(isOthers)) table.edit(id).holds = holds.filter(isOthers);
  }
}

/** Whether a player who has lately been playing has taken it on. */
export function isAttended({ records, folk, time }: Books, trouble: Readonly<Trouble>): boolean {
  for (const hold of trouble.holds) {
    const playedTicks = folk.heroes.find(hold.hero)?.playedTicks ?? hold.playedTicks;
    if (playedTicks === hold.playedTicks) continue;
    troublesIn(records).edit(trouble.id);
    Object.assign(hold, { playedTicks, seenAt: time });
  }
  return trouble.holds.some(({ seenAt }) => time - seenAt < PATIENCE_TICKS);
}
