import type { SiteId, Tile } from "../../core/mod.ts";
import { apart, cheapestFirst } from "../area.ts";
import type { LandPlan, SettlementPlan } from "../plan.ts";
import type { SitePlan } from "./site_plan.ts";

/** People know of the sites this near to their settlement, and talk of them. */
export const TALKED_OF_TILES = 220;

export function planOfSite({ sites }: Pick<LandPlan, "sites">, id: SiteId): SitePlan {
  const plan = sites.find((each) => each.id === id);
  if (!plan) throw new RangeError(`The land has no site ${id}.`);
  return plan;
}

/** The nearest first. */
export function sitesNear(
  { sites }: Pick<LandPlan, "sites">,
  tile: Tile,
  reachTiles = Infinity,
): SitePlan[] {
  const away = ({ entrance }: SitePlan): number => apart(entrance, tile);
  return cheapestFirst(sites.filter((site) => away(site) <= reachTiles), away);
}

export function nearestSettlementTo(
  { settlements }: Pick<LandPlan, "settlements">,
  { entrance }: SitePlan,
): SettlementPlan {
  const [nearest] = cheapestFirst(settlements, ({ centre }) => apart(centre, entrance));
  if (!nearest) throw new RangeError("The land has no settlement.");
  return nearest;
}
