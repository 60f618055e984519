import {
  DIRT,
  GOLD,
  PLASTER,
  type Ramp,
  RED_TILE,
  STONE,
  VERDIGRIS,
  WOOD,
} from "../../../content/art/palette.ts";
import {
  ASPEN,
  BROWN_TILE,
  LIMESTONE,
  MOSS,
  PLUM,
  ROSE_WASH,
  SKY_WASH,
  TARRED,
} from "../../../content/art/scenery/building_ramps.ts";
import {
  AZURE,
  BRICK,
  COBBLE,
  CRIMSON,
  OCHRE,
  PLANK,
  SHINGLE,
  SLATE,
  THATCH,
  VIOLET,
} from "../../../content/art/scenery/ramps.ts";
import type { Fabric, Paint, Style } from "../../../sim/land/mod.ts";
import { boards, daub, masonry, type Material } from "./materials.ts";

/** What a fabric comes to in colours. Whatever is listed twice is twice as common. */
export interface Stuff {
  roofs: readonly Ramp[];
  /** For walls that are not of logs. */
  walls: readonly Material[];
  logs: readonly Ramp[];
  /** The share of walls that are of logs in the east, and not of stone below in the west. */
  timberShare: number;
}

export const PAINT_RAMPS: Readonly<Record<Paint, Ramp>> = {
  red: CRIMSON,
  blue: AZURE,
  gold: GOLD,
  green: VERDIGRIS,
  violet: VIOLET,
};

function mostly(usual: Ramp, odd: Ramp): Ramp[] {
  return [usual, usual, usual, usual, usual, odd];
}

const WEST: Readonly<Record<Fabric, Stuff>> = {
  tile: {
    roofs: mostly(RED_TILE, BROWN_TILE),
    walls: [PLASTER, PLASTER, OCHRE].map(daub),
    logs: [WOOD],
    timberShare: 0.7,
  },
  slate: {
    roofs: mostly(SLATE, ASPEN),
    walls: [STONE, STONE, COBBLE].map(masonry),
    logs: [SHINGLE],
    timberShare: 0.5,
  },
  thatch: {
    roofs: mostly(THATCH, DIRT),
    walls: [LIMESTONE, PLASTER, ROSE_WASH].map(daub),
    logs: [PLANK],
    timberShare: 0.9,
  },
  tar: {
    roofs: mostly(ASPEN, SLATE),
    walls: [TARRED, TARRED, TARRED, CRIMSON].map(boards),
    logs: [TARRED],
    timberShare: 1,
  },
  shingle: {
    roofs: mostly(SHINGLE, DIRT),
    walls: [boards(PLANK), daub(OCHRE)],
    logs: [WOOD, PLANK],
    timberShare: 1,
  },
  brick: {
    roofs: mostly(BROWN_TILE, TARRED),
    walls: [masonry(BRICK)],
    logs: [BRICK],
    timberShare: 1,
  },
  lime: {
    roofs: mostly(PLUM, SLATE),
    walls: [LIMESTONE, SKY_WASH, ROSE_WASH, OCHRE].map(daub),
    logs: [PLANK],
    timberShare: 1,
  },
  turf: {
    roofs: mostly(MOSS, THATCH),
    walls: [masonry(COBBLE), boards(SHINGLE)],
    logs: [SHINGLE, WOOD],
    timberShare: 0.9,
  },
};

export const STUFFS: Readonly<Record<Style, Readonly<Record<Fabric, Stuff>>>> = {
  west: WEST,
  east: {
    ...WEST,
    tile: { ...WEST.tile, roofs: mostly(VERDIGRIS, ASPEN), timberShare: 1 },
    thatch: { ...WEST.thatch, timberShare: 0.3 },
    brick: { ...WEST.brick, roofs: mostly(RED_TILE, BROWN_TILE), timberShare: 0.6 },
    lime: { ...WEST.lime, roofs: mostly(AZURE, SLATE), timberShare: 0.4 },
  },
};
