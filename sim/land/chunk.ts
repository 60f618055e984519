import type { Area } from "./area.ts";
import type { Building, BuildingKind, Market, Style } from "./plan.ts";
import type { SiteForm, SiteKind } from "./sites/site_plan.ts";

/** Tiles along the side of a chunk. */
export const CHUNK = 32;
/** Tiles of its neighbours that a chunk carries on every side, so that it can be painted alone. */
export const APRON = 3;
/** Tiles along the side of a chunk's arrays. */
export const CHUNK_SPAN = CHUNK + 2 * APRON;

/** Counted in chunks. An interior is chunk 0, 0 of its space. */
export interface ChunkPlace {
  space: number;
  x: number;
  y: number;
}

/** An interior's extent in tiles from 0, 0, walls included. */
export interface Room {
  width: number;
  height: number;
  kind: BuildingKind;
  style: Style;
}

/** What a chunk tells of the site's floor that it is part of. */
export interface SiteFloor {
  kind: SiteKind;
  form: SiteForm;
  style: Style;
  floor: number;
  /** The unlit rooms that touch this chunk, in tiles of the space. */
  dark: Area[];
  /** For each false wall whose secret touches this chunk, the tiles that pass for rock. */
  secrets: Area[][];
}

/** A square of land as it was made. It goes to browsers, so it holds only what can be seen. */
export interface Chunk extends ChunkPlace {
  ground: Uint8Array;
  prop: Uint8Array;
  level: Uint8Array;
  /** Indexes in `BIOMES`. */
  biome: Uint8Array;
  /** Those whose door is in this chunk. */
  buildings: Building[];
  room: Room | null;
  /** Present where a stall stands. */
  market?: Market;
  /** Present inside a dungeon, fortress or temple. */
  site?: SiteFloor;
}

/** An index into a chunk's arrays, for -APRON <= local < CHUNK + APRON. */
export function cellOf(localX: number, localY: number): number {
  return (localY + APRON) * CHUNK_SPAN + localX + APRON;
}
