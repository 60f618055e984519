// Stones that someone set up or hid. A painter swaps the biome's own stone or turf in.
// deno-fmt-ignore-file
import { GOLD, GRASS, STONE, VERDIGRIS, WOOD } from "../palette.ts";
import { drawing } from "./drawing.ts";
import { BRICK, SOIL } from "./ramps.ts";

export const SPIRAL_STONE = drawing([STONE, GRASS, VERDIGRIS], `
  ....4443.....
  ...444432....
  ..44443322...
  ..43333321...
  ..43333221...
  .4433332221..
  .4311113221..
  .41EEEE1221..
  .41E111E121..
  .41E1EE1221..
  .31E1113221..
  .331EEEE121..
  443311113211.
  433333332211.
  433233322211.
  43d233322111.
  3ddc33222111.
  3dcc32222111.
  33c332221111.
  3333222211c11
  d33222221ccb1
  cdc2dc211bcbb`);

export const LEANING_STONE = drawing([STONE, GRASS, VERDIGRIS], `
  .......443...
  .....444432..
  ....44433321.
  ....43333221.
  ...443133221.
  ...431E13221.
  ...431E1E121.
  ..4431EE1221.
  ..4331E13211.
  ..431EE13211.
  .441E1E1221..
  .43311E1221..
  .4333313221..
  443323322111.
  4332332dc111.
  333233dccb11.
  33332222b111.
  dd322222111b.
  ccdc221111cbb`);

export const CAIRN = drawing([STONE], `
  ......443......
  .....44332.....
  ......221......
  ....4400032....
  ...44443332....
  ...33332221....
  ....0011100....
  ..44430444332..
  .4433320333221.
  .3332210222211.
  ..00000000000..
  444304444304432
  433204333203321
  322103222102211
  .111.111111.11.`);

export const URN = drawing([BRICK, SOIL, GOLD], `
  .....444433....
  ....40DEDC02...
  ....440CC032...
  .....333221....
  ....3411111....
  ...344333221...
  ..34443332211..
  ..3D3D3C2C1B1..
  ..33433232111..
  .e33333122111..
  eddd332212dddc.
  dcddeddcdddccbb
  .cbccbcccbcbbb.`);

export const CASKET = drawing([WOOD, SOIL, GOLD], `
  .........44D3..
  .....4D4443C32.
  ..444EC3333C22.
  .4333DC3332B21.
  .3333CB2211000.
  .221100ED22B11.
  .0003C2DC22B11.
  .3322C2222ddd1.
  e3222Bddeddccc.
  dddeddccdccbcbb
  .cbccbcccbcbbb.`);
