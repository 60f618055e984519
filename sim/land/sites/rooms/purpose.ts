import type { Prop } from "../../tiles.ts";
import type { Shape } from "../floors/shapes.ts";
import type { Role, TrialKind } from "../graph.ts";
import type { Arrangement } from "./furniture.ts";

/** Widths and heights are even, so that a passage two tiles wide can lie on a room's axis. */
export const SIZES = {
  small: { width: 10, height: 8 },
  square: { width: 12, height: 10 },
  middling: { width: 14, height: 10 },
  long: { width: 18, height: 8 },
  deep: { width: 14, height: 12 },
  great: { width: 18, height: 12 },
  arena: { width: 20, height: 12 },
} as const;

/** What a room was for, and so how it is shaped and what stands in it. */
export interface Purpose {
  id: string;
  size: keyof typeof SIZES;
  shapes: readonly Shape[];
  /** In order: the first has the first choice of places. */
  furniture: readonly Arrangement[];
}

export function purpose(
  id: string,
  [size, ...shapes]: readonly [Purpose["size"], Shape, ...Shape[]],
  ...furniture: Arrangement[]
): Purpose {
  return { id, size, shapes, furniture };
}

/** How one form of site was built. */
export interface Manner {
  roles: Readonly<Record<Exclude<Role, "passage">, readonly Purpose[]>>;
  /** Rooms where three ways meet, or on a temple's axis. */
  halls: readonly Purpose[];
  chambers: readonly Purpose[];
  /** Rooms at the corners of the plan, where they differ from the rest. */
  towers?: readonly Purpose[];
  /** What the room of each puzzle was for. */
  puzzlePurposes: Readonly<Record<Exclude<TrialKind, "fight">, string>>;
  /** Its size is the puzzle's. */
  puzzleRoom: Pick<Purpose, "shapes" | "furniture">;
  /** What every room gets, after its own furniture. */
  finish: readonly Arrangement[];
  /** In turn along a north wall. A dark room has no sconces. */
  ornaments: readonly Prop[];
  /** It flanks stairs. */
  pillar: Prop;
  /** It stands in puzzles, and is too low to hide the tile behind it. */
  stump: Prop;
  /** It flanks a chest, unless the room is dark. */
  light: Prop;

  /** Of its traps, the share that are flames and not spikes. */
  flameShare: number;
}
