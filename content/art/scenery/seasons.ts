/** What the year does to the land's colours. Everything is drawn as in spring, and then changed. */
import type { Season } from "../../../sim/core/mod.ts";
import { isWet, type Weather } from "../../../sim/core/weather.ts";
import type { Biome } from "../../../sim/land/mod.ts";
import { FIR, LEAF, type Ramp } from "../palette.ts";
import { BIOME_COLOURS, SAGE } from "./biomes.ts";
import { AUTUMN_LEAF, BIRCH_LEAF, BLUE_FIR, DEEP_LEAF, SOIL, WILLOW_LEAF } from "./ramps.ts";

/** A ramp, and what it turns to. */
export type Turning = readonly [from: Ramp, to: Ramp];

export const RUSSET: Ramp = [0x482430, 0x843428, 0xb85428, 0xe08434, 0xf8c060];
const SCARLET: Ramp = [0x40203c, 0x78283c, 0xac3c38, 0xd8643c, 0xf4a460];
const YELLOWING: Ramp = [0x303830, 0x586030, 0x8c8c34, 0xbcb044, 0xe8dc74];
const WITHERED: Ramp = [0x443440, 0x6c5448, 0x988058, 0xc0a870, 0xe4d8a4];
/** Leaves that are dark beneath, and under snow wherever the light would have caught them. */
const LADEN: Ramp = [0x242c44, 0x3c4c60, 0x7088a8, 0xd0e0f0, 0xfcfcf8];
const LADEN_BRONZE: Ramp = [0x302438, 0x584044, 0x8c7c88, 0xd0dcec, 0xfcfcf8];
const LADEN_FIR: Ramp = [0x142438, 0x1c3c4c, 0x285c60, 0xc8dcec, 0xfcfcf8];
export const SNOWFIELD: Ramp = [0x6474a4, 0xa4b8d8, 0xd4e2f0, 0xe4eef6, 0xfcfcf8];
const THIN_SNOW: Ramp = [0x606c88, 0x98a4b4, 0xc4d0d8, 0xd4dee4, 0xf0f4f0];
const SLUSH: Ramp = [0x605870, 0x8c8490, 0xb0a49c, 0xc0b4a4, 0xe4e4e4];
const SNOWY_FURROWS: Ramp = [0x403040, 0x685458, 0xb8c0d4, 0xe0e8f0, 0xfcfcf8];

const { meadow, forest, taiga, marsh, highland, steppe, moor } = BIOME_COLOURS;
const SNOWED_ON = [meadow, forest, taiga, marsh, highland, steppe, moor];
const BROAD_LEAVES = [LEAF, DEEP_LEAF, WILLOW_LEAF, marsh.leaf, moor.leaf];

export function isSnowbound(season: Season | null, biome: Biome): boolean {
  return season === "winter" && biome !== "barrens";
}

/** The weather as it is seen and heard: where snow lies, what falls is snow. */
export function weatherOver(weather: Weather, season: Season, biome: Biome): Weather {
  return isWet(weather) && (biome === "tundra" || isSnowbound(season, biome)) ? "snow" : weather;
}

const SUMMER_GRASS: Ramp = [0x2c5834, 0x488038, 0x6ca43c, 0x7cb440, 0xb0d458];
const AUTUMN_GRASS: Ramp = [0x445034, 0x6c7438, 0x949840, 0xa4a848, 0xccc868];
const AUTUMN_FLOOR: Ramp = [0x384430, 0x586434, 0x7c8438, 0x8c9440, 0xb8b858];

/** Of turf and tracks. */
export const GROUND_TURNINGS: Readonly<Record<Season, readonly Turning[]>> = {
  spring: [],
  summer: [
    [meadow.grass, SUMMER_GRASS],
    [meadow.patch, [0x506030, 0x748c38, 0x98b844, 0xa4c04c, 0xd0dc70]],
  ],
  autumn: [
    [meadow.grass, AUTUMN_GRASS],
    [meadow.patch, [0x605030, 0x907838, 0xb8a048, 0xc4ac50, 0xe4d078]],
    [forest.grass, AUTUMN_FLOOR],
    [forest.patch, [0x50302c, 0x805030, 0xa46c34, 0xb07838, 0xdca848]],
    [marsh.grass, [0x3c3c2c, 0x605830, 0x847438, 0x94843c, 0xbcac58]],
    [highland.grass, [0x505044, 0x7c7850, 0xa09c64, 0xb0a86c, 0xd4cc90]],
  ],
  winter: [
    ...SNOWED_ON.flatMap(({ grass, patch }): Turning[] => [[grass, SNOWFIELD], [patch, THIN_SNOW]]),
    ...SNOWED_ON.map(({ trail }): Turning => [trail, SLUSH]),
    [SOIL, SNOWY_FURROWS],
  ],
};

/** Of grasses and ferns. */
export const HERB_TURNINGS: Readonly<Record<Season, readonly Turning[]>> = {
  spring: [],
  summer: [[meadow.blades, SUMMER_GRASS]],
  autumn: [
    [meadow.blades, AUTUMN_GRASS],
    [forest.blades, AUTUMN_GRASS],
    [marsh.blades, YELLOWING],
    [highland.blades, WITHERED],
    [LEAF, AUTUMN_LEAF],
  ],
  winter: SNOWED_ON.flatMap((
    { blades, leaf },
  ): Turning[] => [[blades, WITHERED], [leaf, WITHERED]]),
};

function allTo(to: Ramp, birch: Ramp = to): Turning[] {
  return [...BROAD_LEAVES.map((leaf): Turning => [leaf, to]), [BIRCH_LEAF, birch], [
    AUTUMN_LEAF,
    birch,
  ]];
}

/** Of broad-leaved trees and bushes. Each takes one of its season's lists. */
export const LEAF_TURNINGS: Readonly<Record<Season, readonly (readonly Turning[])[]>> = {
  spring: [[[AUTUMN_LEAF, BIRCH_LEAF]]],
  summer: [[[AUTUMN_LEAF, BIRCH_LEAF]]],
  autumn: [AUTUMN_LEAF, RUSSET, YELLOWING, SCARLET, AUTUMN_LEAF, RUSSET]
    .map((leaf) => allTo(leaf, AUTUMN_LEAF)),
  winter: [LADEN, LADEN_BRONZE, LADEN].map((leaf) => [...allTo(leaf, LADEN_BRONZE), [SAGE, leaf]]),
};

export const NEEDLES_UNDER_SNOW: readonly Turning[] = [[FIR, LADEN_FIR], [BLUE_FIR, LADEN_FIR]];
