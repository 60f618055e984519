import { CHARGE_GRIDS, CHARGE_PIXELS } from "../../content/art/charges.ts";
import { GOLD, INK, type Ramp, STONE } from "../../content/art/palette.ts";
import { MONUMENT, PUZZLE_STONE, WAYSTONE } from "../../content/art/scenery/carved_stones.ts";
import type { StandardView } from "../../sim/game/standards/messages.ts";
import { addPart } from "./scenery/parts.ts";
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

export const WAYSTONE_FRAMES = 8;

const RUNE_LIGHT: Ramp = [0x1c5068, 0x2c90b4, 0x58dcec, 0xb0f8f4, 0xfcfcf8];
/** Where each mote of an awake stone rises from, and how many frames it is ahead. */
const MOTES = [[-10, -6, 0], [9, -10, 3], [-8, -18, 5]] as const;

/** An awake one has a crystal over it and motes about it, so that it differs by more than colour. */
export function paintWaystone(isAwake: boolean, frame: number): Sprite {
  const swell = Math.sin(frame / WAYSTONE_FRAMES * 2 * Math.PI);
  const rune: Ramp = isAwake
    ? [0, RUNE_LIGHT[1], RUNE_LIGHT[swell > 0 ? 4 : 3], 0, 0]
    : [0, STONE[2], INK, 0, 0];
  const sketch = sketchOf({ ...WAYSTONE, ramps: [...WAYSTONE.ramps, rune] }, { foot: FOOT + 2 });
  sketch.outline();
  if (!isAwake) return sketch.bake();
  addPart(sketch, (crystal) => {
    crystal.fill(
      [-3, -32 + Math.round(swell), 5, 7],
      (u, v) =>
        Math.abs(u - 2) + Math.abs(v - 3) > 3
          ? undefined
          : RUNE_LIGHT[u < 2 || u === 2 && v < 3 ? 4 : v < 4 ? 3 : 2],
    );
  }, RUNE_LIGHT[0]);
  for (const [x, y, lead] of MOTES) {
    const age = (frame + lead) % WAYSTONE_FRAMES;
    sketch.fill([x, y - age, 1, age < 5 ? 2 : 1], () => RUNE_LIGHT[age < 5 ? 4 : 2]);
  }
  return sketch.bake();
}
