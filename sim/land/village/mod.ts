import type { BuildingId, Random, SettlementId, Tile } from "../../core/mod.ts";
import { around, everyTile } from "../area.ts";
import type { SettlementPlan, Style } from "../plan.ts";
import type { Survey } from "../survey.ts";
import { Ground } from "../tiles.ts";
import { raiseBuildings } from "./buildings.ts";
import { dress } from "./dressing.ts";
import { ensureWater, fencePlots } from "./plots.ts";
import { REACH_TILES, type Site } from "./site.ts";
import { laySquare, layStreets } from "./square.ts";
import { clearGlade, plantWood } from "./wood.ts";

const RADIUS_TILES = REACH_TILES + 5;
const CLIFF_WITHIN_TILES = 22;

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
    if (!hasCliffNear(site) || !laySquare(site) || !layStreets(site)) return null;
    const wood = clearGlade(site);
    const buildings = wood && raiseBuildings(site, charter.firstBuilding);
    if (!wood || !buildings || !ensureWater(site) || !fencePlots(site, buildings)) return null;
    dress(site, buildings);
    if (!plantWood(site, wood.wood)) return null;
    const { haunts } = site;
    return { id, style, centre, radiusTiles: RADIUS_TILES, buildings, haunts, ...wood };
  });
}

function hasCliffNear({ survey, centre }: Site): boolean {
  return !everyTile(
    around(centre, CLIFF_WITHIN_TILES),
    (x, y) => survey.groundAt(x, y) !== Ground.cliff,
  );
}
