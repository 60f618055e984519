import { ABYSS } from "../../../../content/art/scenery/ramps.ts";
import { Ground } from "../../../../sim/land/mod.ts";
import { pigmentsOf } from "./borders.ts";
import { type Easel, pigmentOf, ROW, shifted } from "./easel.ts";
import { eachPixel, type Mask, maskOf } from "./masks.ts";
import { groundTextures, texelOf } from "./textures.ts";

/** How far down its north wall the eye can follow a pit. */
const WALL_PIXELS = 24;

/** Pits: a broken lip, a far wall that goes down into the dark, and the dark. */
export function paintPits({ chunk: { ground }, paint }: Easel, biomes: Mask): void {
  const mask = maskOf((cell) => ground[cell] === Ground.pit, { fray: 0.2, wander: 0.15 });
  if (mask === null) return;
  const rocks = pigmentsOf("rock"), abyss = pigmentOf(ABYSS), { medium, fine } = groundTextures();
  eachPixel(mask, (at, x, y) => {
    const rock = rocks[biomes[at] ?? 0] ?? 0;
    let depth = 0;
    while (depth < WALL_PIXELS && mask[at - (depth + 1) * ROW]) depth++;
    if (depth === 0 || !mask[at + ROW] || !mask[at - 1] || !mask[at + 1]) {
      paint[at] = shifted(paint[at] ?? 0, 2);
    } else if (depth === 1 || !mask[at + 2 * ROW] || !mask[at - 2] || !mask[at + 2]) {
      paint[at] = rock;
    } else {
      // Ribs run straight down the wall, and each fades at a depth of its own.
      const rib = (medium[texelOf(x * 5, y >> 2)] ?? 0) * 11 + (fine[texelOf(x, y)] ?? 0) * 2;
      const level = Math.floor((depth + rib + (x + y) % 2) / 3.5);
      if (depth === WALL_PIXELS) paint[at] = abyss;
      else paint[at] = level < 3 ? rock + Math.min(3, 3 - level) : abyss + Math.max(0, 6 - level);
    }
  });
}
