import type { Biome, Style } from "../../../sim/land/mod.ts";
import type { Ramp } from "../palette.ts";

/** Paler than the ground in play, so that ink, roofs and names stand out on them. */
export const BIOME_RAMPS: Readonly<Record<Biome, Ramp>> = {
  meadow: [0x4a7c4c, 0x6ca052, 0x8cba5c, 0xa8cc68, 0xcce088],
  forest: [0x2c5c44, 0x447c48, 0x5e9a4e, 0x7ab058, 0xa0c86c],
  taiga: [0x2c504c, 0x447058, 0x5e8c64, 0x7ca474, 0xa4c090],
  marsh: [0x385c50, 0x527c5c, 0x6e9868, 0x88ac74, 0xacc48c],
  highland: [0x58604c, 0x80885c, 0xa4a86c, 0xc0bc80, 0xe0d8a4],
  steppe: [0x80784c, 0xaca058, 0xccbc68, 0xe0d07c, 0xf4e8a4],
  moor: [0x544c5c, 0x78706c, 0x98907c, 0xb0a88c, 0xd0c4a8],
  tundra: [0x748898, 0x9cb0b4, 0xc0d0c8, 0xdce4d8, 0xf4f8ec],
  barrens: [0x80584c, 0xac7c58, 0xcca06c, 0xe0b880, 0xf4d8a4],
};

export const UPLAND: Ramp = [0x4c4858, 0x747068, 0x9c9478, 0xbcb08c, 0xdcd4b0];
export const PEAK: Ramp = [0x38344c, 0x5c5870, 0x88808c, 0xb8ac9c, 0xdcd0b4];
export const SNOWCAP = { lit: 0xfcfcf4, shaded: 0xb0c0dc };

/** From the shore out to the deep. */
export const DEPTHS = [0x8cd0e4, 0x64b0dc, 0x4c94cc, 0x3c7cbc, 0x3268ac, 0x2c5a9c] as const;
export const OPEN_SEA = DEPTHS[5];
export const FOAM = 0xe4f8f8;
export const BEACH = 0xecd89c;
export const COAST = 0x384048;
export const RIVER = { bank: 0x2c5c80, water: 0x4490d4, middle: 0x5cacdc, glint: 0x78c4ec };
export const ROAD = { edge: 0x6a4838, bed: 0xf0dca0, onPaper: 0xbe9458 };
export const PAPER = 0xfcf8e4;

export const REALM_COLOURS: Readonly<Record<Style, { wash: number; line: number }>> = {
  west: { wash: 0xe84858, line: 0x80203c },
  east: { wash: 0x009078, line: 0x0c4040 },
};
