import type { Tile } from "../../core/mod.ts";
import { apart, type Area, cheapestFirst, contains, everyTile, grown, tilesIn } from "../area.ts";
import { PROP_RULES } from "../tile_rules.ts";
import { Ground, type Prop } from "../tiles.ts";
import { findLane, layLane } from "./lanes.ts";
import { nearest } from "./rings.ts";
import { type Site, Use } from "./site.ts";
import { FENCES } from "./yards.ts";

/** A lane to a plot may cost this much for each tile that the plot may stray. */
const LANE_COST_A_TILE = 2.2;
const RETRY_TILES = 5;
/** So many places may turn out to have no way to them, before a plot is given up. */
const TRIES = 6;

/** A fenced piece of ground. Its measures include the fence. */
export interface Plot {
  near: Tile;
  within: number;
  width: number;
  height: number;
  ground: Ground;
  /** What stands at a place inside, counted from the north-west. */
  sow(u: number, v: number): Prop;
  suits?: (area: Area) => boolean;
}

/** Fences a plot where there is room, with a lane to its gate, and gives the ground inside. */
export function fence(site: Site, plot: Plot): Area | null {
  const { width, height } = plot;
  const failures: Tile[] = [];
  return nearest(plot.near, plot.within, (middle) => {
    if (failures.length === TRIES || !site.isFree(middle[0], middle[1])) return null;
    const area = { x: middle[0] - (width >> 1), y: middle[1] - (height >> 1), width, height };
    const isClear = site.isFree(area.x + width - 1, area.y + height - 1) &&
      site.isAll(area, Use.free) && (plot.suits?.(area) ?? true) &&
      // Two fences side by side would be drawn as a ladder.
      everyTile(grown(area, 1), (x, y) => site.survey.propAt(x, y) !== FENCES[site.style]);
    if (!isClear || failures.some((tile) => apart(tile, middle) < RETRY_TILES)) return null;
    failures.push(middle);
    return enclose(site, plot, area);
  });
}

function enclose(site: Site, plot: Plot, area: Area): Area | null {
  // Gates are on odd rows and columns, which those who sow leave open.
  const x = area.x + 2 + (area.width >> 3) * 2, y = area.y + 2;
  const gates: [outside: Tile, inward: Tile][] = [
    [[x, area.y + area.height], [0, -1]],
    [[area.x - 1, y], [1, 0]],
    [[area.x + area.width, y], [-1, 0]],
    [[x, area.y - 1], [0, 1]],
  ];
  const sorted = cheapestFirst(
    gates,
    ([tile]) => site.isStreet(...tile) ? 0 : apart(tile, site.centre),
  );
  for (const [[u, v], [dx, dy]] of sorted) {
    const lane = findLane(site, [u, v], {
      mostCost: LANE_COST_A_TILE * plot.within,
      avoid: [area],
    });
    if (lane === null) continue;
    const inside = grown(area, -1);
    for (const tile of tilesIn(area)) {
      if (contains(inside, ...tile)) site.take(tile, plot.ground);
      else site.stand(tile, FENCES[site.style]);
    }
    for (const tile of tilesIn(inside)) {
      const prop = plot.sow(tile[0] - inside.x, tile[1] - inside.y);
      const isInGate = Math.abs(tile[0] - u - 2 * dx) + Math.abs(tile[1] - v - 2 * dy) === 0;
      if (site.isOpen(...tile) && !(isInGate && PROP_RULES[prop].solid)) site.stand(tile, prop);
    }
    layLane(site, lane);
    site.take([u + dx, v + dy], Ground.road);
    return inside;
  }
  return null;
}
