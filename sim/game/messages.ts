import * as v from "valibot";
import type { Card } from "../story/destiny/sendings.ts";
import type { Breed } from "../action/creatures/kinds.ts";
import type { CuttingRules } from "../action/cutting.ts";
import type { Move } from "../action/kinds.ts";
import type { TimedBlow } from "../action/moves.ts";
import type { CastLine } from "../action/things/angling.ts";
import { type Catalogue, type Station, STATIONS } from "../action/things/kinds.ts";
import type { ToolRules } from "../action/tools/stride.ts";
import type { Amount, Spot } from "../core/mod.ts";
import type { Weather } from "../core/weather.ts";
import type { Gear } from "../folk/gear.ts";
import { ATTRIBUTES, type Kit, MOST_IN_A_PLACE, SLOTS } from "../folk/kit.ts";
import type { ChunkPlace } from "../land/chunk.ts";
import type { Inscription } from "../land/plan.ts";
import type { Prop } from "../land/tiles.ts";
import type { DestinyPage } from "../story/destiny/page.ts";
import type { JournalEntry, Mark } from "../story/stage.ts";
import { ASK_REQUEST, type Topics } from "./asking/messages.ts";
import { QUESTS_REQUEST, type QuestsNews } from "./boards/messages.ts";
import type { ExploredSheet } from "./explored.ts";
import { FAMILY_VIEWS, type FamilyPage } from "./family_pages.ts";
import { FELLOWS_REQUEST, type FellowsNews } from "./fellows/messages.ts";
import { HOME_REQUEST, type HomeNews } from "./homestead/messages.ts";
import { ORDERS } from "../society/factions/recruits.ts";
import type { AllegianceNews } from "./factions/messages.ts";
import type { FaithNews } from "./faiths/messages.ts";
import { SCROLL_REQUEST, type ScrollNews } from "./scrolls/messages.ts";
import type { StandardsNews } from "./standards/messages.ts";
import type { LeakNews } from "./leaks/messages.ts";
import type { LegendsNews } from "./legends/messages.ts";
import { MARKET_REQUEST, type MarketNews } from "./market/messages.ts";
import type { WeirdNews } from "./weird/messages.ts";
import { SITE_REQUEST, type SiteNews } from "./sites/messages.ts";

export const MAX_CHAT_LENGTH = 240;

const whole = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const line = v.pipe(v.string(), v.maxLength(MAX_CHAT_LENGTH));

const REQUEST = v.variant("kind", [
  MARKET_REQUEST,
  v.strictObject({ kind: v.literal("chat"), text: line }),
  FELLOWS_REQUEST,
  HOME_REQUEST,
  SITE_REQUEST,
  SCROLL_REQUEST,
  v.strictObject({ kind: v.literal("standard"), key: line }),
  v.strictObject({ kind: v.literal("invoke"), boon: whole }),
  v.strictObject({ kind: v.literal("order"), order: v.picklist(ORDERS) }),
  v.strictObject({ kind: v.literal("talk"), body: whole }),
  v.strictObject({ kind: v.literal("choose"), turn: whole, choice: whole }),
  v.strictObject({ kind: v.literal("leave") }),
  QUESTS_REQUEST,
  ASK_REQUEST,
  v.strictObject({ kind: v.literal("read"), x: whole, y: whole }),
  v.strictObject({
    kind: v.literal("family"),
    view: v.picklist(FAMILY_VIEWS),
    of: v.nullable(v.strictObject({ kind: v.picklist(["person", "hero"]), id: whole })),
  }),
  v.strictObject({ kind: v.literal("give_up"), quest: whole }),
  v.strictObject({ kind: v.literal("wear"), good: line }),
  v.strictObject({ kind: v.literal("take_off"), slot: v.picklist(SLOTS) }),
  v.strictObject({ kind: v.literal("hold"), good: line }),
  v.strictObject({
    kind: v.literal("drop"),
    good: line,
    count: v.pipe(whole, v.minValue(1), v.maxValue(MOST_IN_A_PLACE)),
  }),
  v.strictObject({ kind: v.literal("raise"), attribute: v.picklist(ATTRIBUTES) }),
  v.strictObject({ kind: v.literal("approach"), station: v.picklist(STATIONS) }),
  v.strictObject({ kind: v.literal("make"), recipe: line }),
  v.strictObject({ kind: v.literal("cast") }),
  v.strictObject({ kind: v.literal("strike") }),
  v.strictObject({ kind: v.literal("climb") }),
  v.strictObject({ kind: v.literal("rite") }),
  v.strictObject({ kind: v.literal("set_aside"), isSetAside: v.boolean() }),
  v.strictObject({ kind: v.literal("command"), text: line }),
]);

/** What a player asks for, beyond the keys that they hold. */
export type Request = v.InferOutput<typeof REQUEST>;

export function parseRequest(value: unknown): Request {
  return v.parse(REQUEST, value);
}

/** The part of the rules that changes with what a hero wears, holds and has learnt. */
export interface OwnRules extends CuttingRules, ToolRules {
  /** See `Editions`. */
  edition: number;
  /** The sides whose soldiers are against the hero. */
  foeSides?: number[];
  gear: Gear;
}

/** The content that a client needs in order to predict its own hero and to name things. */
export interface Rules extends OwnRules {
  catalogue: Catalogue;
  /** Every move that another body can be seen to make. */
  attacks: Move[];
  foes: Breed[];
}

export interface ChatLine {
  /** `tale` is a story's narration, and `notice` the server's own word. */
  channel: "near" | "all" | "party" | "faction" | "whisper" | "whispered" | "tale" | "notice";
  /** On the echo of a whisper, `whispered`, it is whom it went to. */
  from: string | null;
  /** The speaker's body, for a speech bubble. */
  body: number | null;
  text: string;
}

export function noticeOf(text: string): News {
  return { kind: "chat", line: { channel: "notice", from: null, body: null, text } };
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
  /** What else can be brought up, in a talk with a villager. */
  menu?: Topics;
  /** What is being read, when it is not a talk. */
  carving?: Inscription["kind"];
}

export interface Landmark {
  name: string;
  kind: "settlement" | "wood" | "remains" | "site" | "home";
  spot: Spot;
  radiusTiles: number;
}

/** A line that a hook has left, from where its thrower stood to a peg where they landed. */
export interface Rope {
  from: Spot;
  peg: Spot;
}

/** A prop that differs from the chunk's own. */
export type PropChange = [x: number, y: number, prop: Prop];

/** A tile outdoors with something on it to read. */
export type Readable = [x: number, y: number, kind: Inscription["kind"]];

export type News =
  | { kind: "rules"; rules: Rules; console: boolean }
  /** The world's `time` at the engine's `tick`. */
  | { kind: "calendar"; time: number; tick: number }
  | { kind: "weather"; weather: Weather }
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
  /** A blow on its way to the hero, which no creature on the screen is making. */
  | TimedBlow & { kind: "blow" }
  | { kind: "pack"; goods: Amount[]; kit: Kit; lostPurse: Spot | null }
  | { kind: "own_rules"; own: OwnRules }
  /** The hero stands at one, and may see what can be made there. */
  | { kind: "station"; station: Station }
  | { kind: "line"; line: CastLine | null }
  /** A line for the middle of the screen, such as why something was refused. */
  | { kind: "tiding"; text: string }
  | { kind: "ropes"; ropes: Rope[] }
  | { kind: "journal"; entries: JournalEntry[] }
  | { kind: "marks"; marks: [body: number, mark: Mark][] }
  /** Other players in sight who are kin. */
  | { kind: "kin"; tags: [body: number, tie: string][] }
  /** Null if there is no such person. */
  | { kind: "family"; page: FamilyPage | null }
  | { kind: "dialogue"; dialogue: Dialogue | null }
  | { kind: "chat"; line: ChatLine }
  | FellowsNews
  | QuestsNews
  | HomeNews
  | MarketNews
  | LegendsNews
  | WeirdNews
  | SiteNews
  | LeakNews
  | ScrollNews
  | StandardsNews
  | AllegianceNews
  | FaithNews
  | { kind: "destiny"; page: DestinyPage }
  | { kind: "card"; card: Card }
  | { kind: "console"; text: string };
