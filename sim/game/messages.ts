import * as v from "valibot";
import type { CuttingRules } from "../action/cutting.ts";
import type { Move } from "../action/kinds.ts";
import type { Amount, Spot } from "../core/mod.ts";
import type { ItemKind } from "../folk/kinds.ts";
import type { ChunkPlace } from "../land/chunk.ts";
import type { Inscription } from "../land/plan.ts";
import type { Prop } from "../land/tiles.ts";
import type { JournalEntry, Mark } from "../story/stage.ts";
import type { ExploredSheet } from "./explored.ts";
import { FAMILY_VIEWS, type FamilyPage } from "./family_pages.ts";

export const MAX_CHAT_LENGTH = 240;

const whole = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const line = v.pipe(v.string(), v.maxLength(MAX_CHAT_LENGTH));

const REQUEST = v.variant("kind", [
  v.strictObject({ kind: v.literal("chat"), text: line }),
  v.strictObject({ kind: v.literal("talk"), body: whole }),
  v.strictObject({ kind: v.literal("choose"), turn: whole, choice: whole }),
  v.strictObject({ kind: v.literal("leave") }),
  v.strictObject({ kind: v.literal("read"), x: whole, y: whole }),
  v.strictObject({
    kind: v.literal("family"),
    view: v.picklist(FAMILY_VIEWS),
    of: v.nullable(v.strictObject({ kind: v.picklist(["person", "hero"]), id: whole })),
  }),
  v.strictObject({ kind: v.literal("give_up"), quest: whole }),
  v.strictObject({ kind: v.literal("eat"), good: line }),
  v.strictObject({ kind: v.literal("command"), text: line }),
]);

/** What a player asks for, beyond the keys that they hold. */
export type Request = v.InferOutput<typeof REQUEST>;

export function parseRequest(value: unknown): Request {
  return v.parse(REQUEST, value);
}

/** The content that a client needs in order to predict its own hero and to name things. */
export interface Rules extends CuttingRules {
  maxHealth: number;
  items: ItemKind[];
  /** The moves that creatures attack with. */
  attacks: Move[];
}

export interface ChatLine {
  /** `tale` is a story's narration, and `notice` the server's own word. */
  channel: "near" | "all" | "tale" | "notice";
  from: string | null;
  /** The speaker's body, for a speech bubble. */
  body: number | null;
  text: string;
}

export interface Speaker {
  person: number;
  name: string;
  /** Their office or trade; or, on a grave, their years. */
  title: string;
  /** "your aunt", or null for a stranger. */
  tie: string | null;
  /** A packed look. */
  look: number;
}

export interface Line {
  speaker: Speaker | null;
  text: string;
  /** The event that a memorial tells of. */
  annal?: { id: number; title: string; year: number };
}

export interface Dialogue {
  /** A choice names the turn that it answers, so that a double click cannot answer the next. */
  turn: number;
  lines: Line[];
  choices: string[];
  /** What is being read, when it is not a talk. */
  carving?: Inscription["kind"];
}

export interface Landmark {
  name: string;
  kind: "settlement" | "wood" | "remains" | "home";
  spot: Spot;
  radiusTiles: number;
}

/** A prop that differs from the chunk's own. */
export type PropChange = [x: number, y: number, prop: Prop];

/** A tile outdoors with something on it to read. */
export type Readable = [x: number, y: number, kind: Inscription["kind"]];

export type News =
  | { kind: "rules"; rules: Rules; console: boolean }
  /** The world's `time` at the engine's `tick`. */
  | { kind: "calendar"; time: number; tick: number }
  | { kind: "landmarks"; landmarks: Landmark[] }
  /** Its tiles are at `/land/ADDRESS`. The client keeps it until it is told `forget_chunk`. */
  | ChunkPlace & { kind: "chunk"; address: string; changes: PropChange[]; readables: Readable[] }
  /** Whether chunks that the player needs have yet to be named. */
  | { kind: "more_land"; isComing: boolean }
  /** A sheet of the hero's map, which replaces any that they had for that place. */
  | { kind: "explored"; sheet: ExploredSheet }
  | { kind: "forget_chunk"; space: number; x: number; y: number }
  /** `by` is the body whose blow did it; null when it grew back. */
  | { kind: "prop"; space: number; change: PropChange; by: number | null }
  | { kind: "prop_struck"; space: number; x: number; y: number; by: number }
  | { kind: "pack"; goods: Amount[]; lostPurse: Spot | null }
  | { kind: "journal"; entries: JournalEntry[] }
  | { kind: "marks"; marks: [body: number, mark: Mark][] }
  /** Other players in sight who are kin. */
  | { kind: "kin"; tags: [body: number, tie: string][] }
  /** Null if there is no such person. */
  | { kind: "family"; page: FamilyPage | null }
  | { kind: "dialogue"; dialogue: Dialogue | null }
  | { kind: "chat"; line: ChatLine }
  | { kind: "console"; text: string };
