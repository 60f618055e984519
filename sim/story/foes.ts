import type { QuestId, Records, Spot, Table } from "../core/mod.ts";
import { indexOf } from "../folk/vocabulary/census.ts";

/** A creature that a story has called for. It waits until someone comes, and stays until killed or dismissed. */
export interface Summons {
  creature: string;
  spot: Spot;
  quest: QuestId | null;
}

export function summonsesIn(records: Records): Table<number, Summons> {
  return records.table("summonses");
}

const questOf = ({ quest }: Readonly<Summons>): QuestId | null => quest;

/** The summonses of a quest that nobody has yet killed, the earliest first. */
export function foesOf(records: Records, quest: QuestId): number[] {
  return indexOf(summonsesIn(records), questOf).having(quest).sort((a, b) => a - b);
}
