// What a site's puzzles are played with. Each looks the same in every site, so it is learnt once.
// deno-fmt-ignore-file
import { GOLD, LEAF, STONE, WOOD } from "../../palette.ts";
import { LIMESTONE } from "../building_ramps.ts";
import { drawing } from "../drawing.ts";
import { AZURE, COBBLE, CRIMSON, FLAME, IRON } from "../ramps.ts";
import { BRONZE, GHOSTLIGHT } from "./masonries.ts";

export const LEVER = drawing([STONE, IRON, CRIMSON], `
  .DED..........
  DEDCB.........
  DDCCB.........
  .CBB..........
  ...ed.........
  ...ec.........
  ....ed........
  ....ec........
  .....ed.......
  .4444ec444443.
  4333bedbbb3332
  433baecaaab332
  433bdddddcb332
  43333333333332
  21111111111111
  22122222212211
  11111111111110`);

export const PULLED_LEVER = drawing([STONE, IRON, LEAF], `
  .............DED.
  ............DEDCB
  .444444444eeDDCCB
  4333bbbbeedc2CBB.
  433baaaedcb332...
  433bdddddcb332...
  43333333333332...
  21111111111111...
  22122222212211...
  11111111111110...`);

export const RESET_STONE = drawing([STONE, GHOSTLIGHT], `
  ....444433....
  ..4433333322..
  .431111111122.
  .31111111d112.
  43111dddded121
  4311de1deeed21
  431de1111d1121
  431d1111111121
  431d111111c121
  431dd1111cc121
  4311dcccccb121
  43111cccc11121
  43211111111221
  .332222222221.
  44333333333221
  32222222222111
  21111111111110`);

export const RED_ORB = drawing([STONE, CRIMSON, GOLD], `
  .....ddcc.....
  ...ddeedccb...
  ...deEEecccb..
  ..ddeEedcccb..
  ..cddddcccbb..
  ..ccddcccbbb..
  ..bcccccbbcb..
  ...bbbbbbcd...
  ..DBabbccdBC..
  .4DCBaaaaBCB3.
  443DDCCCCCB332
  43333BBBB33332
  21111111111111
  .222122221221.
  .111111111110.`);

export const BLUE_ORB = drawing([STONE, AZURE, GOLD], `
  ......ed......
  .....eedc.....
  .....eEdc.....
  ....eeEdcc....
  ....eeedcc....
  ...deeedccb...
  ...eeeeeddc...
  ...cdddcbbb...
  ....cddcbb....
  ....ccdbbb....
  ..DB.cdbb.BC..
  .4DCB1cb1BCB3.
  443DDCCCCCB332
  43333BBBB33332
  21111111111111
  .222122221221.
  .111111111110.`);

export const RED_PEG = drawing([CRIMSON, IRON], `
  ....444433....
  ..4443333333..
  .443332223332.
  .433323334332.
  .433323334332.
  .343334443322.
  .234333333221.
  .232222222111.
  .233222221111.
  .233222221101.
  .233222221101.
  d233222221101b
  d133222221110b
  cd1122221110bb
  .cdd111100ccb.
  ...cccccbbb...`);

export const RED_SOCKET = drawing([CRIMSON, IRON], `
  ....bbbbbb....
  ..bb000000bb..
  .b0011111100c.
  b001122221110c
  b011211112111c
  b012111111211c
  b012111111211c
  b011211112111d
  .c1112222111d.
  ..cc111111dd..
  ....dddddd....`);

export const BLUE_PEG = drawing([AZURE, IRON], `
  .444444444443.
  .433333333332.
  .433334233332.
  .433344223332.
  .433444222332.
  .433222111332.
  .433322113332.
  .433332133332.
  .322222222222.
  .221111111110.
  .221221221210.
  d221221221210b
  d221221221210b
  d221221221210b
  d111111111100b
  cccccccccccbbb`);

export const BLUE_SOCKET = drawing([AZURE, IRON], `
  bbbbbbbbbbbbbc
  b000000000000c
  b011111111111c
  b011112211111c
  b011121121111c
  b011211112111c
  b011211112111c
  b011121121111c
  b011112211111c
  b011111111111d
  cddddddddddddd`);

export const BLOCK = drawing([COBBLE, STONE], `
  .444444444443.
  44333333333332
  43311111111332
  4331ddddddc432
  4331dccccca432
  4331dcddbca432
  4331dcbaaca432
  4331caaaaaa432
  43334444444432
  33333333333322
  11111111111110
  22222222222110
  21222122222110
  22222112221110
  22122222222110
  21111111111100
  .000000000000.`);

export const PLATE = drawing([BRONZE, IRON], `
  .aaaaaaaaaaaa.
  aa4444444443aa
  a443333333332a
  a433333333332a
  a433332233332a
  a433324423332a
  a433243342332a
  a433243342332a
  a433324423332a
  a433332233332a
  a433333333332a
  a222222222221a
  aa1111111111aa
  .aaaaaaaaaaaa.`);

export const PRESSED_PLATE = drawing([GHOSTLIGHT, IRON], `
  .aaaaaaaaaaaa.
  aaaaaaaaaaaaab
  aaaaaaaaaaaaab
  aa00000000000c
  aa00003300000c
  aa00032230000c
  aa00324423000c
  aa03244442300c
  aa00324423000c
  aa00032230000c
  aa00003300000c
  aa00000000000c
  ab00000000000d
  .cdddddddddddd`);

export const TORCH = drawing([STONE, IRON, WOOD], `
  44..444443..43
  43444333334432
  .43aaaaaaaa32.
  .43aBCaaCBa32.
  .43aaBCCBaa32.
  .43aCBaaBBa32.
  44344444444432
  33333333333322
  .111111111110.
  ..3221001221..
  ..3220000211..
  ..3220000211..
  .443333333322.
  .211111111110.`);

/** The torch again, with its fuel aglow. */
export const LIT_TORCH = { ...TORCH, ramps: [STONE, FLAME, FLAME] };

export const HOOK_POST = drawing([WOOD, GOLD, IRON], `
  ...eddc...
  ..ed..cb..
  .ed....cb.
  .dc....cb.
  ..dc..cb..
  ..4dccb3..
  .444bb443.
  .43444432.
  .32333221.
  .EEDDDCCB.
  .DCCCCBBB.
  .33222211.
  .32212211.
  .33212211.
  .EEDDDCCB.
  .DCCCCBBB.
  .33222111.
  3332221110
  .21111100.`);

export const VENT = drawing([IRON, FLAME], `
  ...222222...
  .2233333322.
  .2300300302.
  230003003001
  230a03a03a01
  23aba3bb3ba1
  23aab3ba3aa1
  .23aa3aa3a1.
  .1233333311.
  ...111111...`);

export const SPIKE = drawing([LIMESTONE], `
  ..4..
  ..4..
  .441.
  .431.
  44310
  .321.`);
