import { AHEAD, centreOf, isWithin, type Spot, TILE, tileOf } from "../../core/mod.ts";
import { floorOfSpace } from "../../land/sites/site_plan.ts";
import { PROP_RULES } from "../../land/tile_rules.ts";
import { Ground, Prop } from "../../land/tiles.ts";
import { fitsAt } from "../movement.ts";
import { type Square, squareAt, type Terrain } from "../terrain.ts";
import { type Flight, landingOf, spotAt } from "./flight.ts";
import { squarelyOn } from "./hazards.ts";

/** What gives way under a hook, or would mind it. */
const NO_PURCHASE: ReadonlySet<Prop> = new Set([
  Prop.pot,
  Prop.cache,
  Prop.sheep,
  Prop.cow,
  Prop.haystack,
  Prop.sacks,
  Prop.sunflower,
  Prop.campfire,
  Prop.candles,
]);

/** A hero is set down no further than this from what the hook has caught. */
const LANDING_REACH = 1.5 * TILE;

function isAnchor(square: Square, terrain: Terrain): boolean {
  const prop = terrain.propAt(square), { solid, cut } = PROP_RULES[prop];
  // Were every pillar and chest to hold, the hook would cross any puzzle's moat.
  if (floorOfSpace(square.space)) return prop === Prop.hookPost;
  return solid && cut?.harvest !== "bush" && !NO_PURCHASE.has(prop);
}

/**
 * Where a hook that has flown its way hauls its thrower: beside what it has caught, on ground that a
 * body fits on. Null if it has caught nothing, or there is no such ground.
 */
export function haulOf(flight: Flight, terrain: Terrain): Spot | null {
  const end = landingOf(flight);
  const caught = squareAt({ ...end, x: end.x + flight.stepX, y: end.y + flight.stepY });
  if (!isAnchor(caught, terrain)) return null;
  const isFooting = (spot: Spot): boolean =>
    fitsAt(spot, terrain) && terrain.groundAt(squareAt(spot)) !== Ground.doorway;
  for (let age = flight.flightTicks; age > 0; age--) {
    const spot = spotAt(flight, age);
    if (!isWithin(spot, end, LANDING_REACH)) break;
    const footing = [spot, squarelyOn(spot)].find(isFooting);
    if (footing) return footing;
  }
  if (!terrain.isSolid(end.space, tileOf(end.x), tileOf(end.y))) return null;
  // A tree on the very bank has no ground before it, so the hero swings round to its side.
  const speed = Math.abs(flight.stepX) + Math.abs(flight.stepY);
  return Object.values(AHEAD)
    .filter(({ x, y }) => 3 * (x * flight.stepX + y * flight.stepY) < speed)
    .map(({ x, y }) => centreOf([caught.x + x, caught.y + y], end.space))
    .find(isFooting) ?? null;
}
