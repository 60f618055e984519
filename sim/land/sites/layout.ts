import type { Tile } from "../../core/mod.ts";
import type { Area } from "../area.ts";
import type { Prop } from "../tiles.ts";
import type { DoorKind, SiteGraph, Token } from "./graph.ts";

/** A site in tiles, as it stands before anyone has touched it. Plain data, which stays on the server. */
export interface SiteLayout {
  graph: SiteGraph;
  floors: FloorTiles[];
  /** By the ids of the graph's rooms. */
  rooms: RoomLayout[];
  /** The doorway on floor 0 that leads out, and where someone who comes in stands. */
  wayOut: { doorway: Tile; inside: Tile };
  gates: Gate[];
  stairs: Stair[];
  levers: Lever[];
  trials: Trial[];
  traps: Trap[];
  chests: Chest[];
  /** Each fills a pack that is short of bombs, so that they cannot run out. */
  kegs: Fitting[];
  /** Where an inscription is read. */
  tablets: Fitting[];
  posts: FoePost[];
}

/** Row by row from tile 0, 0. Everything beyond is void. */
export interface FloorTiles {
  width: number;
  height: number;
  ground: Uint8Array;
  prop: Uint8Array;
}

export interface RoomLayout {
  id: number;
  floor: number;
  /** What it was for, such as `ossuary`. */
  purpose: string;
  /** The bounds of its floor. Its passages lie outside them. */
  area: Area;
  /** An open, harmless tile from which all its doors can be walked to, whatever its trial's state. */
  haven: Tile;
}

export interface Fitting {
  room: number;
  floor: number;
  tile: Tile;
}

/** A tile that holds one prop at first, and another once something is done. */
export interface Change {
  tile: Tile;
  before: Prop;
  after: Prop;
}

/** What stands in a door of the graph that joins two rooms of one floor. */
export interface Gate {
  door: number;
  kind: DoorKind;
  floor: number;
  needs: Token | null;
  /** What opening it does. Empty for an open door, a false wall and a gap. */
  changes: Change[];
  /**
   * Where to stand to open it or to cast the hook: towards the door's `from` room, then its `to` room.
   * Either may lie in the passage, outside any room's `area`.
   */
  sides: [Tile, Tile];
  /** Of a gap: the post to hook from each of the sides. */
  posts?: [Tile, Tile];
}

/**
 * A doorway tile that leads to another floor. A flight of stairs is two of these, and a drop one. In a
 * site of one floor, the back stair from the goal leads to that same floor.
 */
export interface Stair extends Fitting {
  door: number;
  to: { floor: number; tile: Tile };
}

/** A lever or a sluice wheel that is worked once, and stays so. */
export interface Lever extends Fitting, Change {
  gives: Token;
}

export interface Chest extends Fitting {
  /** A key or a tool. Null for loot alone. */
  holds: Token | null;
  worth: "common" | "secret" | "goal";
  /** It is `sealedChest` until its room's trial is passed. */
  isSealed: boolean;
}

export interface FoePost extends Fitting {
  rank: "minion" | "guard" | "champion" | "boss";
}

/** A tile that hurts while `(tick + phaseTicks) % periodTicks < activeTicks`, and is then `after`. */
export interface Trap extends Fitting, Change {
  periodTicks: number;
  phaseTicks: number;
  activeTicks: number;
}

/** A room has at most one. Once passed it stays passed, and unseals the room's chests. */
export type Trial = { room: number; floor: number; gives: Token | null } & TrialRules;

export type TrialRules =
  | FightTrial
  | OrderTrial
  | RaceTrial
  | TreadTrial
  | BlockTrial
  | TorchTrial
  | ToggleTrial;

/** Passed when the room's foes are dead. */
export interface FightTrial {
  kind: "fight";
}

/** Levers are pulled, or plates trodden, in the order listed. One out of turn resets them all. */
export interface OrderTrial {
  kind: "order";
  by: "lever" | "plate";
  tiles: Tile[];
}

/** Every plate is trodden within `ticks` of the first, or all rise. The order listed is quick enough. */
export interface RaceTrial {
  kind: "race";
  tiles: Tile[];
  ticks: number;
}

/** Every plate is trodden once. Stepping onto one that is down raises them all. The order listed does it. */
export interface TreadTrial {
  kind: "tread";
  tiles: Tile[];
}

/** Passed when a block stands on every plate. A block moves only onto a tile of `yard` with no block. */
export interface BlockTrial {
  kind: "blocks";
  yard: Tile[];
  blocks: Tile[];
  plates: Tile[];
  /** A pushed block goes on until it can go no further. */
  slides: boolean;
  resetStone: Tile;
  solution: { block: Tile; step: Tile }[];
}

/** Passed when all burn at once. */
export interface TorchTrial {
  kind: "torches";
  tiles: Tile[];
  /** How long each burns. Null for ever. */
  burnTicks: number | null;
  /** For each torch, the others that lighting it turns: lit to unlit, and unlit to lit. */
  turns: number[][];
  /** Indexes of the torches to light, each of which is unlit when its turn comes. */
  solution: number[];
}

/**
 * Working any switch swaps every change, the switches' own among them, between `before` and `after`.
 * Passed by pulling the lever at `prize`, which only the right swaps lead to.
 */
export interface ToggleTrial {
  kind: "toggle";
  by: "orb" | "sluice";
  switches: Tile[];
  changes: Change[];
  prize: Tile;
  /** The switches to work, and from where, to reach the prize; and then to come back from it. */
  solution: { tile: Tile; stand: Tile }[];
  wayBack: { tile: Tile; stand: Tile }[];
}
