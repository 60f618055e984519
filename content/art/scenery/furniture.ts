// What stands indoors.
// deno-fmt-ignore-file
import { GOLD, LEAF, PLASTER, WOOD } from "../palette.ts";
import { drawing } from "./drawing.ts";
import { AZURE, CRIMSON, FLAME, IRON, THATCH } from "./ramps.ts";

export const BED = drawing([WOOD, CRIMSON, PLASTER], `
  43..........32
  44444444444432
  33232323232321
  32222222222221
  31CDDDDDDDDC11
  3CEEEEEEEEEDC1
  3CEEEEEEEEDDC1
  3CDEEEEEDDDDC1
  3BCCCCCCCCCCB1
  3EEEEEEEEEEED1
  3DDDDDDDDDDCC1
  3bbbbbbbbbbbb1
  3dddcddddcddc1
  3dccccccccccb1
  3dccdccccdccb1
  3dcdedccdedcb1
  3dccdccccdccb1
  3dccccccccccb1
  3dccccdcccccb1
  3dcccdedccccb1
  3dccccdcccccb1
  3cccccccccbbb1
  43bbbbbbbbbb32
  44444444444432
  33232323232321
  32222222222221
  21..........10`);

export const TABLE = drawing([WOOD, PLASTER, THATCH, AZURE], `
  ...................yx.........
  .3333ddddddddddddddxwdddd3332.
  32222exxeeeeeeeeeeyxxwexxe2221
  32222eeeeeccccceeeyxxweeee2221
  31111eeeecDEDDCceexxwweeee1111
  32222eeeecCDCCBceeeccceeee2221
  32222eeeeecccccdeeeeeDEDee2221
  31111exxeeeeeeeeeeeeeCCBxe1111
  33333eeeeeeeeeeeeeeeeeeeee3331
  .1111ccccccccccccccccccccc110.
  .0000cxcxcxcxcxcxcxcxcxcxc000.
  ..21......................10..
  ..21......................10..
  ..10......................10..`);

export const STOOL = drawing([WOOD], `
  ..444443..
  .44333332.
  .43333332.
  .23333321.
  ..111111..
  ..32..21..
  ..32..21..
  ..21..10..`);

export const SHELF = drawing([WOOD, CRIMSON, AZURE, PLASTER], `
  4444444444444444444444444443
  4333333333333333333333333332
  3222222222222222222222222221
  3200000000000000000000000021
  320dc0DC00000000000zzy000021
  320dcyDC0dc0000y00zyyyx00021
  320dcxDC0dcDC0zyx0zyxyx03021
  320cbxCB0cbCB0yxw00yxx032121
  3444444444444444444444444431
  3200000000000000000000000021
  3200zy0000000000DC00dc000021
  320zyyx0043000ycDCy0dcDC0021
  320zyxx0433200xbDCx0dcDC0021
  3200xx00322100xbCBx0cbCB0021
  3444444444444444444444444431
  3211111111111111111111111121
  3233333333332113333333333221
  3232222222222113222222222121
  3232222222242113422222222121
  3232222222222113222222222121
  3221111111111112111111111121
  2111111111111111111111111110`);

export const CHEST = drawing([WOOD, IRON, GOLD], `
  .4d44444444d3.
  43d33333333c32
  33d33333333c22
  32c22222222b21
  ccccccDDbbbbbb
  11b111DC111b10
  32c222CB222b21
  32c22222222b21
  32c22222222b21
  11b11111111b10`);

export const CANDLES = drawing([GOLD, PLASTER], `
  .....e.....
  .e...e...e.
  .e...d...e.
  .d..332..d.
  332..3..321
  .3...3...2.
  ..3333221..
  .....3.....
  .....2.....
  ....432....
  .....2.....
  .....2.....
  .....2.....
  ....332....
  ..4333221..`);

export const TOWEL = drawing([GOLD, PLASTER, CRIMSON], `
  ...eeeeeeee...
  ..eeCeCCeCed..
  .eed333332ddd.
  .ee3BBBBBB2dc.
  .ee3BB43BB2dc.
  .ee3B4332B2dc.
  .CC3BB32BB2CB.
  .ee3BBBBBB2dc.
  .Ce22222221Cc.
  .eC........dB.
  .ee........dc.
  .CC........CB.
  .e.e......d.c.`);

export const HERBS = drawing([WOOD, LEAF, GOLD], `
  33333333333332
  11111111111110
  ..1....1...1..
  ..c...EDC..c..
  .dcb..DCB.dcb.
  .dcb..EDC.ccb.
  dcdcb.DCB.dcb.
  cdcbb.EDC..b..
  .cbb..DCB.....
  ..b....B......`);

export const TORCH = drawing([FLAME, IRON, WOOD], `
  ..1...
  ..21..
  .1321.
  .2342.
  123421
  .2442.
  acddca
  .abba.
  ..DB..
  ..DB..
  .acba.
  ..CA..`);
