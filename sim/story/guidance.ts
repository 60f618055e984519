import type { HeroId, PersonId, QuestId, Records, Spot, Table } from "../core/mod.ts";

/** Someone or somewhere that a player has asked the way to. */
export type Waymark =
  & { name: string }
  & (
    /** With `about`, they speak first of that quest. */
    | { person: PersonId; about?: string }
    /** One that `lingers` marks work to be done about there, so no quest leads away from it. */
    | { spot: Spot; lingers?: "ahead" | "reached" }
  );

/** Where a player's pointer leads: to the waymark while there is one, and then on with the quest. */
export interface Guidance {
  tracked: QuestId | null;
  waymark: Waymark | null;
}

const UNGUIDED: Guidance = { tracked: null, waymark: null };

function guidanceIn(records: Records): Table<HeroId, Guidance> {
  return records.table("guidance");
}

export function guidanceOf(records: Records, hero: HeroId): Readonly<Guidance> {
  return guidanceIn(records).find(hero) ?? UNGUIDED;
}

/** Borrows the pointer until the player reaches the spot or speaks to the person. Null gives it back. */
export function pointTheWay(records: Records, hero: HeroId, waymark: Waymark | null): void {
  guidanceIn(records).put(hero, { ...guidanceOf(records, hero), waymark });
}

export function track(records: Records, hero: HeroId, quest: QuestId): void {
  guidanceIn(records).put(hero, { tracked: quest, waymark: null });
}
