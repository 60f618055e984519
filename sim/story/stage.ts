import type {
  Amount,
  EventStream,
  HeroId,
  PersonId,
  QuestId,
  Records,
  Seed,
  Spot,
} from "../core/mod.ts";
import type { Folk } from "../folk/people.ts";

/** What the game lends to stories. Goods move by editing the records of `folk`. */
export interface Stage {
  records: Records;
  folk: Folk;
  seed: Seed;
  events: EventStream;
  /** The world's time, in ticks. */
  now(): number;
  /** Where a villager is now: their body if a player is near, or else their yard. */
  spotOf(person: PersonId): Spot;
  /** A line of narration for one player, outside any dialogue. */
  tell(hero: HeroId, text: string): void;
  /** Puts creatures on open ground around a spot, once a player comes near it. They go if their quest is cut short. */
  spawn(creature: string, options: { count: number; around: Spot; quest?: QuestId }): void;
  heal(hero: HeroId, health: number): void;
  /** Tells the host and the writers that a story was stopped, and why. */
  report(fault: { file: string; line: number; text: string }): void;
}

/** One turn of a dialogue: lines to read in order, and then answers to pick from, if any. */
export interface Scene {
  /** A null speaker is the narrator. */
  lines: { speaker: PersonId | null; text: string }[];
  choices: string[];
}

export interface JournalEntry {
  id: QuestId;
  title: string;
  /** Why it is asked, in the writer's words. */
  about: string;
  /** `ended`: through no fault of the player's. */
  state: "open" | "done" | "failed" | "ended";
  /** What to do now or, once it has ended, how it ended. */
  aim: string;
  progress: { have: number; need: number } | null;
  /** Of the game's hours, rounded up, until a timer fails it; null if none will. */
  hoursLeft: number | null;
  /** Where the aim lies. */
  pointer: Spot | null;
  reward: Amount[];
}

/** Shown over a villager's head, to one player. */
export type Mark = "offer" | "hand_in";
