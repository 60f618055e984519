import type { BuildingId, SettlementId, Tile } from "../core/mod.ts";
import type { CoarseMap } from "./map/coarse_map.ts";

/** The two ways of building and dressing that the art can draw. A nation names one. */
export const STYLES = ["west", "east"] as const;
export type Style = typeof STYLES[number];

export const BUILDING_KINDS = ["house", "lodge", "smithy", "inn", "chapel", "farm"] as const;
export type BuildingKind = typeof BUILDING_KINDS[number];

/** The sizes in tiles that each kind is built in. A width listed twice is twice as common. */
export const FOOTPRINTS: Readonly<Record<BuildingKind, { widths: number[]; height: number }>> = {
  house: { widths: [3, 4, 4, 5], height: 3 },
  lodge: { widths: [4], height: 3 },
  smithy: { widths: [5], height: 3 },
  inn: { widths: [6, 7], height: 3 },
  chapel: { widths: [5], height: 3 },
  farm: { widths: [5, 6], height: 3 },
};

export const BIOMES = ["meadow", "forest", "taiga", "marsh", "highland"] as const;
export type Biome = typeof BIOMES[number];

/** All that can be seen of a building from outside. Measures are in tiles. */
export interface Building {
  /** Unique in the world, from 1, and also the number of the space inside. */
  id: BuildingId;
  kind: BuildingKind;
  style: Style;
  /** The solid footprint, from its north-west corner. */
  x: number;
  y: number;
  width: number;
  height: number;
  /** The open tile in front of the door. The doorway is the tile north of it. */
  door: Tile;
  /** Varies materials and details, so that no two need look alike. */
  variant: number;
}

export interface BuildingPlan extends Building {
  /** An open tile outdoors where its people work. */
  yard: Tile;
  /** A solid tile beside the yard where the household's stock is piled, if it has such a place. */
  stack: Tile | null;
  /** An open tile indoors, beside a bed or an altar. */
  bedside: Tile;
  /** An open tile indoors, out of the way, where someone who is at home stands. */
  hearthside: Tile;
}

export interface SettlementPlan {
  id: SettlementId;
  style: Style;
  /** A road tile in the square, with room to walk on every side. */
  centre: Tile;
  /** No wild creature comes nearer to the centre than this. */
  radiusTiles: number;
  buildings: BuildingPlan[];
  /** Open tiles where people linger: the well, the stalls, the bridge. */
  haunts: Tile[];
  /** A glade in the nearest wood, joined to the square by a path. */
  wood: Tile;
  /** An open tile a little beyond the glade, where wolves come from. */
  den: Tile;
}

/** Where wild creatures come from. */
export interface Lair {
  tile: Tile;
  biome: Biome;
}

/** Every tile that people have changed, in reading order. The three arrays run side by side. */
export interface Works {
  /** y * size + x. */
  tiles: Uint32Array;
  ground: Uint8Array;
  prop: Uint8Array;
}

export interface RoadPlan {
  from: SettlementId;
  to: SettlementId;
  lengthTiles: number;
}

/** The land as nature left it: enough to make any tile that nobody has changed. */
export interface Wilds {
  /** Tiles along a side. */
  size: number;
  map: CoarseMap;
  /** One for each feature that is scattered tile by tile. They never leave the server. */
  salts: Record<"cliffs" | "shores" | "rivers" | "ponds" | "biomes" | "plants" | "lairs", number>;
}

/** All that is decided when a world is made. Plain data, stored as one record. */
export interface LandPlan extends Wilds {
  settlements: SettlementPlan[];
  roads: RoadPlan[];
  works: Works;
}
