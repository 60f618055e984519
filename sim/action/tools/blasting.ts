import { centreOf, PIXEL, type Point, tileOf } from "../../core/mod.ts";
import { PROP_RULES } from "../../land/tile_rules.ts";
import { Prop } from "../../land/tiles.ts";
import type { Cut } from "../cutting.ts";
import { type Blow, covers } from "../moves.ts";
import type { Terrain } from "../terrain.ts";

const PROP_TARGET: Readonly<Point> = { x: 4 * PIXEL, y: 4 * PIXEL };

/** What a blast does to the land. All that blows could clear goes at once, but trees only shake. */
export function blastCuts({ sweep }: Blow, terrain: Terrain): Cut[] {
  const cuts: Cut[] = [], { space } = sweep;
  for (let y = tileOf(sweep.top); y <= tileOf(sweep.bottom); y++) {
    for (let x = tileOf(sweep.left); x <= tileOf(sweep.right); x++) {
      const square = { space, x, y }, prop = terrain.propAt(square), { cut } = PROP_RULES[prop];
      if (!cut || !covers(sweep, centreOf([x, y], space), PROP_TARGET)) continue;
      cuts.push({ square, prop, ...cut, leaves: cut.leaves === Prop.stump ? null : cut.leaves });
    }
  }
  return cuts;
}
