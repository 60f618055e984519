// What furnishes a site. Where the first ramp is stone, a site puts its own in its place.
// deno-fmt-ignore-file
import { GOLD, STONE, WOOD } from "../../palette.ts";
import { LIMESTONE } from "../building_ramps.ts";
import { drawing } from "../drawing.ts";
import { CRIMSON, FLAME, IRON } from "../ramps.ts";
import { BONE, BRONZE, GHOSTLIGHT } from "./masonries.ts";

export const SCONCE = drawing([IRON, WOOD], `
  433332
  .3221.
  ..dc..
  .3cb1.
  .2321.
  ..cb..
  ..21..`);

export const BRAZIER = drawing([BRONZE, FLAME], `
  .44bccddccb32.
  43abbcbbcbba21
  34444433333221
  .332323222111.
  ..2222111110..
  ....321110....
  ...32.21.10...
  ..32..21..10..
  ..32..21..10..
  .432.3210.210.`);

export const SKULL = drawing([BONE], `
  .4443.
  444332
  3#33#2
  332221
  .3121.`);

export const URN = drawing([BRONZE, STONE], `
  .....43.....
  ...443322...
  ..43333221..
  ...100000...
  ...332211...
  .4433332221.
  443433322211
  4bdbdbcbcba1
  4dbdbcbcbab1
  343333222111
  .3333222111.
  ..33222111..
  ....2110....
  ...433221...
  ..32222110..`);

export const GLOWCAPS = drawing([GHOSTLIGHT, BONE], `
  ....3443......
  ..33443432....
  .3343333322...
  .2222222211...
  ....0dc0...43.
  .43..dc...3432
  3432.dc...2211
  2211.ddc...d..
  .d...ddc...dc.
  .dc...........`);

export const ARMOUR = drawing([IRON, CRIMSON, WOOD], `
  ......dc......
  .....dcb......
  .....4432.....
  ....443321....
  ....433321....
  ....3####1....
  ....43#321....
  ....433221....
  .443.1111.332.
  44332443323221
  33214443321211
  .32.443321.21.
  .43.433221.32.
  .32.cddcbb.21.
  .43.433221.32.
  ...43232121...
  ...32121110...
  ....43..32....
  ....32..21....
  ....43..32....
  ..EE32DD21DC..
  ..DCCCCCCCCB..
  ..BBBBBBBBBA..`);

/** A horned god, who squats. */
export const WEST_IDOL = drawing([STONE, FLAME], `
  4............3
  43..........32
  432..4433..321
  .433443332321.
  ..2433333221..
  ...41033011...
  ...4d0320d1...
  ...43332221...
  ...30404001...
  ....300011....
  ..4432211332..
  .443343322221.
  44323333221211
  43213332211211
  43144322133121
  .344332133221.
  .433221032211.
  .322110021110.
  44444444443332
  32222222222211
  32102102102111
  21111111111100`);

/** A post with a hat, a beard, and a horn in its hands. */
export const EAST_IDOL = drawing([WOOD, GOLD, CRIMSON], `
  .....43.....
  ...443322...
  ..44333221..
  .edddcccbbb.
  ..11111110..
  ..40032001..
  ..4d0430d1..
  ..43343221..
  ..32211121..
  ..41100011..
  ..43232121..
  ..34323211..
  .4323221121.
  .43222111e1.
  .43dd222dc1.
  .3443ddccb1.
  ..3211bb11..
  ..DDCCCCBB..
  ..CdCdCcBb..
  ..43322211..
  ..43212211..
  ..43212111..
  .4332221110.
  432222111100`);

export const LECTERN = drawing([WOOD, BONE, CRIMSON], `
  .eeeed.deeed.
  3ebbedcebbed2
  3eeeedceeeed2
  3ebbbdcebbbd2
  3eeeedCeeeed2
  3ddddcCdddcc2
  444444C444432
  .11111B11110.
  .....321.....
  .....321.....
  ....43221....
  .....321.....
  ...4432221...
  ..322211110..`);

export const SLEEPER = drawing([STONE, GOLD], `
  .d.dc.c.
  .ddccbb.
  .444332.
  .413312.
  .443322.
  ..3221..
  44433322
  434dc321
  4ddccbb1
  321ed121
  433ed221
  432ed121
  .32ed11.
  .32ed11.
  .33e221.
  .321121.
  .43.132.`);

/** It hangs from its upper left corner. */
export const COBWEB = drawing([LIMESTONE], `
  222222222222211111
  222..1...1....1...
  2222.1...1....1...
  2.222...1....1....
  2..2222.1....1....
  2112.2.222...1....
  2...2.2.1.22.1....
  2...2..2....111...
  2..112112...1..1..
  211..2...2..1.....
  2.....2...11......
  2.....2..111......
  2...111111..1.....
  1.11...1.....1....
  11.....1..........
  1.......1.........
  1.................`);

export const CHAINS = drawing([IRON], `
  .343..........
  3...2.........
  3...2.........
  .22243........
  .....243......
  .......243....
  .........2....
  ........34.332
  ......342.3..2
  .......2343..1
  ...........21.`);

export const DEBRIS = drawing([STONE], `
  ...443.......
  ..43332...43.
  ..32211...21.
  ...110.......
  43......4433.
  21..4..433321
  ....1..322110`);
