import { LEAF, PLASTER } from "../palette.ts";
import { drawing } from "./drawing.ts";
import { AZURE, BIRCH_LEAF, CRIMSON, SAND, THATCH, VIOLET } from "./ramps.ts";

export const SEEDS = drawing(
  [SAND],
  `
  .4....3.
  ....4...
  3......4
  ...3....`,
);

export const SHOOTS = drawing(
  [BIRCH_LEAF],
  `
  43.43
  .332.
  ..2..`,
);

export const YOUNG_BLADES = drawing(
  [BIRCH_LEAF],
  `
  ....4....
  .4..3..4.
  .3..3..3.
  ..3.2.3..
  ..2.2.2..
  ..12121..`,
);

export const YOUNG_LEAVES = drawing(
  [BIRCH_LEAF],
  `
  ...44...
  44.33.43
  3333233.
  .22322..
  ...21...`,
);

export const BLADES = drawing(
  [BIRCH_LEAF],
  `
  ..4....4...
  .44.4..43..
  .33.43.3..4
  4.3.33.3.43
  3.2..3.2.3.
  .32.42.2.2.
  .22.32322..
  ..2322232..
  ..2121212..
  ..1111111..`,
);

export const LEAVES = drawing(
  [LEAF],
  `
  ...44.43...
  44.443332.3
  34433332332
  .333423322.
  4432332223.
  .3322122322
  ..2211122..`,
);

export const WHEAT = drawing(
  [THATCH],
  `
  ..4....4...
  .443.4.443.
  .3434433434
  4.3.343.343
  432..3..233
  332..2..22.
  .224.2.122.
  .2232242.2.
  ..2322232..
  ..2121212..
  ..1212121..
  ..1010101..`,
);

export const FLAX = drawing(
  [BIRCH_LEAF, AZURE],
  `
  ..d....d...
  .ded..ded..
  ..c.d..c..d
  d.3ded.3.de
  ec2.c..2..c
  .32.32.2.3.
  .22.32322..
  ..2322232..
  ..2121212..
  ..1111111..`,
);

export const TURNIP = drawing(
  [LEAF, VIOLET, PLASTER],
  `
  ..44..43..
  4.443.332.
  443333322.
  .3332332.3
  ..32232232
  ....22....
  ..ddddcc..
  .deeddccb.
  .EEEdDDcB.
  .DEEDDCCB.`,
);

export const CABBAGE = drawing(
  [LEAF, BIRCH_LEAF],
  `
  ....deed....
  .3.deeeedc3.
  33deedeedc32
  43dedeeddc32
  33cddeddcb22
  .32cddccbb2.
  3332bbbb2221
  .2221221211.`,
);

export const HERB = drawing(
  [LEAF, PLASTER, THATCH],
  `
  .....e.....
  .e..eEe..e.
  eEe..d..eEe
  .d.4.3.4.d.
  .3443333332
  .333423322.
  4432332223.
  .3322122322
  ..2211122..`,
);

export const BERRIES = drawing(
  [LEAF, CRIMSON],
  `
  ...4443....
  .44ec4332..
  443cb33ec2.
  3433332cb22
  3ec33232221
  2cb23ec21c1
  .2222cb11b.
  ..1211111..`,
);
