// deno-fmt-ignore-file
import { PLASTER, WOOD } from "../palette.ts";
import { drawing } from "./drawing.ts";
import { CRIMSON } from "./ramps.ts";

export const NOTICE_BOARD = drawing([WOOD, PLASTER, CRIMSON], `
  ...444444444444444443...
  ..43343334333433343332..
  .4332333233323332333221.
  433233323332333233323321
  211111111111111111111110
  ..30000000000000000002..
  ..31eeDed1111eeeDeed12..
  ..31eeeed1eDdeeeeeed12..
  ..31ebbed1eedebbbbed12..
  ..31eeeed1ebdeeeeeed12..
  ..31ebbbd1eedebbbeed12..
  ..31eeeed1ddceeeeeed12..
  ..31ebeed1111dddddc112..
  ..31dddc11eeDed1111112..
  ..31111111ebbbd11eDd12..
  ..31111111eeeed11ebd12..
  ..31111111ddddc11ddc12..
  ..44444444444444444443..
  ..22222222222222222221..
  ....21............21....
  ....32............32....
  ....32............32....
  ...3321..........3321...`);
