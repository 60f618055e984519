// A site's chests and kegs, and the locks on its doors.
// deno-fmt-ignore-file
import { GOLD, STONE, WOOD } from "../../palette.ts";
import { drawing } from "../drawing.ts";
import { AZURE, CRIMSON, IRON, SLATE, VIOLET } from "../ramps.ts";
import { BONE } from "./masonries.ts";

export const CHEST = drawing([CRIMSON, GOLD], `
  .edd333333ddc.
  edc34444443dcb
  edc33333333dcb
  dcb22222222cbb
  dcb22222222cbb
  dcb111ed111cbb
  edddddedcddccb
  aaaaad##caaaaa
  dcb11dc#b11cbb
  dcb221cb122cbb
  dcb22211222cbb
  dcb11111111cbb
  cccbbbbbbbbbba`);

export const SEALED_CHEST = drawing([SLATE, IRON, VIOLET], `
  .edc222222cdb.
  ecedb3333bedab
  cbaedb22bedaba
  cba1edbbeda1ba
  cba11aDEDa11ba
  cba00DECCB00ba
  dccccDCECBccba
  aaaaaDCCBBaaaa
  cba00eBBBd00ba
  cba1edaaaed1ba
  cbaeda111aedba
  cbeda00000aeda
  bedaaaaaaaaaed`);

export const OPEN_CHEST = drawing([CRIMSON, GOLD], `
  .ddccccedcccb.
  dcb11111111cba
  dcb10000001cba
  dcb10000001cba
  cbb11111111bba
  aaaaaaaaaaaaaa
  d############b
  d############b
  d#0000000000#b
  edddddddddddcb
  dcb11dccb11cbb
  dcb221cb122cbb
  dcb22211222cbb
  dcb11111111cbb
  cccbbbbbbbbbba`);

export const GREAT_CHEST = drawing([AZURE, GOLD, CRIMSON], `
  ......e..ed..c......
  ......eddedccb......
  ..eeddddccccddddcb..
  .edc344ed33dc443dcb.
  eddc333dc33cb333dcbb
  edcb222dc22cb222cbba
  dccb222deedcb222cbba
  dccb111eEDCcb111cbba
  eedddddeDCCBcdddccba
  aaaaaaadCCBBbaaaaaaa
  dccb111dcBBbb111cbba
  dccb2221d##b1222cbba
  dccb2d21dc#b12d2cbba
  dccb22221cb12222cbba
  dccb111111111111cbba
  edddccccccccccccccba
  cbb..............bba`);

export const BOMB_KEG = drawing([WOOD, SLATE, BONE, CRIMSON], `
  .........E....
  ...E.....D....
  ...D...bddb...
  .bddb.bdeccb..
  bdeccbbdccba3.
  bdccbaabbbaa43
  4bbbaabddbaa32
  344aabdeccb432
  23344444444321
  yyxxxxxxxxxwww
  33322DEED22211
  33232E0E0D2111
  33232DEEDC2111
  332322DCD22111
  yyxxxxxxxxxwww
  .332222212111.
  ..2111111100..`);

export const TABLET = drawing([STONE, GOLD], `
  ....444433....
  ..4433dd3332..
  .4333dccb3332.
  .43333bb33332.
  .431111111142.
  .431dd1d1dc42.
  .431111111142.
  .431d1ddc1c42.
  .431111111142.
  .431dc1c1cc42.
  .431111111142.
  .431cc1cc1142.
  .433444444442.
  44333333333322
  32222122222211
  21111111111110`);

export const PADLOCK = drawing([GOLD, IRON], `
  ..deedc..
  .dec.bdb.
  .dc...cb.
  444444432
  433###321
  433###321
  4333#3221
  4332#2221
  .3222211.`);

export const GREAT_LOCK = drawing([GOLD, CRIMSON], `
  4..............3
  43............32
  432..444433..321
  .43344333332321.
  ..243333333321..
  ...4###33###1...
  ...4#d#32#d#1...
  ...43##32##21...
  ...333####221...
  ....33####21....
  ....323##221....
  ....423##221....
  .....4.32.1.....`);
