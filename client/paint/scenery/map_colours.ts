import { INK, RED_TILE, STONE, WOOD } from "../../../content/art/palette.ts";
import { BIOME_COLOURS, type BiomeColours, MUD } from "../../../content/art/scenery/biomes.ts";
import { COBBLE, CRIMSON, PLANK, SOIL, THATCH } from "../../../content/art/scenery/ramps.ts";
import { type Biome, BIOMES, Ground, Prop, PROP_RULES } from "../../../sim/land/mod.ts";

/** A colour, or the ramp and step that each biome has for it. */
type Tint = number | readonly [ramp: keyof BiomeColours, step: 0 | 1 | 2 | 3 | 4];

const GROUNDS: Readonly<Record<Ground, Tint>> = {
  [Ground.void]: INK,
  [Ground.grass]: ["grass", 2],
  [Ground.road]: ["trail", 3],
  [Ground.water]: ["water", 1],
  [Ground.cliff]: ["rock", 1],
  [Ground.stairs]: COBBLE[4],
  [Ground.bridge]: PLANK[2],
  [Ground.bridgeNorth]: PLANK[2],
  [Ground.built]: RED_TILE[2],
  [Ground.doorway]: RED_TILE[0],
  [Ground.floor]: PLANK[3],
  [Ground.wall]: WOOD[1],
  [Ground.sand]: ["beach", 3],
  [Ground.ford]: ["water", 3],
  [Ground.falls]: ["water", 4],
  [Ground.cobbles]: COBBLE[3],
  [Ground.boardwalk]: PLANK[3],
  [Ground.soil]: SOIL[3],
  [Ground.rug]: CRIMSON[2],
  [Ground.scree]: ["scree", 2],
  [Ground.path]: ["trail", 2],
  [Ground.mud]: MUD[2],
  [Ground.crag]: ["rock", 2],
  [Ground.rampart]: STONE[1],
  [Ground.palisade]: WOOD[1],
  [Ground.flagstones]: STONE[3],
  [Ground.rubble]: COBBLE[1],
  [Ground.pit]: INK,
  [Ground.mosaic]: STONE[4],
  [Ground.basin]: STONE[1],
  [Ground.glaze]: STONE[4],
};

/** Props that hide their ground. A cache shows as no more than a bush does, and a false wall as any wall. */
const PROPS: Readonly<Partial<Record<Prop, Tint>>> = {
  [Prop.rock]: ["stone", 2],
  [Prop.snowRock]: ["stone", 2],
  [Prop.oreRock]: ["stone", 1],
  [Prop.boulder]: ["stone", 2],
  [Prop.rockSpire]: ["stone", 1],
  [Prop.elderOak]: ["leaf", 0],
  [Prop.standingStone]: STONE[3],
  [Prop.cairn]: STONE[3],
  [Prop.tower]: STONE[1],
  [Prop.timberTower]: WOOD[1],
  [Prop.ruinWall]: STONE[1],
  [Prop.dryWell]: STONE[1],
  [Prop.charredBeams]: WOOD[0],
  [Prop.statue]: STONE[4],
  [Prop.wheat]: THATCH[3],
  [Prop.falseWall]: WOOD[1],
  [Prop.crackedWall]: WOOD[1],
  [Prop.flood]: ["water", 1],
  [Prop.sump]: INK,
  [Prop.raft]: PLANK[2],
  [Prop.socket]: STONE[3],
  [Prop.stakes]: WOOD[1],
  [Prop.battlement]: STONE[1],
};

function tintOf(ground: Ground, prop: Prop): Tint {
  const { solid, cut } = PROP_RULES[prop];
  if (cut?.harvest === "tree") return ["leaf", 1];
  return PROPS[prop] ?? (solid && ground === Ground.grass ? ["grass", 1] : GROUNDS[ground]);
}

/** The colour of a tile on a map, as 0xRRGGBB. The biome is a name, or a chunk's number for one. */
export function mapColourOf(ground: Ground, prop: Prop, biome: Biome | number): number {
  const name = typeof biome === "number" ? BIOMES[biome] ?? "meadow" : biome;
  const tint = tintOf(ground, prop);
  return typeof tint === "number" ? tint : BIOME_COLOURS[name][tint[0]][tint[1]];
}
