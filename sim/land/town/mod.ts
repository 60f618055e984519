import type { Tile } from "../../core/mod.ts";
import { apart, type Area, around, cheapestFirst, contains, grown } from "../area.ts";
import type { Charter, Home } from "../charter.ts";
import type { BuildingKind, BuildingPlan, Inscription, SettlementPlan } from "../plan.ts";
import type { Survey } from "../survey.ts";
import { designOf } from "./buildings.ts";
import { type Circuit, joinPosterns, wallIn } from "./circuit.ts";
import { raiseCourt } from "./court.ts";
import { buildDocks } from "./docks.ts";
import { dress } from "./dressing.ts";
import { layFarmland } from "./farmland.ts";
import { digPond } from "./fixtures.ts";
import { layGraveyard } from "./graveyard.ts";
import { Lots } from "./lots.ts";
import { type Founding, Site, Use } from "./site.ts";
import { laySquare } from "./square.ts";
import { linkStreets, planStreets, surfaceStreets } from "./streets.ts";
import { runsOf } from "./walls.ts";
import { raiseOnBank, raiseUnderCliff, surveyWater } from "./waterfront.ts";
import { plantWood } from "./wood.ts";

export { gradeGround } from "./grade.ts";

/** The first of each of these stands by the square, and they choose in this order. */
const CIVIC: readonly BuildingKind[] = ["lodge", "inn", "smithy", "shop", "bakery"];
/** These need land, wind or distance, and stand at the edge or outside the wall. */
const OUTLYING: readonly BuildingKind[] = ["farm", "tannery", "mill", "mine", "lodge", "hut"];
/** The share of the other homes that a wall was built to hold. The rest are its suburbs. */
const WALLED_SHARE = 0.85;
const WRONG_SIDE_COST = 30;
const HALL_SPACING_TILES = 11;
const MARGIN_TILES = 4;

/** A settlement part of the way through being built. */
interface Town {
  site: Site;
  square: Area;
  water: Tile | null;
  /** What it grows round. It lies towards the water, if people live by that. */
  heart: Tile;
  circuit: Circuit | null;
  buildings: BuildingPlan[];
  /** The homes that are yet to be raised, oldest first. */
  waiting: Home[];
}

/** Lays out a settlement on the ground as it lies, round the roads that meet at its centre. */
export function layOutTown(
  survey: Survey,
  charter: Charter,
  founding: Founding,
): { plan: SettlementPlan; inscriptions: Inscription[] } {
  const site = new Site(survey, charter, founding), { centre, style, haunts, inscriptions } = site;
  const water = surveyWater(site), square = laySquare(site), heart = heartOf(site, water);
  const waiting = [...charter.homes], buildings: BuildingPlan[] = [];
  const town: Town = { site, square, water, heart, circuit: null, buildings, waiting };
  fortify(town);
  const bySquare = new Lots(site, [centre[0], centre[1] - 1]);
  consecrate(town, bySquare);
  // A hall is too deep to stand between two streets, so they go round it.
  for (let outTiles = 0, hall; (hall = takeFirst(town, "hall")); outTiles += HALL_SPACING_TILES) {
    buildings.push(bySquare.raise(designOf(site, hall, true), { outTiles: outTiles % site.reach }));
  }
  raiseByNature(town);
  const lines = planStreets(site, { square, isBroad: (tile) => isDowntown(town, tile) });
  if (town.circuit) joinPosterns(site, town.circuit);
  for (const kind of CIVIC) {
    const home = takeFirst(town, kind);
    if (home) buildings.push(bySquare.raise(designOf(site, home, true), { outTiles: 0 }));
  }
  raiseHomes(town);
  linkStreets(site, lines);
  const radiusTiles = radiusOf(town), wood = plantWood(site, radiusTiles);
  finish(town);
  const { id, rank } = charter, sorted = cheapestFirst(buildings, (building) => building.id);
  const plan = { id, style, rank, centre, radiusTiles, buildings: sorted, haunts, ...wood };
  return { plan, inscriptions };
}

function heartOf({ centre, form, reach, charter }: Site, water: Tile | null): Tile {
  // A town on a shore comes down to the water in any case, and needs the land behind it.
  const isOnShore = form.isUrban && charter.prospect.water !== "river";
  if (water === null || form.name !== "waterside" || isOnShore) return centre;
  const share = Math.min(0.6, 0.35 * reach / apart(water, centre));
  const towards = (axis: 0 | 1): number =>
    centre[axis] + Math.round((water[axis] - centre[axis]) * share);
  return [towards(0), towards(1)];
}

/** Whether a tile is in the old core of a town, where streets are broad and paved. */
function isDowntown({ site: { form }, circuit, heart }: Town, tile: Tile): boolean {
  return form.isUrban && (circuit?.encloses(...tile) ?? apart(tile, heart) < form.coreTiles);
}

function takeFirst({ waiting }: Town, kind: BuildingKind): Home | undefined {
  const index = waiting.findIndex((home) => home.kind === kind);
  return index < 0 ? undefined : waiting.splice(index, 1)[0];
}

function isOutlying({ kind, tools }: Home): boolean {
  return OUTLYING.includes(kind) || tools.includes("flock") || tools.includes("herd");
}

function fortify(town: Town): void {
  const { site, square, heart, waiting } = town, round = [square];
  const home = waiting.find(({ kind }) => kind === "keep");
  const court = home && raiseCourt(site, { design: designOf(site, home, true), square });
  if (court) {
    takeFirst(town, "keep");
    town.buildings.push(court.keep);
    round.push(court.area);
  }
  if (!site.charter.isWalled && site.charter.rank !== "capital") return;
  const homes = waiting.filter((home) => !isOutlying(home)).length * WALLED_SHARE;
  town.circuit = wallIn(site, { heart, homes, round });
}

/** The house of worship and its graveyard are older than the streets, which go round them. */
function consecrate(town: Town, bySquare: Lots): void {
  const { site, square } = town, home = takeFirst(town, "minster") ?? takeFirst(town, "chapel");
  const hand = site.random.pick([-1, 1]), outTiles = (square.width >> 1) + 2;
  if (home === undefined) return layGraveyard(site, [site.centre[0] + hand * 14, square.y - 10]);
  const church = bySquare.raise(designOf(site, home, true), { outTiles });
  const away = Math.sign(church.door[0] - site.centre[0]) || hand;
  town.buildings.push(church);
  layGraveyard(site, [church.door[0] + away * (church.width + 2), church.y - 2]);
}

/** Mills, fisheries and mines go where the water and the rock are, if there are any. */
function raiseByNature(town: Town): void {
  const { site, water } = town, docks = water ? buildDocks(site, water) : [];
  const byDocks = docks.map((dock) => new Lots(site, dock));

  const raise = (home: Home): BuildingPlan | null => {
    const design = designOf(site, home, false), lots = byDocks[home.id % byDocks.length];
    if (home.kind === "mine") return raiseUnderCliff(site, design);
    if (home.kind === "fishery") return lots?.raise(design, { outTiles: 0 }) ?? null;
    return water && raiseOnBank(site, design);
  };
  for (const kind of ["mill", "mine", "fishery"] as const) {
    for (const home of town.waiting.filter((home) => home.kind === kind)) {
      const building = raise(home);
      if (building === null) break;
      takeFirst(town, kind);
      town.buildings.push(building);
    }
  }
}

function raiseHomes({ site, heart, circuit, waiting, buildings }: Town): void {
  const lots = new Lots(site, heart), { coreTiles } = site.form;
  const wrongSide = (isInside: boolean) => (x: number, y: number): number =>
    circuit === null || circuit.encloses(x, y) === isInside ? 0 : WRONG_SIDE_COST;
  /** About how far out building has got. */
  let edge = 0;
  for (const home of waiting.filter((home) => !isOutlying(home))) {
    const design = designOf(site, home, circuit !== null || edge < coreTiles);
    const building = lots.raise(design, { outTiles: 0, dislike: wrongSide(true) });
    edge += (apart(building.door, heart) - edge) / 4;
    buildings.push(building);
  }
  for (const home of waiting.filter(isOutlying)) {
    const apartTiles = home.kind === "tannery" || home.kind === "mill" ? 9 : site.random.below(7);
    const wish = { outTiles: edge + apartTiles, dislike: wrongSide(false) };
    const design = designOf(site, home, false);
    // A windmill needs open ground.
    buildings.push(lots.raise(home.kind === "mill" ? { ...design, gap: 3 } : design, wish));
  }
}

function radiusOf({ site, buildings, circuit }: Town): number {
  const tiles = [...buildings.map(({ door }) => door), ...circuit?.corners ?? []];
  return Math.ceil(Math.max(8, ...tiles.map((tile) => apart(tile, site.centre)))) + MARGIN_TILES;
}

function finish(town: Town): void {
  const { site, square, heart, water, circuit, buildings } = town, { form, centre, reach } = site;
  const isOutside = ({ x, y }: Area): boolean => !circuit?.encloses(x, y);
  layFarmland(site, { buildings, suits: isOutside });
  if (water === null && form.name !== "green") {
    digPond(site, { near: centre, within: reach, use: Use.free });
  }
  surfaceStreets(site, (tile) => isDowntown(town, tile) && !contains(square, ...tile));
  const walls = runsOf(circuit?.corners ?? []).map((run) => grown(run, 3));
  const core = around(heart, Math.round(form.coreTiles));
  dress(site, { buildings, tended: [grown(square, 3), core, ...walls] });
}
