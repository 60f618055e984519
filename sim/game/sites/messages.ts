import * as v from "valibot";
import type { Amount, Point, SiteId, Spot, Tile } from "../../core/mod.ts";
import type { Area } from "../../land/area.ts";
import type { Trap } from "../../land/sites/layout.ts";
import type { SiteKind } from "../../land/sites/site_plan.ts";

const whole = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

export const SITE_REQUEST = v.variant("to", [
  /** Whatever is on a tile beside the hero: a door, a lever, a chest, a block. */
  v.strictObject({ kind: v.literal("site"), to: v.literal("work"), x: whole, y: whole }),
  /** Granted only to one who `isShutIn`. */
  v.strictObject({ kind: v.literal("site"), to: v.literal("escape") }),
]);
export type SiteRequest = v.InferOutput<typeof SITE_REQUEST>;

export type ChartMarkKind =
  | "lock"
  | "great_lock"
  | "gate"
  | "crack"
  | "gap"
  | "stairs_up"
  | "stairs_down"
  | "way_out"
  | "chest"
  | "lever"
  | "boss"
  | "purse";

export interface ChartMark {
  kind: ChartMarkKind;
  floor: number;
  tile: Tile;
  /** Of a lock: which of the site's small keys it takes. */
  key?: number;
}

/** A room and the passages that lead from it, as far as could be seen from inside. */
export interface RoomChart {
  id: number;
  floor: number;
  /** Of the room itself. */
  room: Area;
  /** Of `tiles`, which has a `Charted` for each, row by row. */
  bounds: Area;
  tiles: number[];
}

/** A false or cracked wall is charted as `wall`, like the true ones round the floor. */
export const Charted = { nothing: 0, floor: 1, water: 2, pit: 3, furniture: 4, wall: 5 } as const;

export interface HeldKey {
  name: string;
  /** Which of the site's small keys it is. Null for the great key. */
  key: number | null;
}

/** What a room asks of whoever stands in it. */
export interface Task {
  text: string;
  done?: [count: number, of: number];
  /** The world's times between which a clock runs down. */
  clock?: [from: number, until: number];
}

export interface SiteView {
  id: SiteId;
  name: string;
  kind: SiteKind;
  entrance: Tile;
  floors: number;
  rooms: number;
  floor: number;
  room: number;
  roomName: string;
  isCleared: boolean;
  isShutIn: boolean;
  keys: HeldKey[];
  task: Task | null;
  marks: ChartMark[];
}

/** Something to be heard, and perhaps seen, that a change of prop does not show. */
export type Cue =
  | "unlocked"
  | "refused"
  | "gate"
  | "crumbled"
  | "burnt"
  | "water"
  | "lever"
  | "plate"
  | "lit"
  | "shoved"
  | "botched"
  | "solved"
  | "secret"
  | "chest"
  | "cleared";

export type SiteNews =
  | { kind: "site"; site: SiteView | null }
  /** More of the map of the site that the hero is in. */
  | { kind: "site_rooms"; site: SiteId; rooms: RoomChart[] }
  | { kind: "site_traps"; space: number; traps: ArmedTrap[] }
  /** A block that is `shoved` has come `from` a tile. */
  | { kind: "site_cue"; cue: Cue; at: Spot; from?: Point }
  /** What a chest has given, to be held up for the player to see. */
  | { kind: "site_find"; find: Find };

export interface ArmedTrap extends Omit<Trap, "room" | "floor"> {
  /** The tag of its blow. */
  move: number;
}

export interface Find {
  title: string;
  text: string | null;
  goods: Amount[];
  key?: HeldKey;
  isRelic?: boolean;
}
