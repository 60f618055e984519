import type {
  AnnalId,
  BuildingId,
  Facing,
  PersonId,
  SettlementId,
  SiteId,
  Tile,
} from "../core/mod.ts";
import type { CoarseMap } from "./map/coarse_map.ts";
import type { SitePlan } from "./sites/site_plan.ts";
import type { Style } from "./styles.ts";

export { type Style, STYLES } from "./styles.ts";

export const BUILDING_KINDS = [
  "house",
  "lodge",
  "smithy",
  "inn",
  "chapel",
  "farm",
  "hut",
  "hall",
  "keep",
  "minster",
  "mill",
  "bakery",
  "workshop",
  "tannery",
  "shop",
  "barracks",
  "fishery",
  "mine",
  "apothecary",
] as const;
export type BuildingKind = typeof BUILDING_KINDS[number];

/** The sizes in tiles that each kind is built in. A width listed twice is twice as common. */
export const FOOTPRINTS: Readonly<Record<BuildingKind, { widths: number[]; height: number }>> = {
  house: { widths: [3, 4, 4, 5], height: 3 },
  lodge: { widths: [4], height: 3 },
  smithy: { widths: [5], height: 3 },
  inn: { widths: [6, 7], height: 3 },
  chapel: { widths: [5], height: 3 },
  farm: { widths: [5, 6], height: 3 },
  hut: { widths: [3], height: 3 },
  hall: { widths: [7, 8], height: 4 },
  keep: { widths: [9, 11], height: 5 },
  minster: { widths: [9], height: 5 },
  mill: { widths: [4], height: 3 },
  bakery: { widths: [4, 5], height: 3 },
  workshop: { widths: [4, 5], height: 3 },
  tannery: { widths: [5], height: 3 },
  shop: { widths: [4, 5], height: 3 },
  barracks: { widths: [6, 7], height: 3 },
  fishery: { widths: [4], height: 3 },
  mine: { widths: [4], height: 3 },
  apothecary: { widths: [4], height: 3 },
};

/** What a trade keeps about its house. The art can draw these, and a trade names its own. */
export const TOOLS = [
  "anvil",
  "chopping_block",
  "crops",
  "flock",
  "herd",
  "hives",
  "loom",
  "millstone",
  "oven",
  "workbench",
  "vat",
  "kiln",
  "hides",
  "nets",
  "ore",
  "stone",
  "arms",
  "books",
  "herbs",
  "wares",
] as const;
export type Tool = typeof TOOLS[number];

export const BIOMES = [
  "meadow",
  "forest",
  "taiga",
  "marsh",
  "highland",
  "steppe",
  "moor",
  "tundra",
  "barrens",
] as const;
export type Biome = typeof BIOMES[number];

export const RESOURCES = ["timber", "stone", "ore", "fish", "game", "soil"] as const;
export type Resource = typeof RESOURCES[number];

/** How rich a stretch of land is in each, from 0 to 1. */
export type Riches = Record<Resource, number>;

export const RANKS = ["hamlet", "village", "town", "capital"] as const;
export type Rank = typeof RANKS[number];

/** What roofs and walls are made of. The art draws each in both styles. */
export const FABRICS = [
  "tile",
  "slate",
  "thatch",
  "tar",
  "shingle",
  "brick",
  "lime",
  "turf",
] as const;
export type Fabric = typeof FABRICS[number];

export const PAINTS = ["red", "blue", "gold", "green", "violet"] as const;
export type Paint = typeof PAINTS[number];

export const WARES = [
  "fruit",
  "pots",
  "cloth",
  "fish",
  "bread",
  "greens",
  "cheese",
  "iron",
  "pelts",
] as const;
export type Ware = typeof WARES[number];

/** How a settlement, or a quarter of a town, builds and paints. */
export interface Fashion {
  fabric: Fabric;
  paint: Paint;
}

/** The colour of a settlement's awnings, and what is sold under them. */
export interface Market {
  paint: Paint;
  wares: Ware[];
}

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
  /** The side on which water runs past its wall. A mill has its wheel there, or else has sails. */
  waterside: "east" | "west" | null;
  fashion: Fashion;
  /** A home that hangs out a sign, and keeps ale and a bed for travellers. */
  isAlehouse: boolean;
}

export interface BuildingPlan extends Building {
  /** An open tile outdoors where its people work, which may be behind a stall in the market. */
  yard: Tile;
  /** A solid tile beside the yard where the household's stock is piled, if it has such a place. */
  stack: Tile | null;
  /** One for each who sleeps there, and spares for players who are born into the house. */
  beds: number;
  /** What its people work with. */
  tools: readonly Tool[];
  /** From 0 to 1. It shows in the room. */
  wealth: number;
}

export interface SettlementPlan {
  id: SettlementId;
  style: Style;
  rank: Rank;
  /** A road tile in the square, with room to walk on every side. */
  centre: Tile;
  /** No wild creature comes nearer to the centre than this. */
  radiusTiles: number;
  buildings: BuildingPlan[];
  market: Market;
  /** Open tiles where people linger: the well, the stalls, the bridge. */
  haunts: Tile[];
  /** Where its notice board stands, facing south onto open ground. */
  board: Tile;
  /** A glade in the nearest wood, joined to the square by a path. */
  wood: Tile;
  /** An open tile a little beyond the glade, where wolves come from. */
  den: Tile;
}

/** The places that have creatures of their own, whatever the biome. */
export const HAUNTS = ["den", "ruin", "battlefield", "barrow", "bridge"] as const;
export type Haunt = typeof HAUNTS[number];

/** Where wild creatures come from. A `glade` has foes, and a `pasture` harmless animals. */
export interface Lair {
  kind: Haunt | "glade" | "pasture";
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
  /** A stage of the paved road between the capitals. */
  isHighway: boolean;
  lengthTiles: number;
  /** The tiles that it passes, as x, y, x, y and so on, a few tiles apart. */
  course: Uint16Array;
}

/** One arm of a signpost. */
export interface Pointer {
  to: SettlementId;
  /** The way in which its road leaves the post. */
  way: Facing;
  tiles: number;
}

/** Something outdoors that can be read. `tile` is where its prop stands. */
export type Inscription =
  & { tile: Tile }
  & (
    | { kind: "signpost"; pointers: Pointer[] }
    | { kind: "grave"; person: PersonId }
    | { kind: "memorial"; annal: AnnalId }
    /** By the door of a site. */
    | { kind: "stone"; site: SiteId }
  );

export const REMAINS_KINDS = ["ruin", "battlefield", "barrow", "shrine", "border"] as const;
export type RemainsKind = typeof REMAINS_KINDS[number];

/** What an event left in the open country, where it came to lie. */
export interface RemainsPlan {
  kind: RemainsKind;
  annal: AnnalId;
  /** An open tile in its midst, which can be walked to. */
  centre: Tile;
  radiusTiles: number;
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
  remains: RemainsPlan[];
  sites: SitePlan[];
  inscriptions: Inscription[];
  works: Works;
}
