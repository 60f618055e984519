import type { Tile } from "../../core/mod.ts";
import { apart, type Area, around, cheapestFirst, contains, grown } from "../area.ts";
import type { Charter, Home } from "../charter.ts";
import type { BuildingKind, BuildingPlan, Inscription, SettlementPlan } from "../plan.ts";
import type { Survey } from "../survey.ts";
import { type Design, designOf } from "./buildings.ts";
import { type Circuit, joinPosterns, wallIn } from "./circuit.ts";
import { layCloses } from "./closes.ts";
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
import { archGates, runsOf } from "./walls.ts";
import { raiseOnBank, raiseUnderCliff, surveyWater } from "./waterfront.ts";
import { plantWood } from "./wood.ts";

export { gradeGround } from "./grade.ts";

/** The first of each of these stands by the square, and they choose in this order. */
const CIVIC: readonly BuildingKind[] = ["lodge", "hall", "inn", "smithy", "shop", "bakery"];
/** These need land, wind or distance, and stand at the edge or outside the wall. */
const OUTLYING: readonly BuildingKind[] = ["farm", "tannery", "mill", "mine", "lodge", "hut"];
/** A capital finds room for these within its wall. */
const SHELTERED: readonly BuildingKind[] = ["hut", "tannery", "lodge"];
/** How many homes a wall is built to hold, for each that wants to be within it. */
const WALLED_SHARE = { capital: 1.35, elsewhere: 0.95 };
const WRONG_SIDE_COST = 45;
/** Those who keep the market's stalls, in the order in which they get one. */
const SELLERS: readonly BuildingKind[] = ["shop", "bakery", "fishery", "workshop", "house"];
const ALEHOUSE_FROM_HOMES = 9;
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
  const water = surveyWater(site),
    { square, board } = laySquare(site),
    heart = heartOf(site, water);
  const waiting = [...charter.homes], buildings: BuildingPlan[] = [];
  const town: Town = { site, square, water, heart, circuit: null, buildings, waiting };
  fortify(town);
  const docks = water ? buildDocks(site, water) : [];
  lineSquare(town);
  raiseWhereSuited(town, "mill", (design) => water && raiseOnBank(site, design));
  raiseWhereSuited(town, "mine", (design) => raiseUnderCliff(site, design));
  const lines = planStreets(site, { square, isBroad: (tile) => isDowntown(town, tile) });
  if (town.circuit) joinPosterns(site, town.circuit, square);
  layCloses(site, { heart, suits: (tile) => town.circuit?.encloses(...tile) ?? true });
  const byDocks = docks.map((dock) => new Lots(site, dock));
  raiseWhereSuited(
    town,
    "fishery",
    (design) => byDocks[buildings.length % byDocks.length]?.raise(design, { outTiles: 0 }) ?? null,
  );
  raiseHomes(town);
  linkStreets(site, lines);
  const radiusTiles = radiusOf(town), wood = plantWood(site, radiusTiles);
  openAlehouse(town);
  letStalls(town);
  finish(town);
  const { id, rank } = charter, sorted = cheapestFirst(buildings, (building) => building.id);
  const plan = {
    id,
    style,
    rank,
    centre,
    radiusTiles,
    buildings: sorted,
    market: site.character.market,
    haunts,
    board,
    ...wood,
  };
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

function isOutlying({ charter }: Site, { kind, tools }: Home): boolean {
  if (charter.rank === "capital" && SHELTERED.includes(kind)) return false;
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
  const share = WALLED_SHARE[site.charter.rank === "capital" ? "capital" : "elsewhere"];
  const homes = waiting.filter((home) => !isOutlying(site, home)).length * share;
  town.circuit = wallIn(site, { heart, homes, round });
}

/** What stands round the square is older than the streets, which go round it and the graveyard. */
function lineSquare(town: Town): void {
  const { site, square, buildings } = town, [x, y] = site.centre, lots = new Lots(site, [x, y - 1]);
  const raise = (kind: BuildingKind, outTiles = 0): BuildingPlan | undefined => {
    const home = takeFirst(town, kind);
    const building = home && lots.raise(designOf(site, home, true), { outTiles });
    if (building) buildings.push(building);
    return building;
  };
  raise("keep");
  const corner = (square.width >> 1) + 2,
    church = raise("minster", corner) ?? raise("chapel", corner);
  for (const kind of CIVIC) raise(kind);
  const away = Math.sign((church?.door[0] ?? x) - x) || site.random.pick([-1, 1]);
  layGraveyard(site, [(church?.door[0] ?? x) + away * 6, (church?.y ?? square.y - 5) - 5]);
  // A hall is too deep to stand between two streets.
  for (let n = 1; raise("hall", n * HALL_SPACING_TILES % site.reach); n++);
}

/** Raises the homes of a kind that needs water or rock, for as long as there is a place for them. */
function raiseWhereSuited(
  town: Town,
  kind: BuildingKind,
  raise: (design: Design) => BuildingPlan | null,
): void {
  for (const home of town.waiting.filter((home) => home.kind === kind)) {
    const building = raise(designOf(town.site, home, kind === "fishery"));
    if (building === null) return;
    takeFirst(town, kind);
    town.buildings.push(building);
  }
}

function raiseHomes({ site, heart, circuit, waiting, buildings }: Town): void {
  const lots = new Lots(site, heart), { coreTiles } = site.form;
  const wrongSide = (isInside: boolean) => (x: number, y: number): number =>
    circuit === null || circuit.encloses(x, y) === isInside ? 0 : WRONG_SIDE_COST;
  /** About how far out building has got. */
  let edge = 0;
  for (const home of waiting.filter((home) => !isOutlying(site, home))) {
    const design = designOf(site, home, circuit !== null || edge < coreTiles);
    const building = lots.raise(design, { outTiles: 0, dislike: wrongSide(true) });
    edge += (apart(building.door, heart) - edge) / 4;
    buildings.push(building);
  }
  for (const home of waiting.filter((home) => isOutlying(site, home))) {
    const apartTiles = home.kind === "tannery" || home.kind === "mill" ? 9 : site.random.below(7);
    // Two in three of a capital's farmers live within the wall, and walk out to their fields.
    const isTownFarm = site.charter.rank === "capital" && home.kind === "farm" && home.id % 3 > 0;
    const wish = { outTiles: edge + apartTiles, dislike: wrongSide(isTownFarm) };
    const design = designOf(site, home, false);
    // A windmill needs open ground.
    buildings.push(lots.raise(home.kind === "mill" ? { ...design, gap: 3 } : design, wish));
  }
}

/** Where there is no inn, the house nearest to the square takes travellers in. */
function openAlehouse({ site, buildings }: Town): void {
  if (buildings.length < ALEHOUSE_FROM_HOMES || buildings.some(({ kind }) => kind === "inn")) {
    return;
  }
  const homes = cheapestFirst(buildings, ({ door }) => apart(door, site.centre));
  const host = homes.find(({ kind }) => kind === "house") ??
    homes.find(({ kind }) => kind === "farm" || kind === "hut");
  if (host) Object.assign(host, { isAlehouse: true, beds: host.beds + 1 });
}

function letStalls({ site, buildings }: Town): void {
  const sellers = SELLERS.flatMap((seller) =>
    buildings.filter(({ kind, tools }) => kind === seller && tools.length > 0)
  );
  site.pitches.filter((pitch) => site.isOpen(...pitch)).forEach((pitch, n) => {
    const seller = sellers[n];
    if (seller) seller.yard = pitch;
  });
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
  archGates(site);
}
