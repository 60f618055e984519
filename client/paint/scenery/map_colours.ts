import { DIRT, INK, RED_TILE, WATER, WOOD } from "../../../content/art/palette.ts";
import {
  BIOME_COLOURS,
  COBBLE,
  CRIMSON,
  PLANK,
  SAND,
  SOIL,
} from "../../../content/art/scenery/ramps.ts";
import { type Biome, BIOMES, Ground, type Prop, PROP_RULES } from "../../../sim/land/mod.ts";

const COLOURS: Readonly<
  Record<Exclude<Ground, typeof Ground.grass | typeof Ground.cliff>, number>
> = {
  [Ground.void]: INK,
  [Ground.road]: DIRT[3],
  [Ground.water]: WATER[1],
  [Ground.stairs]: COBBLE[4],
  [Ground.bridge]: PLANK[2],
  [Ground.bridgeNorth]: PLANK[2],
  [Ground.built]: RED_TILE[2],
  [Ground.doorway]: RED_TILE[0],
  [Ground.floor]: PLANK[3],
  [Ground.wall]: WOOD[1],
  [Ground.sand]: SAND[3],
  [Ground.ford]: WATER[3],
  [Ground.falls]: WATER[4],
  [Ground.cobbles]: COBBLE[3],
  [Ground.boardwalk]: PLANK[3],
  [Ground.soil]: SOIL[3],
  [Ground.rug]: CRIMSON[2],
};

/** The colour of a tile on a map, as 0xRRGGBB. The biome is a name, or a chunk's number for one. */
export function mapColourOf(ground: Ground, prop: Prop, biome: Biome | number): number {
  const name = typeof biome === "number" ? BIOMES[biome] ?? "meadow" : biome;
  const { grass, leaf, rock } = BIOME_COLOURS[name];
  if (ground === Ground.cliff) return rock[1];
  if (ground !== Ground.grass) return COLOURS[ground];
  const { solid, cut } = PROP_RULES[prop];
  return cut?.harvest === "tree" ? leaf[1] : grass[solid ? 1 : 2];
}
