import type { Haunting, Trial } from "../../content/language/desk/mod.ts";
import type { HeroId } from "../../sim/core/mod.ts";
import type {
  CharacterSheet,
  GameInput,
  GameOptions,
  Inviter,
  NationChoice,
  Whereabouts,
} from "../../sim/game/host.ts";
import type { Lore } from "../../sim/lore/mod.ts";
import type { Followed, Plot } from "../../sim/story/destiny/plots.ts";
import type { Report } from "../failure.ts";
import type { WorldLabel } from "../store/world_label.ts";
import type { TickSummary } from "./tick_times.ts";
import type { Summoning, Trying } from "./trial.ts";

export interface Ending {
  code: number;
  reason: string;
}

export type Beginning = Omit<Extract<GameInput, { kind: "begin" }>, "kind">;

/** `begun` comes only once the character is stored. */
export type Outcome =
  | { kind: "begun"; sheet: CharacterSheet | null }
  | { kind: "exists" }
  | { kind: "refused"; reason: string };

/** What the web thread may ask, and what it gets back. */
export interface Questions {
  sheet(account: string): CharacterSheet | null;
  inviter(account: string): Inviter | null;
  nations(nothing: null): NationChoice[];
  chunk(address: string): Uint8Array | null;
  begin(beginning: Beginning): Outcome;
  try(trying: Trying): Trial["outcome"];
  haunt(summoning: Summoning): Omit<Haunting, "isPlaying">;
  followed(sought: string): Followed[];
  plot(hero: HeroId): Plot | null;
  whereabouts(nothing: null): Whereabouts;
}

export type Topic = keyof Questions;
export type About<T extends Topic> = Parameters<Questions[T]>[0];
export type Answer<T extends Topic> = ReturnType<Questions[T]>;
export type Question = { [T in Topic]: { topic: T; about: About<T> } }[Topic];

/** The realm has more waiting than it may, or is stopping. */
export class RealmBusy extends Error {}

export interface Outlet {
  send(link: number, bytes: Uint8Array): void;
  close(link: number, ending: Ending): void;
}

/** The realm as the web sees it. */
export interface Realm {
  ask<T extends Topic>(topic: T, about: About<T>): Promise<Answer<T>>;
  connect(link: number, account: string): void;
  /** False if the realm is too far behind to take it. */
  receive(link: number, bytes: Uint8Array): boolean;
  disconnect(link: number): void;
  deliverTo(outlet: Outlet): void;
  input(input: HostInput): void;
  onPulse(listener: (pulse: Pulse) => void): void;
  /** Null while it ticks and saves. */
  trouble(): string | null;
  ticksOverLast(seconds: number): TickSummary;
}

export interface RealmPlan {
  /** The store's port. */
  port: MessagePort;
  /** The world to create, or null to load the stored one. */
  create: WorldLabel | null;
  lore: Lore;
  options: GameOptions;
  isRecorded: boolean;
}

/** Inputs that belong to no socket, and get no answer. */
export type HostInput = Extract<GameInput, { kind: "lore" | "announce" | "rename" }>;

export type ToRealm =
  | { kind: "start"; plan: RealmPlan }
  | { kind: "batch"; batch: ArrayBuffer }
  | { kind: "input"; input: HostInput }
  | { kind: "ask"; id: number; question: Question }
  | { kind: "stop" };

/** Sent each second by a realm that is ticking. */
export interface Pulse {
  /** All the bytes of all the batches that it has taken. */
  takenBytes: number;
  /** The age of the oldest save that is not stored yet. */
  unstoredMs: number;
  /** How long each tick since the last pulse took. */
  tickMs: number[];
  /** The same for each save that was stored. */
  saveMs: number[];
  /** See the `shed` input. */
  slack: number;
}

/** How long the realm may go without a pulse, or a save without being stored, and be healthy. */
export const PATIENCE_MS = 5000;

export type FromRealm =
  | { kind: "progress"; stage: string; share: number }
  | { kind: "ready" }
  | { kind: "batch"; batch: ArrayBuffer }
  | { kind: "answer"; id: number; answer: unknown }
  | { kind: "pulse"; pulse: Pulse }
  | { kind: "recorded"; bytes: Uint8Array }
  /** The game threw, and will not be called again. `stopped` follows. */
  | { kind: "fault"; report: Report }
  /** Every save that the game made is stored. */
  | { kind: "stopped" };
