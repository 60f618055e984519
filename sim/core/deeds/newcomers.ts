import type { HeroId, PersonId, QuestId } from "../ids.ts";

/** The small things that a first lesson waits for. They are emitted only for a player whose story does. */
export type PracticeDeed =
  | { kind: "hero_rolled"; hero: HeroId }
  | { kind: "hero_raised_guard"; hero: HeroId }
  | { kind: "hero_traced_kin"; hero: HeroId }
  | { kind: "grave_read"; hero: HeroId; person: PersonId };

export type NewcomerDeed =
  | PracticeDeed
  /** A story would have their destiny begin now. */
  | { kind: "destiny_stirred"; hero: HeroId }
  | { kind: "opening_ended"; hero: HeroId; isGivenUp: boolean }
  | { kind: "encounter_begun"; hero: HeroId; encounter: string }
  | { kind: "encounter_ended"; hero: HeroId; quest: QuestId };
