import type { Rank, RemainsKind, SiteKind, Style } from "../../../sim/land/mod.ts";
import { FIR, GOLD, INK, LEAF, PLASTER, type Ramp, RED_TILE, STONE, WOOD } from "../palette.ts";
import { drawing, STEP_LETTERS } from "../scenery/drawing.ts";
import { BIOME_RAMPS, DEPTHS, FOAM } from "./colours.ts";
import { CLEAR, type Stamp } from "./sheet.ts";

/** The letters are those of a `Drawing`. */
function stampOf(ramps: readonly Ramp[], text: string, outline: number = CLEAR): Stamp {
  const { rows } = drawing(ramps, text), letters = STEP_LETTERS.join("");
  const width = (rows[0]?.length ?? 0) + 2, height = rows.length + 2;
  const drawn = new Int32Array(width * height).map((_, n) => {
    const letter = rows[Math.floor(n / width) - 1]?.[n % width - 1] ?? ".";
    const place = letters.indexOf(letter);
    return letter === "#" ? INK : ramps[Math.floor(place / 5)]?.[place % 5] ?? CLEAR;
  });
  const touches = (n: number): boolean =>
    [1, -1, width, -width].some((side) => (drawn[n + side] ?? CLEAR) !== CLEAR);
  const colours = drawn.map((colour, n) => colour === CLEAR && touches(n) ? outline : colour);
  return { width, height, colours };
}

/** Brighter than in play, or a log house would be lost in its own outline. */
const COPPER: Ramp = [0x246060, 0x2c9078, 0x40b890, 0x70d8a8, 0xb0f0c8];
const LOGS: Ramp = [0x5c382e, 0x9c6438, 0xd09848, 0xf0c468, 0xfce098];
const WEST = [RED_TILE, PLASTER, STONE, GOLD], EAST = [COPPER, LOGS, PLASTER, GOLD];

export const SEAT_STAMPS: Readonly<Record<Style, Record<Rank, Stamp>>> = {
  west: {
    hamlet: stampOf(WEST, `.332. 33221 .edc. .e#c.`, INK),
    village: stampOf(WEST, `....332. ...33221 .332edc. 33221#c. .edc.... .e#c....`, INK),
    town: stampOf(
      WEST,
      `.....3..... ....332.... ....321.... ....EDC.... .332E#C332. 33221DC3221
       .edcEDCedc. .e#cE#Ce#c.`,
      INK,
    ),
    capital: stampOf(
      WEST,
      `.......#33..... .......#e2..... .......#....... .....E.E.C..... .3...EEDDC...3. 332..ED#DC..332
       321..EDDDC..321 EDC32EDDDC32EDC E#CEBEBEBEBEE#C EDCDDDDDDDDDEDC EDCCCC###CCCEDC
       DCBCCC###CCCDCB`,
      INK,
    ),
  },
  east: {
    hamlet: stampOf(EAST, `..4.. .432. 43d21 .ddc. .d#c.`, INK),
    village: stampOf(EAST, `.....4.. ....432. ..443d21 .432ddc. 43d21#c. .ddc.... .d#c....`, INK),
    town: stampOf(
      EAST,
      `.....y..... ....zyx.... ....yxw.... ..4..D..4.. .432EDC432. 43d2E#C3d21
       .ddcEDCddc. .d#cE#Cd#c.`,
      INK,
    ),
    capital: stampOf(
      EAST,
      `.......y....... ......zyx...... .....zzyxw..... .....yyxxw..... .4....EDC....4. 432.y.E#C.y.432
       321yxwEDCyxw321 edc.DEEDCCD.edc e#cebebebebee#c edcdcdcdcdcdedc edcdcd###dcdedc
       dcbcbc###cbcdcb`,
      INK,
    ),
  },
};

export const REMAINS_STAMPS: Readonly<Record<RemainsKind, Stamp>> = {
  ruin: stampOf([STONE], `3..... 32...3 3#2..2 322.32 212121`, STONE[0]),
  battlefield: stampOf([STONE, GOLD], `4...4 .4.3. ..4.. d3.4d c...c`, INK),
  barrow: stampOf([BIOME_RAMPS.meadow, STONE], `..443.. .4eed2. 33d#c21`, INK),
  shrine: stampOf([STONE, GOLD], `.e. edc .d. .3. 432`, INK),
  border: stampOf([STONE], `43 32 32`, INK),
};

export const SITE_STAMPS: Readonly<Record<SiteKind, Stamp>> = {
  dungeon: stampOf([STONE], `..443.. .43332. 43###21 32###10`, INK),
  fortress: stampOf([STONE], `4.4.3.2 4433221 .43321. .33#21. .32#10.`, INK),
  temple: stampOf([STONE], `...4... .44332. 4333221 .4#3#2. .3#2#1. 3322110`, INK),
};

const BIRCH: Ramp = [0x24482c, 0x3c7434, 0x68a038, 0x9cc848, 0xd4e878];
const FROSTED: Ramp = [0x2c4454, 0x3c6064, 0x5c8880, 0xb8d4d0, 0xf4f8ec];
const HEATHER: Ramp = [0x544c5c, 0x64487c, 0x8c5c98, 0xb47cb4, 0xd8a8d0];
const WAVE: Ramp = [DEPTHS[4], DEPTHS[3], DEPTHS[2], DEPTHS[1], FOAM];

/** Each has a small form for the whole continent, and a large one for a closer look. */
export type Growth = readonly [small: Stamp, large: Stamp];

const broadleaf = (ramp: Ramp): Growth => [
  stampOf([ramp, WOOD], `.432. 43321 32211 .1b0.`),
  stampOf([ramp, WOOD], `..4331.. .443321. 43332221 33232211 12221110 .011100. ...ba...`),
];
const conifer = (ramp: Ramp): Growth => [
  stampOf([ramp, WOOD], `..3.. .431. .320. 43210 ..a..`),
  stampOf([ramp, WOOD], `...3... ..431.. ..320.. .43210. ..210.. .33210. 4322110 ...a...`),
];
const low = (ramps: readonly Ramp[], small: string, large: string): Growth => [
  stampOf(ramps, small),
  stampOf(ramps, large),
];

export const GROWTHS = {
  oak: broadleaf(LEAF),
  birch: broadleaf(BIRCH),
  fir: conifer(FIR),
  frostedFir: conifer(FROSTED),
  reeds: low(
    [BIOME_RAMPS.marsh, WAVE],
    `0.0.0 .000. ddddd`,
    `...0... .0.0.0. ..000.. ddddddd ..ccc..`,
  ),
  grass: low([BIOME_RAMPS.meadow], `1.1 .1.`, `1.1.1 .111.`),
  dryGrass: low([BIOME_RAMPS.steppe], `0.1 .1.`, `4.4.4 0.1.0 .101.`),
  heather: low([HEATHER], `.3. 211`, `.3.4. 23232 .101.`),
  drift: low([BIOME_RAMPS.tundra], `44.. .111`, `.444.. 4..111`),
  rocks: low([BIOME_RAMPS.barrens], `.4. 310`, `.43... 4310.4 321031`),
  wave: low([WAVE], `.2...2. 2.222.2`, `..3....3.. .2.2..2.2. 2...22...2`),
} satisfies Record<string, Growth>;
