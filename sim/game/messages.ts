import * as v from "valibot";
import type { CuttingRules } from "../action/cutting.ts";
import type { Move } from "../action/kinds.ts";
import type { Amount, Spot } from "../core/mod.ts";
import type { ItemKind } from "../folk/kinds.ts";
import type { Prop } from "../land/tiles.ts";
import type { JournalEntry, Mark } from "../story/stage.ts";

export const MAX_CHAT_LENGTH = 240;

const whole = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const line = v.pipe(v.string(), v.maxLength(MAX_CHAT_LENGTH));

const REQUEST = v.variant("kind", [
  v.strictObject({ kind: v.literal("chat"), text: line }),
  v.strictObject({ kind: v.literal("talk"), body: whole }),
  v.strictObject({ kind: v.literal("choose"), turn: whole, choice: whole }),
  v.strictObject({ kind: v.literal("leave") }),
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
  name: string;
  /** Their trade, or their tie to the player. */
  title: string;
  /** A packed look. */
  look: number;
}

export interface Dialogue {
  /** A choice names the turn that it answers, so that a double click cannot answer the next. */
  turn: number;
  lines: { speaker: Speaker | null; text: string }[];
  choices: string[];
}

export interface Landmark {
  name: string;
  kind: "settlement" | "wood" | "home";
  spot: Spot;
  radiusTiles: number;
}

/** A prop that differs from the chunk's own. */
export type PropChange = [x: number, y: number, prop: Prop];

export type News =
  | { kind: "rules"; rules: Rules; console: boolean }
  /** The world's `time` at the engine's `tick`. */
  | { kind: "calendar"; time: number; tick: number }
  | { kind: "landmarks"; landmarks: Landmark[] }
  /** Its tiles are at `/land/ADDRESS`. The client keeps it until it is told `forget_chunk`. */
  | { kind: "chunk"; space: number; x: number; y: number; address: string; changes: PropChange[] }
  | { kind: "forget_chunk"; space: number; x: number; y: number }
  /** `by` is the body whose blow did it; null when it grew back. */
  | { kind: "prop"; space: number; change: PropChange; by: number | null }
  | { kind: "prop_struck"; space: number; x: number; y: number; by: number }
  | { kind: "pack"; goods: Amount[]; lostPurse: Spot | null }
  | { kind: "journal"; entries: JournalEntry[] }
  | { kind: "marks"; marks: [body: number, mark: Mark][] }
  | { kind: "dialogue"; dialogue: Dialogue | null }
  | { kind: "chat"; line: ChatLine }
  | { kind: "console"; text: string };
