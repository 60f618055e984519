import { type HeroId, Records, Table, TICKS_PER_HOUR } from "../../core/mod.ts";

/** A mark that someone's destiny has left on the world. */
export interface Honour {
  hero: HeroId;
  text: string;
}

/** Songs and monuments are a settlement's, saints a faith's, and titles a player's. */
export type HonourKind = "song" | "monument" | "saint" | "title";

/** Past this many, the oldest is forgotten. */
const MOST_KEPT: Readonly<Record<HonourKind, number>> = {
  song: 12,
  monument: 24,
  saint: 24,
  title: 6,
};

function honoursIn(records: Records): Table<string, Honour[]> {
  return records.table("honours");
}

/** The latest first. */
export function honoursOf(records: Records, kind: HonourKind, owner: number): readonly Honour[] {
  return honoursIn(records).find(`${kind} ${owner}`) ?? [];
}

/** The words of one of them, and of a different one from hour to hour. */
export function honourOfTheHour(honours: readonly Honour[], time: number): string {
  return honours[Math.floor(time / TICKS_PER_HOUR) % honours.length]?.text ?? "";
}

export function bestow(
  records: Records,
  { kind, owner, ...honour }: Honour & { kind: HonourKind; owner: number },
): void {
  const all = [honour, ...honoursOf(records, kind, owner)];
  honoursIn(records).put(`${kind} ${owner}`, all.slice(0, MOST_KEPT[kind]));
}
