import { CHARGE_GRIDS, CHARGE_PIXELS } from "../../content/art/charges.ts";
import { GOLD, STONE } from "../../content/art/palette.ts";
import { MONUMENT, PUZZLE_STONE } from "../../content/art/scenery/carved_stones.ts";
import type { StandardView } from "../../sim/game/standards/messages.ts";
import { sketchOf } from "./scenery/props/painter.ts";
import type { Sprite } from "./sprite.ts";

/** The row, below the centre of its tile, that each stands on. */
const FOOT = 3;
const CHARGE_AT = { x: -5, y: FOOT - 12 };

/** The origin of each is the centre of its tile. */
export function paintStone({ charge, isLit }: Extract<StandardView, { is: "stone" }>): Sprite {
  const sketch = sketchOf(PUZZLE_STONE, { foot: FOOT }), grid = CHARGE_GRIDS[charge];
  const [face, cut, shallow] = isLit
    ? [STONE[1], GOLD[4], GOLD[2]]
    : [STONE[3], STONE[0], STONE[2]];
  sketch.fill([CHARGE_AT.x - 1, CHARGE_AT.y - 1, CHARGE_PIXELS + 2, CHARGE_PIXELS + 2], (u, v) => {
    const mark = grid[v - 1]?.[u - 1] ?? ".";
    return mark === "." ? face : mark === "+" ? shallow : cut;
  });
  return sketch.outline().bake();
}

export function paintMonument(): Sprite {
  return sketchOf(MONUMENT, { foot: FOOT }).outline().bake();
}
