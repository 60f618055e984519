import { tone } from "../../../../../content/art/palette.ts";
import { hashPoint } from "../../../../../sim/core/mod.ts";
import { Sketch } from "../../../sprite.ts";
import type { Masonry } from "../masonry.ts";

const WHOLE_PIXELS = 40;

/** A column in the site's own stone, or a post where it is built of timber. A `stump` is so many pixels high. */
export function column({ wall, trim, facing, isRough }: Masonry, stump?: number): Sketch {
  const height = stump ?? WHOLE_PIXELS;
  return new Sketch().fill([-7, 7 - height, 14, height], (u, v) => {
    const up = height - 1 - v, end = stump ? up : Math.min(up, v - 4), aside = Math.abs(u - 6.5);
    const light = 3.7 - Math.abs(u - 4) * 0.33;
    if (stump) {
      const down = v - Math.round(u * 0.35 + hashPoint(u >> 1, stump) * 2);
      if (down < 0) return undefined;
      if (down < 5 && aside < 5) return wall[down % 4 === 0 ? 4 : hashPoint(u, v) > 0.6 ? 2 : 3];
    } else if (v < 5) return isRough && aside - v > 4 ? undefined : wall[v === 4 || !u ? 4 : 3];
    const swell = isRough ? hashPoint(Math.floor((up + 2) / 9), 1) * 1.6 : 0;
    if (aside > (end < 4 ? 7 : end < 6 ? 6 : 5 + swell)) return undefined;
    if (isRough) {
      const inDrum = (up + 2) % 9, isPocked = hashPoint(u >> 1, v >> 1) > 0.85;
      return tone(wall, inDrum === 0 ? 0 : light - 0.4 + +(inDrum === 8) - +isPocked);
    }
    if (end < 6) {
      return tone(end > 3 ? trim : wall, light - (end === 0 ? 1.6 : end === 3 ? -0.6 : 0.7));
    }
    const isGroove = facing === "logs"
      ? hashPoint(u, v >> 2) > 0.8
      : facing === "bricks"
      ? up % 4 === 0
      : u % 3 === 1;
    return tone(wall, Math.max(1, light - +(isGroove || !stump && v < 13)));
  }).outline();
}
