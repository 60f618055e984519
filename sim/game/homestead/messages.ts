import * as v from "valibot";
import type { Design } from "../../action/homestead/designs.ts";
import type { Amount, Tile } from "../../core/mod.ts";
import { MAX_NAME_BYTES } from "../credentials.ts";
import type { Plot } from "./plot.ts";

export const CHEST_PLACES = 30;
export const MOST_KEYHOLDERS = 8;
export const MOST_MOVED = 1_000_000_000;
const LONGEST_NAME_IN_LORE = 240;
const FURTHEST_TILE = 16_000;

const kind = v.literal("home");
const between = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.safeInteger(), v.minValue(least), v.maxValue(most));
const tile = { x: between(0, FURTHEST_TILE), y: between(0, FURTHEST_TILE) };
const word = v.pipe(v.string(), v.maxLength(LONGEST_NAME_IN_LORE));

export const HOME_REQUEST = v.variant("to", [
  v.strictObject({ kind, to: v.picklist(["survey", "give_up", "shut", "wake"]) }),
  v.strictObject({
    kind,
    to: v.picklist(["claim", "take_down", "reap", "open", "sleep"]),
    ...tile,
  }),
  v.strictObject({ kind, to: v.literal("build"), design: word, ...tile }),
  v.strictObject({
    kind,
    to: v.picklist(["put", "take"]),
    good: word,
    count: between(1, MOST_MOVED),
  }),
  v.strictObject({
    kind,
    to: v.picklist(["name", "unname"]),
    name: v.pipe(v.string(), v.maxLength(MAX_NAME_BYTES)),
  }),
]);

export type HomeRequest = v.InferOutput<typeof HOME_REQUEST>;

export interface PlotView extends Plot {
  /** Its owner's. */
  name: string;
}

/** Whether a plot could lie around a tile. */
export interface Survey {
  centre: Tile;
  hindrance: string | null;
  /** Where to go instead. One that is not sure lies in land that nobody has seen yet. */
  free: { centre: Tile; isSure: boolean } | null;
}

export interface ChestView {
  /** It differs each time that a chest is opened, and not when what is in it changes. */
  opening: number;
  owner: string;
  isOwn: boolean;
  goods: Amount[];
  keyholders: string[];
}

/** Who is abed, of all who are playing. */
export interface Night {
  asleep: number;
  awake: number;
  /** The first few of those who are awake. */
  awaited: string[];
}

/** Someone who lies in the bed on a tile of the space that their body is in. */
export type Sleeper = [body: number, x: number, y: number];

/** What a player knows of their own home. */
export interface Holding {
  designs: Design[];
  /** The centre of their plot. */
  own: Tile | null;
  /** The centre of the plot that they stand at, if it is held by one of their party. */
  helping: Tile | null;
  survey: Survey | null;
  chest: ChestView | null;
  night: Night | null;
  isAsleep: boolean;
  /** Those in sight. */
  sleepers: Sleeper[];
}

export const HOMELESS: Readonly<Holding> = {
  designs: [],
  own: null,
  helping: null,
  survey: null,
  chest: null,
  night: null,
  isAsleep: false,
  sleepers: [],
};

export type HomeNews =
  | { kind: "home"; part: Partial<Holding> }
  /** The client keeps it for as long as the chunk of its centre. Null when it is given up. */
  | { kind: "plot"; owner: number; plot: PlotView | null };
