// What hangs on a building to tell its trade.
// deno-fmt-ignore-file
import { GOLD, LEAF, PLASTER, WOOD } from "../palette.ts";
import { drawing } from "./drawing.ts";
import { IRON } from "./ramps.ts";

export const TANKARD = drawing([GOLD, PLASTER], `
  .eeeee...
  eeeedde..
  .43e2133.
  .43221..2
  .43221..2
  .4322122.
  .32211...`);

export const ANVIL_SIGN = drawing([IRON], `
  .........
  ..2222222
  222111110
  ..111100.
  ....10...
  ...2110..
  ..211100.`);

export const AXE = drawing([IRON, WOOD], `
  .32...b..
  3322111b.
  3221111b.
  3221..b..
  .31...b..
  ......b..
  ......a..`);

export const HORSE_HEAD = drawing([WOOD, PLASTER], `
  ...4.3.
  ..44432
  .44#432
  4443332
  32.4322
  ...4321
  ...4321`);

export const PRETZEL = drawing([WOOD], `
  .222.222.
  21..2..21
  2...2...1
  2..2.1..1
  .22...11.
  .21...11.
  2.11111.1`);

export const SAW = drawing([IRON, WOOD], `
  .........
  ......bbb
  ...222b.b
  222222b.b
  111111bbb
  1.1.1.1..
  .........`);

export const PELT = drawing([WOOD], `
  2..222..1
  .2222221.
  ..23321..
  ..23321..
  ..22221..
  .2221111.
  2...1...1`);

export const SCALES = drawing([GOLD], `
  ....4....
  .4443333.
  .3..3..2.
  .3..3..2.
  443.3.432
  .2..3..2.
  ...432...`);

export const FISH = drawing([PLASTER], `
  .........
  ..444...3
  .44443.33
  4#4333332
  .33322.22
  ..222...2
  .........`);

export const FLASK = drawing([PLASTER, LEAF], `
  ...444...
  ....3....
  ...4.3...
  ..4...3..
  .4edddc3.
  .4dddcc3.
  ..33333..`);

export const SWORDS = drawing([PLASTER, GOLD], `
  .4.....4.
  ..4...3..
  ...4.3...
  ....4....
  .d.3.4.d.
  ..d...d..
  .c.d.d.c.`);

export const PICK = drawing([IRON, WOOD], `
  ..22221..
  .21.b.11.
  2...b...1
  ....b....
  ....b....
  ....b....
  ....a....`);

export const SHEAF = drawing([WOOD], `
  .3..3..3.
  .32.3.23.
  ..2.2.2..
  ...222...
  ...111...
  ..2.2.2..
  .2..2..2.`);
