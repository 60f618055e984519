import { GOLD, INK, WOOD } from "../../../content/art/palette.ts";
import { CRIMSON } from "../../../content/art/scenery/ramps.ts";
import { type Point, type Tile, TILE_PIXELS } from "../../../sim/core/mod.ts";
import { boundsOf } from "../../../sim/game/homestead/plot.ts";
import type { Area } from "../../../sim/land/area.ts";
import { Sketch } from "../../paint/sprite.ts";
import type { Atlas } from "../atlas.ts";
import type { Frame } from "../frame.ts";

export const TINTS = { good: 0xf0fcc0, bad: 0xf04848, plain: GOLD[3] } as const;

/** The centre of a tile, in pixels. */
export function middleOf([x, y]: Tile): Point {
  return { x: (x + 0.5) * TILE_PIXELS, y: (y + 0.5) * TILE_PIXELS };
}

/** A dashed line round a plot, with a dot at the corner of each tile. */
export function addBounds(
  frame: Frame,
  atlas: Atlas,
  { centre, colour }: { centre: Tile; colour: number },
): void {
  const bounds = boundsOf(centre),
    width = bounds.width * TILE_PIXELS,
    height = bounds.height * TILE_PIXELS;
  const at = { x: bounds.x * TILE_PIXELS, y: bounds.y * TILE_PIXELS },
    box = [0, 0, width, height] as const;
  const line = atlas.get(
    `bounds ${colour}`,
    () =>
      new Sketch().fill(
        box,
        (u, v) =>
          Math.min(u, v, width - 1 - u, height - 1 - v) === 0 && (u + v + 3) % 8 < 5
            ? colour
            : undefined,
      ).outline().bake(),
  );
  const grid = atlas.get(
    "plot grid",
    () =>
      new Sketch().fill(
        box,
        (u, v) => u % TILE_PIXELS === 0 || v % TILE_PIXELS === 0 ? INK : undefined,
      ).bake(),
  );
  frame.flats.push({ picture: grid, ...at, alpha: 0.14 }, { picture: line, ...at });
  // Once more over the trees, which would hide it.
  frame.signs.push({ picture: line, ...at, alpha: 0.5 });
}

export function addBrackets(
  frame: Frame,
  atlas: Atlas,
  { area, colour }: { area: Area; colour: number },
): void {
  const width = area.width * TILE_PIXELS, height = area.height * TILE_PIXELS;
  const picture = atlas.get(
    `brackets ${width} ${height} ${colour}`,
    () =>
      new Sketch().fill([0, 0, width, height], (u, v) => {
        const across = Math.min(u, width - 1 - u), down = Math.min(v, height - 1 - v);
        return Math.min(across, down) === 0 && across + down < 4 ? colour : undefined;
      }).outline().bake(),
  );
  frame.signs.push({ picture, x: area.x * TILE_PIXELS, y: area.y * TILE_PIXELS });
}

/** A ribboned stake at each corner shows anyone that the land is held. */
export function addStakes(frame: Frame, atlas: Atlas, centre: Tile): void {
  const { x, y, width, height } = boundsOf(centre);
  const picture = atlas.get(
    "stake",
    () =>
      new Sketch().fill([-1, -9, 2, 10], (u, v) => WOOD[v === 0 ? 4 : 3 - u])
        .fill(
          [-1, -7, 6, 3],
          (u, v) => v === 2 && u < 3 || v === 0 && u > 3 ? undefined : CRIMSON[v ? 2 : 3],
        )
        .outline(WOOD[0]).bake(),
  );
  for (const row of [y, y + height]) {
    for (const column of [x, x + width]) {
      frame.standing.push({
        picture,
        x: column * TILE_PIXELS,
        y: row * TILE_PIXELS,
        feet: row * TILE_PIXELS,
      });
    }
  }
}
