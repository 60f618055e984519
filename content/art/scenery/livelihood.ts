// The beasts and gear of people's trades.
// deno-fmt-ignore-file
import { GOLD, LEAF, PLASTER, STONE, WOOD } from "../palette.ts";
import { HIDE, ROSE_WASH, TARRED } from "./building_ramps.ts";
import { drawing } from "./drawing.ts";
import { AZURE, CRAG, CRIMSON, IRON, THATCH } from "./ramps.ts";

export const FLEECE = drawing([PLASTER, TARRED], `
  ..444.443...
  .4444444433.
  444344434332
  443444344332
  344443333322
  333433323221
  .3232222121.
  ..cb.b..cb..
  ..cb.a..cb..`);

export const SHEEP_HEAD = drawing([PLASTER, TARRED], `
  ..443..
  d44433c
  .cdddb.
  .4dd4b.
  .cddcb.
  ..ccb..`);

export const COW_BODY = drawing([HIDE, PLASTER, ROSE_WASH, TARRED], `
  ..33333eeee33333332...
  .333322eeeed222222222.
  33222222edd222eee22211
  3222222222222eeeed2112
  222eed2222222eeedd11.1
  22eeedd2222222ddc211.1
  12eeddc2222222222111.1
  112ddc11111111111111.x
  .111111111111DDC1111.w
  .221.10......C.C221...
  .ed..dc......dc.ed....
  .xw..ww......ww.xw....`);

export const COW_HEAD = drawing([HIDE, PLASTER, ROSE_WASH], `
  .e......d.
  .ed3332dc.
  3233ee2212
  .13#ee#11.
  ..32ed21..
  ..22ed11..
  ..DDDDCC..
  ..DADCAB..
  ...CCBB...`);

export const ORE_CART = drawing([IRON, WOOD, CRAG, GOLD], `
  .....ED.......
  ..EDEDCyzED...
  .EzyDCBxDDCyx.
  4DyxCBEDBCBxB2
  44444443333332
  3dddd3dddc2cc1
  3cccc2cccc2bb1
  3bbbb2bbbb1aa1
  .3ccc2cccc1b1.
  .233222223311.
  .34#21..34#21.
  .32#10..32#10.
  ..110....110..`);

export const STONE_BLOCKS = drawing([STONE], `
  ...44444443....
  ...44434443....
  ...44444433....
  ...33333221....
  ...33233221....
  444333322214443
  444222221114433
  444111101111133
  333332203333221
  332332203323221
  333322103333221
  222221102222111`);

export const TARGET = drawing([THATCH, CRIMSON, PLASTER, WOOD], `
  ......yx......
  ....444433....
  ..44EEEEDD32..
  .44EEddccDD22.
  .4EEdcEEccDD2.
  43EdcEEEDcbD21
  43EdEE43DDbD21
  33EcEE32wwwwEE
  33DccEDDDbbC21
  .3DDccDDbbCC1.
  .32DDcbbbCC11.
  ..22DDCCCC11..
  ...y221111w...
  ..yx..ww..xw..
  ..yx..ww..xw..
  .yx........xw.`);

export const FLAX = drawing([LEAF, AZURE], `
  ..d......d....
  .ded..d.ded...
  ..c..ded.c..d.
  ..3.d.c..3.ded
  d.3ded3.d3..c.
  ed3.c.3ded..3.
  c.3.3.3.c3.43.
  3.243.243.3.3.
  .32.3.2.3.3.2.
  .3232.232.232.
  ..221.121.121.`);

export const THRONE = drawing([GOLD, CRIMSON, STONE], `
  .......43.......
  ..4...4432...3..
  .443.443322.332.
  ..34433dc32232..
  ..443cccccb322..
  ..43cddddccb21..
  ..43cdc43ccb21..
  ..43cd4432cb21..
  ..43cdc32ccb21..
  ..43cdcccccb21..
  ..43cdcccccb21..
  ..43cccccccb21..
  .4443bbbbbb3332.
  .4332aaaaaa3221.
  .432ddddddcc321.
  .432ddddcccc321.
  .432cccccccb321.
  .43244433332321.
  .43211211211321.
  E4321bbbbbb1321D
  EEEEEddddccEEEDD
  CCCCCccccbbCCCBB`);

export const ICON_STAND = drawing([GOLD, CRIMSON, WOOD, AZURE], `
  .....43.....
  ...444332...
  ..44wwww32..
  .44ww43ww32.
  .43w4EE3w21.
  .43w3ED2w21.
  .43wwdcww21.
  .43wdcEbw21.
  .43dccDbb21.
  .4333222211.
  eddddccccbba
  .dc3dccc3bb.
  .dccd33ccbb.
  .dccd32ccbb.
  .dccdccccbb.
  .3232323221.
  ..CB....BA..
  ..CB....BA..`);

export const SHIRT = drawing([PLASTER, CRIMSON], `
  4443cc3443
  44444c4433
  c.444433.b
  ..444433..
  ..444333..
  ..443332..
  ..cdcdcb..`);
