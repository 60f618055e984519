import { GOLD, LEAF, PLASTER, type Ramp, STONE, WATER, WOOD } from "../palette.ts";

export const SKINS: readonly Ramp[] = [
  [0x7c4040, 0xb86c58, 0xe4a47c, 0xfcd4ac, 0xffecd0],
  [0x6c3838, 0xa45c44, 0xd08c60, 0xecb880, 0xf8d4a0],
  [0x502c30, 0x804430, 0xa86840, 0xc88c58, 0xe0ac70],
  [0x34202c, 0x502c28, 0x744430, 0x946040, 0xb07c54],
];

/** Brown, fair, black, ginger, chestnut, flaxen, auburn and ash. */
export const HAIR_COLOURS: readonly Ramp[] = [
  [0x38242c, 0x5c382e, 0x8c5834, 0xb47c44, 0xd8a860],
  [0x6c4028, 0xb07424, 0xe4ac34, 0xf8d858, 0xfcf4b0],
  [0x1c1826, 0x28243c, 0x3c3854, 0x585878, 0x8488a4],
  [0x6c2828, 0xac4424, 0xe07030, 0xf49c48, 0xfcd080],
  [0x281c28, 0x402428, 0x603830, 0x84543c, 0xa87854],
  [0x806450, 0xb89c6c, 0xe4d098, 0xf8ecc0, 0xfffce8],
  [0x441830, 0x742430, 0xa83838, 0xd05848, 0xec8c68],
  [0x3c3440, 0x60545c, 0x8c7c78, 0xb0a094, 0xd4c8b4],
];

export const GREY_HAIR: Ramp = [0x585870, 0x8c90a4, 0xc0c4cc, 0xe4e8e8, 0xffffff];

const GREEN: Ramp = [0x143830, 0x1c5c40, 0x28844c, 0x48ac5c, 0x8cd47c];
const RED: Ramp = [0x4c1830, 0x882438, 0xc0343c, 0xe85448, 0xf89478];
const BLUE: Ramp = [0x1c2458, 0x28408c, 0x3464c4, 0x5490e4, 0x94c4f4];
const OCHRE: Ramp = [0x5c3424, 0x9c6020, 0xd09428, 0xf0c044, 0xfce890];
export const PURPLE: Ramp = [0x2c1c48, 0x502c78, 0x7c44a4, 0xa468c8, 0xd0a0e4];
const TEAL: Ramp = [0x143444, 0x1c5c68, 0x248c90, 0x44b8b0, 0x90e0cc];
const LINEN: Ramp = [0x5c5060, 0x9c9088, 0xd0c8b0, 0xf0e8d0, 0xfffcf0];
const SLATE: Ramp = [0x201c30, 0x303048, 0x484c68, 0x687090, 0x98a0b8];

export const CLOTHS: readonly Ramp[] = [GREEN, RED, BLUE, OCHRE, PURPLE, TEAL, LINEN, SLATE];

/** The cloak, sash or kerchief that sets off each of the cloths. */
export const TRIMS: readonly Ramp[] = [RED, SLATE, RED, BLUE, OCHRE, OCHRE, BLUE, RED];

/** The iris that goes with each hair colour. */
export const EYES: readonly number[] = [
  0x3c8448,
  0x3c78c8,
  0x6c4430,
  0x3c9060,
  0x845434,
  0x4c94c4,
  0x5c7c3c,
  0x587088,
];

/** Letters that are the same colour wherever they are drawn, dark to light. A space is unused. */
export const MATERIALS: readonly (readonly [letters: string, ramp: Ramp])[] = [
  [" qpPW", PLASTER],
  ["NnbBA", WOOD],
  ["UumMI", STONE],
  [" OoGY", GOLD],
  [" TtRE", RED],
  [" vfFV", LEAF],
  [" yzZ ", WATER],
];
