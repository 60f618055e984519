// Where a war band is.
import { centreOf, type Spot, tileOf } from "../../core/mod.ts";
import { spotOnRoute } from "../../folk/economy/roads.ts";
import { contains, grown } from "../../land/area.ts";
import { heartOf, holdingsIn } from "../../society/factions/holdings.ts";
import type { Campaign } from "../../society/war/campaign.ts";
import { boundsOf } from "../standards/walls.ts";
import type { World } from "../world.ts";

/** Beyond the outermost roof, which leaves room for a wall between. */
const CAMP_MARGIN_TILES = 8;
/** Of the road, however near the two settlements are. */
const MOST_SHORT = 0.6;
const FILE_TILES = 1.5;

function tilesOf({ plan }: World, { route }: Readonly<Campaign>): number {
  return route.reduce((sum, road) => sum + (plan.roads[road]?.lengthTiles ?? 0), 0);
}

/** A soldier's place in a file whose head is so many tiles short of the road's end. */
export function shortOfSquare(
  world: World,
  campaign: Readonly<Campaign>,
  { tiles, place }: { tiles: number; place: number },
): Spot {
  const whole = tilesOf(world, campaign);
  return spotOnRoute(world.plan, campaign, Math.max(0, whole - tiles - place * FILE_TILES) / whole);
}

/** How far short of the square its road leaves the ground that a wall could take in. */
function campTilesOf(world: World, campaign: Readonly<Campaign>): number {
  const town = grown(
    boundsOf(world, holdingsIn(world.records).get(campaign.target)),
    CAMP_MARGIN_TILES,
  );
  for (let tiles = 0;; tiles += 2) {
    const { x, y } = shortOfSquare(world, campaign, { tiles, place: 0 });
    if (!contains(town, tileOf(x), tileOf(y)) || tiles >= MOST_SHORT * tilesOf(world, campaign)) {
      return tiles;
    }
  }
}

const camps = new WeakMap<Readonly<Campaign>, number>();

/** A band goes in file, and halts outside the settlement. */
export function spotOnMarch(world: World, campaign: Readonly<Campaign>, place: number): Spot {
  const { departs, arrives } = campaign, whole = tilesOf(world, campaign);
  const camp = camps.getOrInsertComputed(campaign, () => campTilesOf(world, campaign));
  const tiles = whole - Math.min(1, (world.time - departs) / (arrives - departs)) * (whole - camp);
  return shortOfSquare(world, campaign, { tiles, place });
}

/** A siege that players have laid has no road, and a fortress is camped at from its gate. */
export function isOnRoad(
  { records }: World,
  { route, phase, target }: Readonly<Campaign>,
): boolean {
  return route.length > 0 && (phase === "march" || holdingsIn(records).get(target).site === null);
}

/** Where a player would go to find a campaign. */
export function spotOfCampaign(world: World, campaign: Readonly<Campaign>): Spot {
  return campaign.phase !== "assault" && isOnRoad(world, campaign)
    ? spotOnMarch(world, campaign, 0)
    : centreOf(heartOf(world, holdingsIn(world.records).get(campaign.target)));
}
