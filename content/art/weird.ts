import { BLOOD, FROST, SORCERY } from "./figures/lights.ts";
import { GOLD, PLASTER, type Ramp, STONE, VERDIGRIS } from "./palette.ts";

/** The colours that a weird may have, by their names in the lore. */
export const HUE_RAMPS = {
  violet: SORCERY,
  ashen: STONE,
  amber: GOLD,
  verdigris: VERDIGRIS,
  crimson: BLOOD,
  azure: FROST,
  bone: PLASTER,
} as const satisfies Record<string, Ramp>;

/** In these grids a digit is a step of the weird's ramp, `#` is ink, `r` is red and `w` is white. */
export const WEIRD_GRIDS = {
  eyeShut: [
    "2...............2",
    ".22...........22.",
    "...22222222222...",
    "...2..2...2..2...",
  ],
  eyeAjar: [
    "....222222222....",
    ".222333333333222.",
    "2wwww22###22wwww2",
    ".22www22222www22.",
    "...22222222222...",
  ],
  eyeOpen: [
    ".....2222222.....",
    "...22ww333ww22...",
    ".22www33#33www22.",
    "2wwww32###23wwww2",
    "2wwww32###23wwww2",
    ".22www23#32www22.",
    "...22ww222ww22...",
    ".....2222222.....",
  ],
  eyes: ["44...44", "33...33"],
  footprint: [".11.", "1001", "1001", ".11.", "....", ".11."],
  jawsShut: [
    "..rrrrrrr..",
    ".r#######r.",
    "r#ww#w#ww#r",
    "r##ww#ww##r",
    ".r#######r.",
    "..rrrrrrr..",
  ],
  jawsOpen: [
    "..rrrrrrr..",
    ".rww#w#wwr.",
    "r#w##w##w#r",
    "r#########r",
    "r###rrr###r",
    "r##w###w##r",
    ".r#ww#ww#r.",
    "..rrrrrrr..",
  ],
  mothUp: ["4...4", "43.34", ".323."],
  mothDown: [".....", "33233", "4...4"],
  glint: ["..4..", "..4..", "44w44", "..4..", "..4.."],
  tally: [
    ".4.4.4.4.",
    ".4.4.4.44",
    ".4.4.444.",
    ".4.444.4.",
    ".444.4.4.",
    "44.4.4.4.",
    ".4.4.4.4.",
  ],
} as const;

export type WeirdGrid = keyof typeof WEIRD_GRIDS;
