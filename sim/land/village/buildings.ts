import type { BuildingId, Tile } from "../../core/mod.ts";
import { type Area, around, cheapestFirst, everyTile, lengthOf, tilesIn } from "../area.ts";
import { type Building, type BuildingKind, type BuildingPlan, FOOTPRINTS } from "../plan.ts";
import { Ground, Prop } from "../tiles.ts";
import { layLane, REACH_TILES, type Site } from "./site.ts";

interface Pattern {
  /** How far from the square it would rather stand. */
  outTiles: number;
  /** What stands in a work yard beside it, round the stack. */
  yard?: Record<"tool" | "back" | "side", Prop>;
}

const PATTERNS: Readonly<Record<BuildingKind, Pattern>> = {
  chapel: { outTiles: 0 },
  inn: { outTiles: 0 },
  lodge: { outTiles: 0, yard: { tool: Prop.choppingBlock, back: Prop.logs, side: Prop.pot } },
  smithy: { outTiles: 0, yard: { tool: Prop.anvil, back: Prop.trough, side: Prop.campfire } },
  farm: { outTiles: 14, yard: { tool: Prop.sacks, back: Prop.haystack, side: Prop.pot } },
  house: { outTiles: 0 },
};
const HOUSES = { least: 4, most: 7 };
const YARD_WIDTH = 3;
const VARIANTS = 0x10000;
/** The first errand starts at the lodge, so it stands in sight of the square, or nearly. */
const FURTHEST_LODGE_TILES = 12;

/** Raises one building of each kind and some houses, as close to the square as they fit. */
export function raiseBuildings(site: Site, firstId: BuildingId): BuildingPlan[] | null {
  const { random } = site, buildings: BuildingPlan[] = [];
  const frontage = random.shuffled(["chapel", "inn", "smithy", "house"] as const);
  const kinds: BuildingKind[] = [
    // The first three get the best places, on the square.
    ...random.shuffled<BuildingKind>(["lodge", ...frontage.slice(0, 2)]),
    ...frontage.slice(2),
    "farm",
    ...Array<BuildingKind>(random.within(HOUSES) - 1).fill("house"),
  ];
  for (const kind of kinds) {
    const building = raise(site, { kind, id: firstId + buildings.length as BuildingId });
    if (building === null) return null;
    buildings.push(building);
  }
  return buildings;
}

function raise(site: Site, { kind, id }: Pick<Building, "kind" | "id">): BuildingPlan | null {
  const { survey, random, centre, style } = site, { outTiles } = PATTERNS[kind];
  const { widths, height } = FOOTPRINTS[kind];
  const width = random.pick(widths), variant = random.below(VARIANTS);
  const doorAt = (width - 1 + random.below(2)) >> 1;
  const doors = tilesIn(around(centre, REACH_TILES - 3)).filter(([x, y]) =>
    survey.isFree(x, y - 1) &&
    (kind !== "lodge" || lengthOf(x - centre[0], y - centre[1]) <= FURTHEST_LODGE_TILES)
  );
  const costOf = ([x, y]: Tile): number => {
    // The screen is wider than it is tall, and a building shows above its door.
    const out = lengthOf(x - centre[0], (y - 2 - centre[1]) * 1.3);
    const isOnStreet = survey.isStreet(x, y) || survey.isStreet(x, y + 1);
    return Math.abs(out - outTiles) + (isOnStreet ? 0 : 3) + random.next() * 2;
  };
  for (const door of cheapestFirst(doors, costOf)) {
    const footprint = { x: door[0] - doorAt, y: door[1] - height, width, height };
    const building: Building = { id, kind, style, ...footprint, door, variant };
    const plan = survey.attempt(() => build(site, building));
    if (plan) return plan;
  }
  return null;
}

function build(site: Site, building: Building): BuildingPlan | null {
  const { survey, centre } = site, { x, y, width, height, door } = building;
  const isFree = (u: number, v: number): boolean => survey.isFree(u, v);
  const isOpen = (u: number, v: number): boolean => isFree(u, v) || survey.isStreet(u, v);
  const behind: Area = { x, y: y - 1, width, height: 1 };
  const fits = everyTile(building, isFree) && everyTile(behind, isFree) &&
    everyTile({ x: x - 1, y, width: width + 2, height: height + 1 }, isOpen) &&
    isOpen(door[0], door[1] + 1);
  if (!fits) return null;
  for (const tile of tilesIn(building)) survey.lay(tile, Ground.built);
  // The roof hides this row, so no lane or door may be there.
  for (const tile of tilesIn(behind)) survey.put(tile, Prop.none);
  survey.lay([door[0], door[1] - 1], Ground.doorway);
  // A yard faces the square if it can, where its work will be seen.
  const inward = door[0] < centre[0] ? 1 : -1;
  const yard = layYard(site, building, inward) ?? layYard(site, building, inward > 0 ? -1 : 1);
  if (yard === null || !layLane(site, door)) return null;
  const front = yard.stack === null ? [yard.yard] : [
    ...tilesIn({
      x: Math.min(door[0], yard.yard[0]),
      y: door[1],
      width: Math.abs(door[0] - yard.yard[0]) + 1,
      height: 1,
    }),
    yard.yard,
  ];
  for (const tile of front) {
    if (survey.isStreet(...tile)) continue;
    if (tile !== yard.yard && !isFree(...tile)) return null;
    survey.lay(tile, Ground.road);
  }
  return { ...building, ...yard, beds: 6, tools: [], wealth: 0.4 };
}

/** A work yard on one side, for the trades that have one. Others work before their door. */
function layYard(
  { survey }: Site,
  building: Building,
  side: 1 | -1,
): Pick<BuildingPlan, "yard" | "stack"> | null {
  const { x, width, door, kind } = building, props = PATTERNS[kind].yard;
  if (props === undefined) return { yard: [door[0], door[1] + 1], stack: null };
  const left = side > 0 ? x + width : x - YARD_WIDTH, middle = left + 1, foot = door[1] - 1;
  const area: Area = { x: left, y: foot - 1, width: YARD_WIDTH, height: 2 };
  if (!everyTile(area, (u, v) => survey.isFree(u, v))) return null;

  const stack: Tile = [middle, foot - 1];
  survey.lay(stack, Ground.road, Prop.part);
  survey.lay([middle + side, foot], Ground.road, props.tool);
  survey.lay([middle - side, foot], Ground.road, props.side);
  survey.lay([middle - side, foot - 1], Ground.grass);
  survey.lay([middle + side, foot - 1], Ground.grass, props.back);
  // Kept as grass until it is joined to the door, or a lane could take it for a street.
  survey.lay([middle, foot], Ground.grass);
  return { yard: [middle, foot], stack };
}
