// Where a war band is.
import { centreOf, type Spot } from "../../core/mod.ts";
import { spotOnRoute } from "../../folk/economy/roads.ts";
import { apart } from "../../land/area.ts";
import { heartOf, holdingsIn } from "../../society/factions/holdings.ts";
import type { Campaign } from "../../society/war/campaign.ts";
import type { World } from "../world.ts";

/** Beyond the furthest door, which leaves room for a wall between. */
const CAMP_MARGIN_TILES = 8;
/** A camp is never nearer to where its band set out than this share of the road. */
const LEAST_GONE = 0.4;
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

/** A band goes in file, and halts outside the settlement. */
export function spotOnMarch(world: World, campaign: Readonly<Campaign>, place: number): Spot {
  const { records, land, time } = world, { departs, arrives, target } = campaign;
  const { centre, buildings } = land.settlement(holdingsIn(records).get(target).settlement);
  const outskirts = Math.max(...buildings.map(({ door }) => apart(door, centre))) +
    CAMP_MARGIN_TILES;
  const whole = tilesOf(world, campaign), toCamp = Math.max(LEAST_GONE * whole, whole - outskirts);
  const tiles = whole - Math.min(1, (time - departs) / (arrives - departs)) * toCamp;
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
