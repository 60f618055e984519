import type { Ramp } from "../palette.ts";

/**
 * Rows of letters. `0` to `4` are the steps of the first ramp, dark to light; `a` to `e`, `A` to
 * `E` and `v` to `z` those of the next three. `#` is ink and `.` is clear. The outline is added.
 */
export interface Drawing {
  ramps: readonly Ramp[];
  rows: readonly string[];
}

export const STEP_LETTERS = ["01234", "abcde", "ABCDE", "vwxyz"];

export function drawing(ramps: readonly Ramp[], text: string): Drawing {
  return { ramps, rows: text.trim().split(/\s+/) };
}
