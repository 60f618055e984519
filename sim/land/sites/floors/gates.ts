import type { Tile } from "../../../core/mod.ts";
import { Ground, Prop } from "../../tiles.ts";
import type { DoorKind, GraphDoor } from "../graph.ts";
import type { Gate } from "../layout.ts";
import { NORTH_WALL_TILES, type Sheet } from "./sheet.ts";

/** The straight start of a passage. `along` is 0 in the wall of its door's `from` room. */
export interface Run {
  isNorthSouth: boolean;
  /** Lanes 0 and 1 are the passage. */
  at(along: number, lane: number): Tile;
}

const LANES = [0, 1];

/** The passage, and a tile to either side of it. */
const BREADTH = [-1, 0, 1, 2];

/** How far across a chasm or a stretch of water is. */
const SPAN_TILES = 3;

/** A span is wider than its passage, so a whole wall must stand between it and either room. */
const BANK_TILES = NORTH_WALL_TILES;

interface Barrier {
  before: Prop;
  after: Prop;
  /** It passes for wall, and so is as thick as the wall that it is in. */
  isMasonry?: true;
  /** It is a stretch of sunken bed, some way in from the door. */
  isSunken?: true;
}

const BARRIERS: Readonly<Partial<Record<DoorKind, Barrier>>> = {
  hidden: { before: Prop.falseWall, after: Prop.falseWall, isMasonry: true },
  cracked: { before: Prop.crackedWall, after: Prop.breach, isMasonry: true },
  locked: { before: Prop.lockedDoor, after: Prop.openDoor },
  great: { before: Prop.greatDoor, after: Prop.openDoor },
  barred: { before: Prop.barredDoor, after: Prop.openDoor },
  portcullis: { before: Prop.portcullis, after: Prop.raisedPortcullis },
  thicket: { before: Prop.thicket, after: Prop.ashes },
  flooded: { before: Prop.flood, after: Prop.none, isSunken: true },
  channel: { before: Prop.sump, after: Prop.raft, isSunken: true },
};

/** The shortest passage that holds a gate of this kind. */
export function lengthOfGate(kind: DoorKind): number {
  const isSpan = kind === "gap" || BARRIERS[kind]?.isSunken;
  return isSpan ? SPAN_TILES + 2 * BANK_TILES : NORTH_WALL_TILES;
}

/** Sets a door's gate in its passage, at the end from which it is first seen. */
export function hangGate(
  sheet: Sheet,
  { door, floor, run }: { door: GraphDoor; floor: number; run: Run },
): Gate {
  const { kind, needs } = door, gate = { door: door.id, kind, floor, needs, changes: [] };
  if (kind === "gap") return { ...gate, ...openChasm(sheet, run) };
  const barrier = BARRIERS[kind];
  if (!barrier) return { ...gate, sides: [run.at(-1, 0), run.at(1, 0)] };
  const { before, after, isMasonry, isSunken } = barrier, first = isSunken ? BANK_TILES : 0;
  const depth = isSunken ? SPAN_TILES : isMasonry && run.isNorthSouth ? NORTH_WALL_TILES : 1;
  if (isSunken) { for (const tile of stretch(run, first, BREADTH)) sheet.lay(tile, Ground.water); }
  const tiles = stretch(run, first, LANES).slice(0, depth * LANES.length);
  for (const tile of tiles) {
    if (isSunken) sheet.lay(tile, Ground.basin);
    sheet.set(tile, before);
  }
  const changes = before === after ? [] : tiles.map((tile) => ({ tile, before, after }));
  return { ...gate, changes, sides: [run.at(first - 1, 0), run.at(first + depth, 0)] };
}

function stretch(run: Run, first: number, lanes: readonly number[]): Tile[] {
  return Array.from({ length: SPAN_TILES }, (_, n) => lanes.map((lane) => run.at(first + n, lane)))
    .flat();
}

/** Each lane has a post at one end of it, a step back from the brink, which leaves a place to land. */
function openChasm(sheet: Sheet, run: Run): Pick<Gate, "sides" | "posts"> {
  for (const tile of stretch(run, BANK_TILES, BREADTH)) sheet.lay(tile, Ground.pit);
  const near = BANK_TILES - 1, far = BANK_TILES + SPAN_TILES;
  const posts: [Tile, Tile] = [run.at(far + 1, 0), run.at(near - 1, 1)];
  for (const post of posts) sheet.set(post, Prop.hookPost);
  return { sides: [run.at(near, 0), run.at(far, 1)], posts };
}
