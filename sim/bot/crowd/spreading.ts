/** Where a realm's players are to be found: in companies, in its settlements, on its roads and beyond. */
import { findPath, openSpotNear } from "../../action/paths.ts";
import { centreOf, type Random, type Spot, type Tile } from "../../core/mod.ts";
import type { LivingLand } from "../../game/living_land.ts";
import { cheapestFirst } from "../../land/area.ts";

const COMPANY = { least: 2, most: 12 };
/** Of every five companies. They take turns, so that a small crowd has the mix of a large one. */
const PURSUITS = [inSettlement, inWilds, onRoad, inSettlement, inWilds];
/** From its middle, so that nearly everyone has everyone else in view. */
const SQUARE_TILES = 6;
const ROAD_STOPS = 24;
const ROAD_POINTS_A_STOP = 3;
const WILD_STOPS = 6;
const WILD_STRIDE_TILES = 16;
const WILD_TRIES = 60;
const PATH_TILES = 1500;

/** A round of stops for each player. Those of a company share theirs, and start at its first. */
export function spreadOver(land: LivingLand, count: number, random: Random): Spot[][] {
  const rounds: Spot[][] = [];
  while (rounds.length < count) {
    for (const pursuit of PURSUITS) {
      const round = pursuit(land, random)
        .flatMap((tile) => openSpotNear(centreOf(tile), land.terrain) ?? []);
      for (let left = random.within(COMPANY); left > 0; left--) rounds.push(round);
    }
  }
  return rounds.slice(0, count);
}

/** Everyone on one short round about the square of the largest settlement. */
export function packInSquare(
  { plan, terrain }: LivingLand,
  count: number,
  random: Random,
): Spot[][] {
  const [x = 0, y = 0] =
    cheapestFirst(plan.settlements, ({ buildings }) => -buildings.length)[0]?.centre ?? [];
  const stop = (): Spot[] | Spot =>
    openSpotNear(
      centreOf([
        x + random.between(-SQUARE_TILES, SQUARE_TILES),
        y + random.between(-SQUARE_TILES, SQUARE_TILES),
      ]),
      terrain,
    ) ?? [];
  return Array.from({ length: count }, () => Array.from({ length: WILD_STOPS }, stop).flat());
}

/** A settlement draws players in proportion to its size. */
function inSettlement({ plan }: LivingLand, random: Random): Tile[] {
  const { centre, haunts, buildings } = random.pick(
    plan.settlements.flatMap((settlement) => settlement.buildings.map(() => settlement)),
  );
  return [centre, ...random.shuffled([...haunts, ...buildings.map(({ yard }) => yard)])];
}

function onRoad({ plan }: LivingLand, random: Random): Tile[] {
  const { course } = random.pick(plan.roads), stops: Tile[] = [];
  for (let at = 0; at < course.length; at += 2 * ROAD_POINTS_A_STOP) {
    stops.push([course[at] ?? 0, course[at + 1] ?? 0]);
  }
  return stops.slice(random.below(Math.ceil(stops.length / 2))).slice(0, ROAD_STOPS);
}

/** From the den beyond a settlement's wood, by whatever way can be walked outside its bounds. */
function inWilds(land: LivingLand, random: Random): Tile[] {
  let last = random.pick(land.plan.settlements).den;
  const stops = [last], search = { obstacles: land.terrain, mostTiles: PATH_TILES };
  const stray = (): number => random.between(-WILD_STRIDE_TILES, WILD_STRIDE_TILES);
  for (let left = WILD_TRIES; left > 0 && stops.length < WILD_STOPS; left--) {
    const tile: Tile = [last[0] + stray(), last[1] + stray()], spot = centreOf(tile);
    if (land.settlementAround(spot) || !findPath(centreOf(last), spot, search)) continue;
    stops.push(last = tile);
  }
  return stops.toReversed();
}
