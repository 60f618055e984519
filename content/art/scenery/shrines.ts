// deno-fmt-ignore-file
import { GOLD, LEAF, PLASTER, RED_TILE, STONE, VERDIGRIS, WOOD } from "../palette.ts";
import { LIMESTONE } from "./building_ramps.ts";
import { drawing } from "./drawing.ts";
import { AZURE, CRIMSON, THATCH } from "./ramps.ts";

/** Each has a niche 11 pixels square, whose foot is 9 rows above its own, for a faith's symbol. */
export const STONE_SHRINE = drawing([LIMESTONE, RED_TILE, GOLD, STONE], `
  ........E........
  .......EDC.......
  ........C........
  ........e........
  .......edc.......
  ......eddcb......
  .....eddccbb.....
  ....edddcccbb....
  ...eddda3acbbb...
  ..eddda343acbbb..
  .eddda34332acbbb.
  edcca3433332acbba
  aaaa333333322aaaa
  .111111111111111.
  .43...........21.
  .43...........21.
  .32...........10.
  .43...........21.
  .43...........21.
  .43...........21.
  .32...........10.
  .43...........21.
  .43...........21.
  .43...........21.
  .32...........10.
  44444444444444443
  33333333333333332
  .111111111111110.
  ..3332333332221..
  ..3332333332221..
  ..2111111111110..
  ..3333332333221..
  ..3333332333221..
  ..2222221222110..`);

export const WOODEN_SHRINE = drawing([WOOD, VERDIGRIS, GOLD, CRIMSON], `
  ........E........
  ........D........
  .......EDC.......
  ......EEDCB......
  ......DDCCB......
  .......CBB.......
  .......edc.......
  .....eeddcbb.....
  ...eedddcccbbb...
  ..eddcd444bcbbb..
  .eddc443x344cbba.
  edc4433xyx2344baa
  d443333333222244a
  4.1414141414141.3
  .43...........21.
  .32...........10.
  .yx...........xw.
  .43...........21.
  .32...........10.
  .43...........21.
  .32...........10.
  .43...........21.
  .yx...........xw.
  .32...........10.
  .43...........21.
  44444444444444443
  32323232323232321
  .1.11111111110.0.
  ...4332x322210...
  ....32xyx2210....
  .....32x2210.....
  .....4332210.....
  ....433322210....
  ...32222211100...`);

export const POSY = drawing([LEAF, CRIMSON, PLASTER, GOLD], `
  .d..E..
  dydEyE.
  .c.2E.d
  3.232dy
  .3221.c
  ..211..`);

export const BLUE_POSY = drawing([LEAF, AZURE, PLASTER, GOLD], `
  ..d..y.
  .dEdyzy
  E.c.3x.
  yE323.2
  .2321..
  ..211..`);

/** Loaves and apples, as they are laid out on a feast day. */
export const FEAST_BASKET = drawing([WOOD, CRIMSON, THATCH], `
  ..DED.d..
  .DCDCdcb.
  dcDCBcbdc
  444444443
  .3232321.
  .2323210.`);
