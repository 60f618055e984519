import type {
  Amount,
  EventStream,
  HeroId,
  PersonId,
  QuestId,
  Records,
  Seed,
  Spot,
  Tile,
} from "../core/mod.ts";
import type { Folk } from "../folk/people.ts";
import type { LandPlan } from "../land/plan.ts";
import type { Scenery } from "./scenery.ts";

export interface Spawning {
  count: number;
  around: Spot;
  /** How far from there each may be put. Without this, a few tiles. */
  scatterTiles?: number;
  quest?: QuestId;
  /** Whose face it has. */
  person?: PersonId;
  /** It leaves any other player alone who leaves it alone. */
  enemy?: HeroId;
  /** What its health is multiplied by. */
  stature?: number;
  /** What its blows are multiplied by. Without this, they grow with its stature. */
  force?: number;
}

/** What the game lends to stories. Goods move by editing the records of `folk`. */
export interface Stage {
  records: Records;
  folk: Folk;
  plan: LandPlan;
  seed: Seed;
  events: EventStream;
  /** The world's time, in ticks. */
  now(): number;
  /** Where a villager is now: their body if a player is near, or else their yard. */
  spotOf(person: PersonId): Spot;
  /** Where a spot is on the map: the doorstep, for one that is under a roof. */
  outdoorsOf(spot: Spot): Spot;
  /** A line of narration for one player, outside any dialogue. */
  tell(hero: HeroId, text: string): void;
  /** Puts creatures on open ground around a spot, once a player comes near it. They go if their quest is cut short. */
  spawn(creature: string, options: Spawning): void;
  heal(hero: HeroId, health: number): void;
  /** Open ground a few tiles from a spot, to which a player can walk. `luck` picks among such. */
  hidingPlaceNear(around: Spot, luck: number): Spot;
  /** The nearest thing of some harvests that is still standing. */
  growthNear(around: Spot, harvests: readonly string[]): Spot | null;
  /** Stands things on open ground, for a while. */
  setOut(things: readonly Scenery[], around: Spot): void;
  /** Tells the host and the writers that a story was stopped, and why. */
  report(fault: { file: string; line: number; text: string }): void;
}

/** One turn of a dialogue: lines to read in order, and then answers to pick from, if any. */
export interface Scene {
  /** A null speaker is the narrator. */
  lines: { speaker: PersonId | null; text: string }[];
  choices: string[];
  /** It sends a newcomer off to their next lesson, so no list of topics should follow it. */
  isParting?: boolean;
}

export interface JournalEntry {
  id: QuestId;
  title: string;
  /** Why it is asked, in the writer's words. */
  about: string;
  /** Why the need arose, and then what led to that. */
  reasons: string[];
  /** The names of whoever asked, and of the other players who share it. */
  giver: string;
  sharers: string[];
  /** `ended`: through no fault of the player's. */
  state: "open" | "done" | "failed" | "ended";
  /** What to do now or, once it has ended, how it ended. */
  aim: string;
  progress: { have: number; need: number } | null;
  /** What `progress` counts, if that is goods, so that the player can be told where to get them. */
  good: string | null;
  /** Of the game's hours, rounded up, until a timer fails it; null if none will. */
  hoursLeft: number | null;
  /** Where the aim lies. */
  pointer: Spot | null;
  /** This player's part of it. */
  reward: Amount[];
  /** It is the open chapter of their destiny. */
  isChapter?: boolean;
  /** It is a part of the opening. */
  isPrologue?: boolean;
}

/** Shown over a villager's head, to one player. `wyrd` is for a talk that moves a chapter on. */
export type Mark = "offer" | "hand_in" | "wyrd";

/** Something that a villager has to say about a quest. With no mark, it is only a reminder. */
export interface Matter {
  key: string;
  title: string;
  mark: Mark | null;
}

export const SHAPES = [
  "supply",
  "hunt",
  "escort",
  "deliver",
  "find",
  "rescue",
  "cure",
  "debt",
  "court",
  "feud",
  "inheritance",
  "crime",
  "heirloom",
  "delve",
] as const;
export type Shape = typeof SHAPES[number];

/** An offer as a notice board tells of it. */
export interface Notice extends Pick<JournalEntry, "title" | "about" | "reasons" | "reward"> {
  template: string;
  giver: PersonId;
  shape: Shape | null;
  ticksLeft: number | null;
  /** Where the sites, settlements and living people that it names are. */
  venues: Tile[];
  /** Another player has taken on the same need, and may meet it first. */
  isContested: boolean;
}
