import type { Ramp } from "../../palette.ts";

/** The frames that a family shares, as recipes of parts that each of its creatures draws. */
export interface Gait {
  /** Its file in `gaits/`, without the ending. */
  name: string;
  file(): Promise<{ default: string }>;
}

/** How one creature is drawn. */
export interface Design {
  /** The grid file that is named after it, which a page fetches when it first meets the creature. */
  file(): Promise<{ default: string }>;
  /** Supplies each grid that `file` leaves out. */
  gait?: Gait;
  /** Its own ramps by their five letters, dark to light, such as "12345". A space is unused. */
  ramps: Readonly<Record<string, Ramp>>;
  /** The outline of the scenery that its `hidden` pose passes for. */
  disguiseOutline?: number;
}
