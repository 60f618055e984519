import { DOORS } from "./doors.ts";
import { FURNISHINGS } from "./furnishings.ts";
import { PUZZLES } from "./puzzles.ts";
import { STAIRS } from "./stairs.ts";
import { STOPPAGES } from "./stoppages.ts";
import { WATERWORKS } from "./waterworks.ts";

export const SITE_PROPS = {
  ...DOORS,
  ...STOPPAGES,
  ...STAIRS,
  ...PUZZLES,
  ...WATERWORKS,
  ...FURNISHINGS,
};
