import { AHEAD, type Facing, PIXEL, type Spot, type Stock } from "../../core/mod.ts";
import { PROP_RULES } from "../../land/tile_rules.ts";
import { Ground } from "../../land/tiles.ts";
import { squareAt, type Terrain } from "../terrain.ts";
import type { Catalogue, Item } from "./kinds.ts";
import { itemsIn } from "./things.ts";

/** A line in the water, as its angler sees it. */
export interface CastLine {
  float: Spot;
  state: "still" | "nibble" | "bite";
}

/** How far out a float may land, the best first. */
const CAST_PIXELS = [34, 26, 18];

export function rodIn(catalogue: Catalogue, stock: Readonly<Stock>): Item | undefined {
  return itemsIn(catalogue, stock).find(({ catches }) => catches.length > 0);
}

/** Where a float would land, if there is water to land in. */
export function waterAhead(hero: Spot & { facing: Facing }, terrain: Terrain): Spot | undefined {
  const ahead = AHEAD[hero.facing];
  return CAST_PIXELS.map((pixels) => ({
    space: hero.space,
    x: hero.x + ahead.x * pixels * PIXEL,
    y: hero.y + ahead.y * pixels * PIXEL,
  })).find((spot) => {
    const square = squareAt(spot);
    return terrain.groundAt(square) === Ground.water && !PROP_RULES[terrain.propAt(square)].solid;
  });
}
