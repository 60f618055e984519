import type { Biome } from "../../../sim/land/mod.ts";
import { DIRT, GRASS, LEAF, type Ramp, ROCK, WATER } from "../palette.ts";
import { BOG, CRAG, DEEP_LEAF, SAND, WILLOW_LEAF } from "./ramps.ts";

export const SNOW: Ramp = [0x5c6c9c, 0x94acd0, 0xc8dcec, 0xe4f0f4, 0xfcfcf8];
export const MUD: Ramp = [0x342c2c, 0x544430, 0x685838, 0x786844, 0x9c9064];
const HEATH: Ramp = [0x382c40, 0x5c4458, 0x785870, 0x886480, 0xac80a4];
export const STRAW: Ramp = [0x6c5030, 0xa07c38, 0xccac50, 0xe8d078, 0xfcf4c0];
export const SAGE: Ramp = [0x30382c, 0x505c38, 0x788044, 0xa0a458, 0xd0cc84];
export const RED_ROCK: Ramp = [0x402030, 0x743434, 0xa44c38, 0xcc7448, 0xecac74];
export const PUDDLE: Ramp = [0x243c44, 0x34585c, 0x4c8080, 0x88b8ac, 0xc0e0d0];
const PEAT: Ramp = [0x28202c, 0x443434, 0x64503c, 0x847048, 0xac9864];
const ICY_ROCK: Ramp = [0x282c4c, 0x44507c, 0x647ca4, 0x8cacc8, 0xc4e0ec];
const MOSSY_ROCK: Ramp = [0x242c34, 0x40484c, 0x606c60, 0x88907c, 0xb4b89c];
const CHALK: Ramp = [0x503c3c, 0x84644c, 0xb49468, 0xd8c08c, 0xf4e8bc];
const GRITSTONE: Ramp = [0x282434, 0x48404c, 0x6c6064, 0x948880, 0xc0b4a0];
const GREY_GRAVEL: Ramp = [0x504c54, 0x747070, 0x949084, 0xa4a090, 0xc8c4ac];
const COLD_SAND: Ramp = [0x646068, 0x948c88, 0xb4b0a0, 0xc8c4b0, 0xe4e0d0];
const LOAM: Ramp = [0x503830, 0x7c5c3c, 0xa08050, 0xb0905c, 0xd0b47c];

export interface BiomeColours {
  /** The turf, which in some biomes is snow or baked earth. */
  grass: Ramp;
  /** What breaks the turf in patches: leaf mould, needles, heather or lichen. */
  patch: Ramp;
  /** Of tall grass. */
  blades: Ramp;
  /** Of bushes and ferns. */
  leaf: Ramp;
  /** Of cliffs and crags. */
  rock: Ramp;
  /** Of rocks that lie loose, which must stand out from the turf. */
  stone: Ramp;
  scree: Ramp;
  /** Of roads and paths, which must stand out from the turf. */
  trail: Ramp;
  beach: Ramp;
  water: Ramp;
}

const MEADOW: BiomeColours = {
  grass: GRASS,
  patch: [0x386038, 0x508c3c, 0x78b848, 0x84c050, 0xb0dc6c],
  blades: GRASS,
  leaf: LEAF,
  rock: ROCK,
  stone: CRAG,
  scree: GREY_GRAVEL,
  trail: DIRT,
  beach: SAND,
  water: WATER,
};

export const BIOME_COLOURS: Readonly<Record<Biome, BiomeColours>> = {
  meadow: MEADOW,
  forest: {
    ...MEADOW,
    grass: [0x1c4838, 0x2c683c, 0x408842, 0x509a46, 0x7cc058],
    patch: [0x303c2c, 0x485830, 0x647438, 0x74803c, 0xa0a450],
    blades: [0x1c4838, 0x2c683c, 0x489244, 0x5cac4c, 0x88cc5c],
    trail: LOAM,
  },
  taiga: {
    ...MEADOW,
    grass: [0x1c4044, 0x2c604c, 0x407c5c, 0x4c8c64, 0x7cb484],
    patch: [0x303830, 0x4c543c, 0x686c48, 0x78784c, 0x9c9460],
    blades: [0x1c4044, 0x2c604c, 0x48885c, 0x60a46c, 0x94cc90],
    leaf: DEEP_LEAF,
    rock: MOSSY_ROCK,
    trail: LOAM,
    beach: COLD_SAND,
    water: [0x1c3868, 0x245488, 0x3478a8, 0x68b0d0, 0xd8f0f0],
  },
  marsh: {
    ...MEADOW,
    grass: [0x28402c, 0x406034, 0x5c7c38, 0x6c8c3c, 0x9cb458],
    patch: [0x1c3434, 0x2c4c40, 0x3c6850, 0x487858, 0x78a884],
    blades: [0x28402c, 0x406034, 0x64883c, 0x84a848, 0xb8cc68],
    leaf: [0x1c3838, 0x285838, 0x48883c, 0x84b850, 0xc4e080],
    rock: PEAT,
    stone: MOSSY_ROCK,
    trail: LOAM,
    water: BOG,
  },
  highland: {
    ...MEADOW,
    grass: [0x3c5848, 0x5c7c54, 0x80a068, 0x90b070, 0xbcd094],
    patch: [0x505858, 0x787c70, 0x9ca08c, 0xacb098, 0xd0d0b8],
    blades: [0x3c5848, 0x5c7c54, 0x80a068, 0xa4c078, 0xd0e0a0],
    leaf: WILLOW_LEAF,
    rock: CRAG,
    water: [0x1c5084, 0x2478ac, 0x38a4cc, 0x80d8e8, 0xecfcf8],
  },
  steppe: {
    ...MEADOW,
    grass: [0x705430, 0xa8843c, 0xd0ac50, 0xe0c060, 0xf8e494],
    patch: [0x585830, 0x8c883c, 0xb0a84c, 0xbcb454, 0xdcd478],
    blades: STRAW,
    leaf: SAGE,
    rock: CHALK,
    scree: SAND,
    trail: [0x604034, 0x886040, 0xa87c4c, 0xb48854, 0xd4ac74],
  },
  moor: {
    ...MEADOW,
    grass: [0x383838, 0x585840, 0x74704c, 0x827c54, 0xa8a070],
    patch: HEATH,
    blades: [0x403030, 0x6c4838, 0x9c6840, 0xbc8c50, 0xe0bc78],
    leaf: [0x20302c, 0x344c38, 0x506c44, 0x789054, 0xacb874],
    rock: GRITSTONE,
    trail: [0x584844, 0x847060, 0xa89478, 0xb8a488, 0xd8c8a8],
    beach: COLD_SAND,
    water: [0x1c2848, 0x2c4068, 0x40608c, 0x7c9cb8, 0xd0e0e4],
  },
  tundra: {
    grass: SNOW,
    patch: [0x485468, 0x708488, 0x98aca4, 0xacbcb0, 0xd4dcd0],
    blades: [0x585468, 0x84786c, 0xac9c78, 0xccbc90, 0xece4c0],
    leaf: [0x20303c, 0x34504c, 0x507060, 0x80a088, 0xe4f0f4],
    rock: ICY_ROCK,
    stone: ICY_ROCK,
    scree: [0x485070, 0x707c98, 0x98a4b8, 0xacb8c8, 0xdce8f0],
    trail: [0x586088, 0x8494b8, 0xa8b8d0, 0xb8c4d4, 0xdce4ec],
    beach: COLD_SAND,
    water: [0x203c74, 0x2c5c98, 0x5090c0, 0xa8dcec, 0xf4fcfc],
  },
  barrens: {
    grass: [0x68342c, 0x9c543c, 0xc0784c, 0xcc8854, 0xe8b078],
    patch: [0x805038, 0xb07c4c, 0xd8a468, 0xe0b474, 0xf4d8a0],
    blades: STRAW,
    leaf: SAGE,
    rock: RED_ROCK,
    stone: RED_ROCK,
    scree: [0x583030, 0x844c3c, 0xa86848, 0xb47850, 0xd8a474],
    trail: [0x805840, 0xb48858, 0xdcb078, 0xe8c48c, 0xf8e0b0],
    beach: SAND,
    water: [0x1c5068, 0x24788c, 0x38a0a4, 0x80d0c0, 0xe8f8e4],
  },
};
