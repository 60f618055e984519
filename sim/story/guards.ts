import type { HeroId, PersonId, QuestId, Records, Table } from "../core/mod.ts";
import type { Shelf } from "./shelf.ts";

/** A hero's last hiring. It holds for as long as its quest is open. */
export interface Hiring {
  carter: PersonId;
  quest: QuestId;
}

export function hiringsIn(records: Records): Table<HeroId, Hiring> {
  return records.table("hirings");
}

export function isGuarding(
  { records, shelf }: { records: Records; shelf: Shelf },
  { hero, carter }: { hero: HeroId; carter: PersonId },
): boolean {
  const hiring = hiringsIn(records).find(hero);
  return hiring?.carter === carter && shelf.find(hero, hiring.quest) !== undefined;
}
