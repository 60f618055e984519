// What hangs on a building to tell its trade.
// deno-fmt-ignore-file
import { GOLD, PLASTER, WOOD } from "../palette.ts";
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
