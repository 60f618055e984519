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

export const ANVIL_SIGN = drawing([IRON, GOLD], `
  .........
  ..4444443
  444333332
  ..133321.
  ....32...
  ...3322..
  ..332211.`);

export const AXE = drawing([IRON, WOOD], `
  ..443d...
  .4433d2..
  .4332d1..
  .43..d...
  .....d...
  .....c...
  .....c...`);

export const HORSE_HEAD = drawing([WOOD, PLASTER], `
  ...4.3.
  ..44432
  .44#432
  4443332
  32.4322
  ...4321
  ...4321`);
