// Small plants. Where the first ramp is LEAF, a painter swaps in the biome's own.
// deno-fmt-ignore-file
import { DIRT, GOLD, LEAF, PLASTER, WOOD } from "../palette.ts";
import { drawing } from "./drawing.ts";
import { BIRCH_LEAF, CRIMSON, SHINGLE, THATCH, VIOLET } from "./ramps.ts";

export const GRASS_TUFT = drawing([LEAF], `
  ....4....
  4...4...4
  44..43.44
  .43143143
  .43143132
  .1333332.
  ..23232..
  ..11111..`);

export const STUBBLE = drawing([LEAF], `
  ..3.....3...
  ..2..3..2.3.
  .11..2.11.2.
  ....11...11.
  3......3....
  2..3...2..3.
  11.2..11..2.
  ..11.....11.`);

export const FERN = drawing([LEAF], `
  .......4.......
  ..4...343...4..
  .343..232..342.
  .1343.343.3321.
  ..123323233221.
  44.1232322321.4
  2343.12321.3332
  .1233312133321.
  ..112231322211.
  ....1111111....`);

export const REEDS = drawing([LEAF, WOOD], `
  .....d.......
  .....c....d..
  .d...b....c..
  .c...3....b..
  .b...3..4.3..
  .3.4.3..3.3.4
  .3.3.2.43.2.3
  43.3.2.3..233
  32.32213.322.
  .2322212.221.
  .2222122221..
  ..11111111...`);

export const HEATHER = drawing([LEAF, VIOLET], `
  ...e.....
  .e.d..e..
  .d.dc.d.e
  edcecedcd
  dc.dcdcbc
  .cbcb2cb.
  ..21b121.
  ...111...`);

export const FLOWERS = drawing([LEAF, PLASTER, GOLD], `
  ..ee..........
  .eeed.........
  eeDCed...ee...
  .eCCd...eeed..
  ..dd...eeDCed.
  .3.2.3..eCCd..
  ..222....dd...
  ...1ee.3..2.3.
  ...eDed.2222..
  ....dd...11...
  ...322........
  ....1.........`);

export const BLOSSOMS = drawing([LEAF, PLASTER, GOLD], `
  .......e......
  ..e...eDd.....
  .eDd...d....e.
  ..d....2...eDd
  ..2..3.2.3..d.
  .32...222...2.
  ..1.e..1...23.
  ...eDd...e.1..
  ....d...eDd...
  ...323...d....
  ....1...32....`);

export const MUSHROOMS = drawing([CRIMSON, PLASTER], `
  ..3332......
  .3e3322.....
  33332e21....
  .111111.332.
  ...dc..3e321
  ...dc...111.
  ...cb...dc..`);

export const LILY = drawing([LEAF, VIOLET, GOLD], `
  ...3333.....
  .3344333.e..
  33433..3eDe.
  3333..33ded.
  .2333332.d..
  ..2222..333.
  .......34332
  ........222.`);

export const STUMP = drawing([WOOD, DIRT], `
  ...eeeeee...
  .eeddddddee.
  .edceeeecde.
  .eddccccdde.
  .3eeeeeeee1.
  .3323222111.
  .3213212111.
  332132121111
  32.22211.111`);

export const WHEAT = drawing([THATCH], `
  .4.....4....4...
  443.4.443..443..
  343443343.4343.4
  .3.343.3.443.344
  .2..3..2.343.243
  .2..2..2..3..2.3
  .24.2.12.42.12.2
  1443214214431242
  2343244323432443
  1131234311312343
  1121113111211131
  2121212121212121
  2121212121212121
  1010101010101010`);

export const CABBAGE = drawing([LEAF, BIRCH_LEAF], `
  ...3.ee.3...
  .33deeedd32.
  343deddec332
  33cdeedccc22
  .32cdccccb2.
  3332bbbb2221
  .2221221211.`);

export const SUNFLOWER = drawing([LEAF, GOLD, WOOD], `
  ...dede....
  ..eddddd...
  .edCCBBdc..
  .ddCBCBdc..
  .edBBBBcc..
  ..dddccc...
  ...cdcc....
  .....2..33.
  .33..2.332.
  .233.2222..
  ..2222.....
  .....2.33..
  ..33.2332..
  ..2322.....
  .....2.....
  ....121....`);

export const STARFISH = drawing([CRIMSON], `
  ...4...
  ...3...
  4334332
  .33432.
  .32.32.
  .2...2.`);

export const SHELL = drawing([PLASTER, CRIMSON], `
  .44443.
  4e4e4e3
  4e4e3d3
  .3e3d2.
  ..332..`);

export const KELP = drawing([LEAF], `
  ..33......32.
  .3.232..332..
  ....2.332.22.
  .3322...2....`);

export const DRIFTWOOD = drawing([SHINGLE], `
  ........43...
  44.....43....
  3344443334443
  .22333222.222`);

export const FEATHER_GRASS = drawing([THATCH, PLASTER], `
  .....ee..
  ....ee...
  ..e.ed..e
  .ee.d..ee
  .ed.1..ed
  .d..1..d.
  .1.21.1..
  ..121.1..
  ..12112..
  ...111...`);

export const COTTON_GRASS = drawing([LEAF, PLASTER], `
  .....ee......
  ....eeed.....
  .ee..dc...ee.
  eeed.3...eeed
  .dc..3.ee.dc.
  ..3..2eeed3..
  ..3..2.dc.2..
  3.2.32.3.32.3
  .322.2.2.2.3.
  ..222222222..
  ...1111111...`);

export const DRY_TUFT = drawing([THATCH], `
  .....4.....
  .4...4...4.
  ..4..3..4..
  4.3.43.3..3
  .3.3.3.3.3.
  ..2323232..
  ...22221...`);
