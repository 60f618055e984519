import type { Biome } from "../../../sim/land/mod.ts";
import { GRASS, LEAF, type Ramp, ROCK } from "../palette.ts";

export const SAND: Ramp = [0x8c6c50, 0xc0a070, 0xdcc488, 0xecd89c, 0xf8ecc0];
export const SOIL: Ramp = [0x40282c, 0x5c3c30, 0x78523a, 0x906844, 0xb08858];
export const COBBLE: Ramp = [0x5c5460, 0x8c8078, 0xaca08c, 0xbeb49c, 0xd8d0b4];
export const PLANK: Ramp = [0x4c3030, 0x7c5438, 0xa07444, 0xb4884e, 0xd0a868];
export const BOG: Ramp = [0x1c3c4c, 0x285c64, 0x387c78, 0x64a890, 0xb8dcc0];
export const CRAG: Ramp = [0x302c44, 0x504c60, 0x747080, 0x9c989c, 0xc4c0b4];
export const THATCH: Ramp = [0x5c3c2c, 0x946432, 0xc0903c, 0xdcb454, 0xf4dc84];
export const SLATE: Ramp = [0x242844, 0x384468, 0x4c6488, 0x6c8ca8, 0xa0bcc8];
export const SHINGLE: Ramp = [0x44303c, 0x6c5048, 0x947458, 0xb4966c, 0xd8c094];
export const BRICK: Ramp = [0x48242c, 0x78382c, 0xa85830, 0xcc7c3c, 0xecac60];
export const OCHRE: Ramp = [0x80604c, 0xb48c5c, 0xdcb474, 0xf0d490, 0xfcecbc];
export const IRON: Ramp = [0x201c30, 0x34344c, 0x50546c, 0x7c8498, 0xb8c4cc];
export const FLAME: Ramp = [0x8c2428, 0xd8482c, 0xf48830, 0xfcc848, 0xfcf8c0];
export const CRIMSON: Ramp = [0x481c34, 0x80243c, 0xb83444, 0xe05858, 0xf89484];
export const AZURE: Ramp = [0x242c60, 0x30489c, 0x446cc8, 0x70a0e8, 0xb4d8f8];
export const VIOLET: Ramp = [0x3c2850, 0x64387c, 0x9454a4, 0xc47cc4, 0xecb4dc];
export const BIRCH_LEAF: Ramp = [0x24482c, 0x3c7434, 0x68a038, 0x9cc848, 0xd4e878];
export const AUTUMN_LEAF: Ramp = [0x4c3028, 0x8c5028, 0xc4802c, 0xe8b03c, 0xf8e078];
export const DEEP_LEAF: Ramp = [0x142c34, 0x1a4c3c, 0x267048, 0x44964c, 0x80c45c];
export const WILLOW_LEAF: Ramp = [0x1c3838, 0x30583c, 0x4c7c48, 0x78a458, 0xb0cc7c];
export const BLUE_FIR: Ramp = [0x142438, 0x1c3c4c, 0x285c60, 0x40847c, 0x7cb8a0];

export interface BiomeColours {
  grass: Ramp;
  /** Of bushes, ferns and tall grass. */
  leaf: Ramp;
  rock: Ramp;
}

export const BIOME_COLOURS: Readonly<Record<Biome, BiomeColours>> = {
  meadow: { grass: GRASS, leaf: LEAF, rock: ROCK },
  forest: { grass: [0x204c3a, 0x32703e, 0x489244, 0x58a448, 0x80c458], leaf: LEAF, rock: ROCK },
  taiga: {
    grass: [0x224c44, 0x346c4c, 0x4c8e54, 0x5c9e5c, 0x88c078],
    leaf: DEEP_LEAF,
    rock: CRAG,
  },
  marsh: {
    grass: [0x2c4838, 0x46663a, 0x628440, 0x729444, 0x9cb45c],
    leaf: WILLOW_LEAF,
    rock: ROCK,
  },
  highland: {
    grass: [0x40583c, 0x647c48, 0x88a054, 0x9ab05c, 0xc4cc7c],
    leaf: WILLOW_LEAF,
    rock: CRAG,
  },
};
