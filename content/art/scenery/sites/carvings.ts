// What is cut into a site's north walls. The digits are the wall's own stone, and `a` to `e` its trim.
// deno-fmt-ignore-file
import { GOLD, STONE } from "../../palette.ts";
import { type Drawing, drawing } from "../drawing.ts";
import { BONE, type Carving, GHOSTLIGHT } from "./masonries.ts";

const RAMPS = [STONE, STONE, BONE];

export const CARVINGS: Readonly<Record<Carving, Drawing>> = {
  spiral: drawing(RAMPS, `
    ..00000...
    .0333330..
    03200003..
    0203333.0.
    02020020.3
    02023020.3
    0220002030
    302333203.
    .3000003..
    ..33333...`),
  stag: drawing(RAMPS, `
    d.d.d.....
    .dcdc.d...
    ...cdc....
    .....dd...
    c....cddc.
    cdddddc1..
    cccccccb..
    c1b11c1b..
    c.b..c.b..
    1.1..1.1..`),
  niche: drawing(RAMPS, `
    ...344443...
    ..43111133..
    .4310000132.
    431000000132
    410000000012
    3100DEED0012
    310DEEDDC012
    310D0DD0C012
    310D0DC0B012
    3100DDCB0012
    3100C0CB0012
    444444444443
    111111111111`),
  grave: drawing(RAMPS, `
    00000000000000
    04444444444430
    04222222222210
    042222dc222210
    0422ddccbb2210
    042211cb112210
    042222cb222210
    042222cb222210
    04222211222210
    04211212112210
    03111111111110
    00000000000000`),
  vein: drawing(RAMPS, `
    .......0e0..
    ..00..0edb0.
    .0ed0..0b0..
    0edcb0......
    .0cb0..00...
    ..00..0dc0..
    ....0..0b0..
    ...0d0..0...
    ....0.......`),
  slit: drawing(RAMPS, `
    ..4443..
    .430032.
    .410012.
    .410012.
    44100133
    41000012
    41000012
    33100122
    .410012.
    .410012.
    .410012.
    .444443.
    .111111.`),
  saint: drawing(RAMPS, `
    ...111111...
    ..1bbddbb1..
    .1bbdeedbb3.
    1bbdeDDedbb3
    1abdD00Ddbb3
    1abbdCCdbbb3
    1abbDEECbbb3
    1abDEDDECbb3
    1abDDEECCbb3
    1abDCDDCBbb3
    1abDCEDCBbb3
    1abDCEDCBbb3
    1aDDCEDCBBb3
    444444444444`),
  eye: drawing(RAMPS, `
    ..c..cc..c..
    ...1....1...
    ...111111...
    .11EEbbEE11.
    1EEEbaacEEE1
    1DDEbaacEDD1
    .33DDccDD33.
    ...444444...
    ...1....1...
    ..c..cc..c..`),
};

/** Hung over a way in, to say what kind of place it is. */
export const HORNED_SKULL = drawing([BONE], `
  4................3
  43..............32
  433............332
  .4332.444433.2332.
  ..23344444333321..
  .....44433332.....
  .....4##33##2.....
  .....3##32##1.....
  ......333221......
  .......4332.......
  .......3##1.......
  .......3221.......`);

export const GREAT_EYE = drawing([BONE, GOLD, GHOSTLIGHT], `
  ......dddccc......
  ...ddd33BBB2ccc...
  .dd3444BD##B332cb.
  d344444CE##C33322b
  .cc3334BD##B322bb.
  ...ccc22BBB1bbb...
  ......cbbbbb......`);
