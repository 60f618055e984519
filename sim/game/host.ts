import type { Change, PersonId, Spot } from "../core/mod.ts";
import type { Settings } from "../engine/mod.ts";
import type { Features } from "../folk/look.ts";
import type { Style } from "../land/plan.ts";
import type { Lore } from "../lore/mod.ts";

/** The version of the records that this code reads and writes. */
export const SAVE_FORMAT = 5;

/** All that reaches a game from outside. The same inputs at the same ticks give the same game. */
export type GameInput =
  | {
    kind: "begin";
    account: string;
    name: string;
    nation: string;
    features: Features;
    /** The account whose character's cousin this one is to be. */
    inviter?: string;
    /** They are led through the opening. */
    isGuided?: boolean;
  }
  /** `link` numbers a socket, and is never used twice. `atMs` is the real time, to tell how long they were away. */
  | { kind: "connect"; link: number; account: string; atMs?: number }
  | { kind: "bytes"; link: number; bytes: Uint8Array }
  | { kind: "disconnect"; link: number }
  /** The save of this number is safe, and so is every earlier one. */
  | { kind: "stored"; save: number }
  | { kind: "lore"; lore: Lore }
  /** Routine work is done this many times less often, from 1, which sheds none. */
  | { kind: "shed"; slack: number }
  /** The host's words, to everyone who is playing. */
  | { kind: "announce"; text: string }
  /** An account has another name or, if that is null, has been deleted. */
  | { kind: "rename"; account: string; name: string | null }
  /** For a playtest: a hero whose link has closed walks the roads to each of some spots, as a ledger. */
  | { kind: "trek"; account: string; to: Spot[] }
  /** For a playtest: a villager dies, unless they are a player's close kin. */
  | { kind: "bury"; person: PersonId }
  /** Starts a quest, a destiny or a chapter for a writer's own character, whether or not anyone would offer it now. */
  | { kind: "try_quest"; account: string; quest: string }
  /** Runs a weird on a writer's own character or, if it `places`, gives it the nearest site. */
  | { kind: "try_weird"; account: string; weird: string; places: boolean };

/** A unit that must become visible in the store whole or not at all. Numbers rise within a run. */
export interface Save {
  number: number;
  /** Live records: copy or encode them before the game is called again. */
  changes: Change[];
}

export interface LogLine {
  level: "info" | "warn" | "error";
  source: "realm" | "lore" | "reports";
  text: string;
  fields?: Record<string, string | number>;
  stack?: string;
}

/** In tiles. */
export interface Whereabouts {
  size: number;
  players: { name: string; x: number; y: number }[];
}

/** How a game reaches out. It calls these only from within its own methods. */
export interface GameHost {
  /** The bytes are valid only until this returns. */
  send(link: number, bytes: Uint8Array): void;
  /** Ends a socket with a WebSocket close code. No `disconnect` need follow. */
  close(link: number, ending: { code: number; reason: string }): void;
  /** It may hold no changes. Answer with a `stored` input once it is safe. */
  save(save: Save): void;
  log(line: LogLine): void;
}

export interface GameOptions {
  /** Names the client bundle. A client with any other is told to reload. */
  build: string;
  /** Lets every player pause, step, teleport, give and spawn. */
  console: boolean;
  /** Years of the calendar to each year that villagers age. Left out, it stays as it was. */
  ageingYears?: number;
  /** Overrides the engine's settings, for a trial of what one of them is worth. */
  settings?: Partial<Settings>;
}

/** The server's own view of a character, in tiles. */
export interface CharacterSheet {
  space: number;
  x: number;
  y: number;
  health: number;
  coin: number;
  items: Record<string, number>;
}

/** What anyone who holds a player's invitation may know of them. */
export interface Inviter {
  name: string;
  nation: string;
  village: string;
}

/** What a new player picks from. */
export interface NationChoice {
  id: string;
  name: string;
  about: string;
  style: Style;
}
