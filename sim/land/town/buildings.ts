import { clamp, type Tile } from "../../core/mod.ts";
import { apart, type Area, everyTile, tilesIn } from "../area.ts";
import type { Home } from "../charter.ts";
import {
  type Building,
  type BuildingKind,
  type BuildingPlan,
  FOOTPRINTS,
  RANKS,
  type Tool,
} from "../plan.ts";
import { Ground } from "../tiles.ts";
import { fashionAt } from "./character.ts";
import { type Errand, findLane, layLane, widen } from "./lanes.ts";
import { type Site, Use } from "./site.ts";
import { kitOf, layGarden, layWorkYard, sizeOf, type Yard } from "./yards.ts";

const VARIANTS = 0x10000;
/** The rows behind a footprint that its roof hides. */
const HIDDEN_ROWS: Readonly<Partial<Record<BuildingKind, number>>> = {
  barracks: 3,
  chapel: 3,
  hall: 3,
  mine: 3,
  mill: 4,
  minster: 5,
  keep: 5,
};
const USUAL_HIDDEN_ROWS = 2;
/** For players who are born into the house, and for an inn's guests. */
const SPARE_BEDS: Readonly<Partial<Record<BuildingKind, number>>> = { house: 2, farm: 2, inn: 4 };
const STANDING: Readonly<Partial<Record<BuildingKind, number>>> = {
  hut: -0.6,
  tannery: -0.2,
  shop: 0.2,
  hall: 0.6,
  keep: 1,
  minster: 1,
};
const GARDEN_SHARE = { west: 0.45, east: 0.8 };

/** Where ground is dear, these trades often do without a yard. */
const INDOOR_TOOLS: readonly Tool[] = [
  "loom",
  "wares",
  "oven",
  "herbs",
  "workbench",
  "arms",
  "vat",
];
const INDOOR_SHARE = { west: 0.75, east: 0.5 };

/** A building before it has a place. */
export interface Design extends Pick<Building, "width" | "height" | "variant"> {
  home: Home;
  /** The door's column, from the west wall. */
  doorAt: number;
  yard: Yard | null;
  /** Open ground that it keeps on each side. */
  gap: number;
}

export interface Placing {
  door: Tile;
  /** 1 if its yard lies to the east, and -1 if to the west. */
  side: number;
  waterside?: Building["waterside"];
}

/** In the old core, houses stand closer, and fewer have gardens. */
export function designOf(site: Site, home: Home, isInCore: boolean): Design {
  const { random, style, form: { isUrban } } = site, { widths, height } = FOOTPRINTS[home.kind];
  const width = random.pick(widths), isTight = isUrban && isInCore;
  const gardens = GARDEN_SHARE[style] - (isInCore ? 0.25 : 0) - (isTight ? 0.2 : 0);
  const isDwelling = home.kind === "house" || home.kind === "hut";
  const isGrand = height > FOOTPRINTS.house.height || home.kind === "chapel";
  const worksIndoors = isTight && home.tools.every((tool) => INDOOR_TOOLS.includes(tool)) &&
    random.chance(INDOOR_SHARE[style]);
  return {
    home,
    width,
    height,
    variant: random.below(VARIANTS),
    doorAt: (width - 1 + random.below(2)) >> 1,
    yard: (isGrand || worksIndoors ? null : kitOf(home.tools)) ??
      (isDwelling && random.chance(gardens) ? "garden" : null),
    gap: isTight && style === "west" && !isGrand ? 0 : isInCore ? 1 : random.between(1, 2),
  };
}

function footprintOf({ width, height, doorAt }: Design, door: Tile): Area {
  return { x: door[0] - doorAt, y: door[1] - height, width, height };
}

function hiddenBy(design: Design, { x, y, width }: Area): Area {
  const height = HIDDEN_ROWS[design.home.kind] ?? USUAL_HIDDEN_ROWS;
  return { x, y: y - height, width, height };
}

function yardOf(design: Design, { door, side }: Placing): Area {
  const { width, height } = sizeOf(design.yard), left = door[0] - design.doorAt;
  return { x: side > 0 ? left + design.width : left - width, y: door[1] - height, width, height };
}

/** The row before a house and its yard. */
function frontOf(design: Design, placing: Placing): Area {
  const { door, side } = placing, { width } = sizeOf(design.yard);
  const x = door[0] - design.doorAt - (side > 0 ? 0 : width);
  return { x, y: door[1], width: design.width + width, height: 1 };
}

/** Whether a building would stand on free ground, clear of its neighbours, and hide no street. */
export function fits(site: Site, design: Design, placing: Placing): boolean {
  const footprint = footprintOf(design, placing.door), { gap } = design;
  if (!site.isAll(footprint, Use.free) || !site.isAll(yardOf(design, placing), Use.free)) {
    return false;
  }
  const front = frontOf(design, placing);
  const beside = { ...footprint, x: front.x - gap, width: front.width + 2 * gap };
  return everyTile(front, (x, y) => site.useAt(x, y) <= Use.street) &&
    everyTile(hiddenBy(design, footprint), (x, y) => {
      const use = site.useAt(x, y);
      return use === Use.free || use === Use.hidden || use >= Use.water;
    }) && everyTile(beside, (x, y) => site.survey.groundAt(x, y) !== Ground.built);
}

/** Builds where a design fits, if a lane can be brought to its door at no more than some cost. */
export function build(
  site: Site,
  design: Design,
  placing: Placing & Pick<Errand, "mostCost" | "avoid">,
): BuildingPlan | null {
  const footprint = footprintOf(design, placing.door), { door, mostCost } = placing;
  const avoid = [footprint, hiddenBy(design, footprint), yardOf(design, placing)];
  const lane = findLane(site, door, { mostCost, avoid: [...avoid, ...placing.avoid ?? []] });
  if (lane === null) return null;
  const plan = erect(site, design, placing), front = tilesIn(frontOf(design, placing));
  layLane(site, lane);
  const isPlanned = (tile: Tile): boolean => site.useAt(...tile) === Use.planned;
  const west = Math.min(door[0], plan.yard[0]), east = Math.max(door[0], plan.yard[0]);
  const isStreetFront = front.every((tile) => isPlanned(tile) || site.isStreet(...tile));
  const paved = front.filter(([x]) => isStreetFront || x >= west && x <= east);
  for (const tile of paved) site.pave(tile);
  if (site.form.isUrban) widen(site, paved, Use.planned);
  return plan;
}

/** Puts up the walls and the yard. The way to the door is the caller's to lay. */
export function erect(site: Site, design: Design, placing: Placing): BuildingPlan {
  const { home: { id, kind, sleepers, tools }, variant, yard } = design, { door, side } = placing;
  const footprint = footprintOf(design, door), area = yardOf(design, placing);
  for (const tile of tilesIn(footprint)) site.take(tile, Ground.built);
  site.take([door[0], door[1] - 1], Ground.doorway);
  for (const tile of tilesIn(hiddenBy(design, footprint))) {
    if (site.isFree(...tile)) site.promise(tile, Use.hidden);
  }
  if (yard === "garden") layGarden(site, area);
  const work = yard === null || yard === "garden"
    ? { yard: [door[0] + side, door[1]] as const, stack: null }
    : layWorkYard(site, { kit: yard, area, side });
  return {
    id,
    kind,
    style: site.style,
    ...footprint,
    door,
    variant,
    waterside: placing.waterside ?? null,
    fashion: fashionAt(site, door),
    isAlehouse: false,
    ...work,
    beds: sleepers + (SPARE_BEDS[kind] ?? 1),
    tools,
    wealth: wealthOf(site, { kind, door }),
  };
}

/** The well-off live near the square, and in the larger places. */
function wealthOf(site: Site, { kind, door }: Pick<Building, "kind" | "door">): number {
  const nearness = 1 - apart(door, site.centre) / site.reach;
  const wealth = 0.1 * RANKS.indexOf(site.charter.rank) + 0.3 * nearness + 0.4 * site.random.next();
  return Math.round(100 * clamp(wealth + (STANDING[kind] ?? 0), 0, 1)) / 100;
}
