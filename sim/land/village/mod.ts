import type { BuildingId, Random, SettlementId, Tile } from "../../core/mod.ts";
import type { SettlementPlan, Style } from "../plan.ts";
import type { Survey } from "../survey.ts";
import { raiseBuildings } from "./buildings.ts";
import { dress } from "./dressing.ts";
import { ensureWater, fencePlots } from "./plots.ts";
import { REACH_TILES, type Site } from "./site.ts";
import { laySquare, layStreets } from "./square.ts";
import { clearGlade, plantWood } from "./wood.ts";

const RADIUS_TILES = REACH_TILES + 5;

export interface Charter {
  id: SettlementId;
  firstBuilding: BuildingId;
  style: Style;
  /** The centre, on the corner of a block. */
  site: Tile;
  random: Random;
}

/** Lays out a village on the ground as it lies. Where that cannot hold one, nothing is changed. */
export function foundVillage(survey: Survey, charter: Charter): SettlementPlan | null {
  const { id, style, site: centre, random } = charter;
  const site: Site = { survey, random, style, centre, haunts: [] };
  return survey.attempt(() => {
    if (!laySquare(site) || !layStreets(site)) return null;
    const wood = clearGlade(site);
    const buildings = wood && raiseBuildings(site, charter.firstBuilding);
    if (!wood || !buildings || !ensureWater(site)) return null;
    fencePlots(site, buildings);
    dress(site, buildings);
    plantWood(site, wood.wood);
    const { haunts } = site;
    return { id, style, centre, radiusTiles: RADIUS_TILES, buildings, haunts, ...wood };
  });
}
