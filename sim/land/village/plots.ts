import type { Tile } from "../../core/mod.ts";
import {
  apart,
  type Area,
  around,
  cheapestFirst,
  contains,
  everyTile,
  grown,
  lengthOf,
  tilesIn,
} from "../area.ts";
import type { BuildingPlan } from "../plan.ts";
import { Ground, Prop } from "../tiles.ts";
import { layLane, REACH_TILES, type Site } from "./site.ts";

/** A fenced piece of ground. Its measures include the fence. */
interface Plot {
  near: Tile;
  width: number;
  height: number;
  ground: Ground;
  /** There is no village without it. */
  isNeeded?: boolean;
  /** What stands at a place inside, counted from the north-west. */
  sow(u: number, v: number): Prop;
}

const SMALLEST_PLOT = { width: 5, height: 4 };
/** A village with no water this near digs a pond. */
const WATER_WITHIN_TILES = 15;

/** Fences graveyard, field, orchard and gardens, and says whether the needed ones found room. */
export function fencePlots(site: Site, buildings: readonly BuildingPlan[]): boolean {
  const plots = buildings.flatMap((building) => plotsOf(site, building));
  return cheapestFirst(plots, ({ isNeeded }) => isNeeded ? 0 : 1).every((plot) =>
    fence(site, plot) || !plot.isNeeded || fence(site, { ...plot, ...SMALLEST_PLOT })
  );
}

function plotsOf({ random, style }: Site, { kind, door: near }: BuildingPlan): Plot[] {
  const { soil, grass } = Ground;
  if (kind === "chapel") {
    const grave = style === "west" ? Prop.headstone : Prop.woodenCross;
    const sow = (u: number, v: number): Prop =>
      v % 2 === 0 && u % 2 === 0 ? grave : random.chance(0.3) ? Prop.flowers : Prop.none;
    return [{ near, width: 7, height: 6, ground: grass, sow, isNeeded: true }];
  }
  if (kind === "farm") {
    const field = (u: number, v: number): Prop => u === 2 && v === 1 ? Prop.scarecrow : Prop.wheat;
    const orchard = (u: number, v: number): Prop =>
      v === 2 && u % 4 === 0
        ? Prop.appleTree
        : v === 0 && u % 4 === 2
        ? Prop.beehive
        : random.chance(0.3)
        ? Prop.flowers
        : Prop.none;
    return [
      {
        near,
        width: random.between(7, 10),
        height: random.between(5, 7),
        ground: soil,
        sow: field,
        isNeeded: true,
      },
      { near, width: 7, height: 5, ground: grass, sow: orchard },
    ];
  }
  if (kind !== "house" || random.chance(0.3)) return [];
  const back = random.pick([Prop.sunflower, Prop.cabbage, Prop.wheat]);
  const sow = (_: number, v: number): Prop => v === 0 ? back : Prop.cabbage;
  return [{ near, width: random.between(5, 6), height: 4, ground: soil, sow }];
}

/** Areas of free grass of a given size, the nearest to a tile first. */
function roomsNear(site: Site, { near, width, height }: Omit<Plot, "ground" | "sow">): Area[] {
  const { survey, centre } = site, bounds = around(centre, REACH_TILES);
  const areas = tilesIn(bounds).map(([x, y]) => ({ x, y, width, height })).filter((area) =>
    contains(bounds, area.x + width, area.y + height) &&
    everyTile(area, (x, y) => survey.isFree(x, y))
  );
  return cheapestFirst(areas, ({ x, y }) => {
    const middle: Tile = [x + width / 2, y + height / 2];
    return apart(middle, near) + apart(middle, centre) / 2;
  });
}

function fence(site: Site, plot: Plot): boolean {
  const { survey } = site, rail = site.style === "west" ? Prop.fence : Prop.wattle;
  return roomsNear(site, plot).some((area) =>
    survey.attempt(() => {
      const inside = grown(area, -1), isGateSouth = area.y < site.centre[1];
      const gate: Tile = [area.x + 2, isGateSouth ? area.y + area.height - 1 : area.y];
      for (const [x, y] of tilesIn(area)) {
        if (!contains(inside, x, y)) survey.put([x, y], rail);
        else survey.lay([x, y], plot.ground, plot.sow(x - inside.x, y - inside.y));
      }
      const step = isGateSouth ? 1 : -1;
      if (!layLane(site, [gate[0], gate[1] + step])) return null;
      survey.lay(gate, Ground.road);
      survey.put([gate[0], gate[1] - step], Prop.none);
      return true;
    })
  );
}

/** Digs a pond unless there is water near, and says whether the village now has some. */
export function ensureWater(site: Site): boolean {
  const { survey, random, centre } = site;
  const isDry = (x: number, y: number): boolean => survey.groundAt(x, y) !== Ground.water;
  if (!everyTile(around(centre, WATER_WITHIN_TILES), isDry)) return true;
  const width = random.between(7, 9), height = random.between(5, 6);
  const [area] = roomsNear(site, { near: centre, width, height });
  if (area === undefined) return false;
  for (const [x, y] of tilesIn(area)) {
    const dx = (x - area.x + 0.5) / width * 2 - 1, dy = (y - area.y + 0.5) / height * 2 - 1;
    const out = lengthOf(dx, dy) + random.next() * 0.1;
    if (out < 0.55) survey.lay([x, y], Ground.water, random.chance(0.3) ? Prop.lily : Prop.none);
    else if (out < 0.88) survey.lay([x, y], Ground.water);
    else if (out < 1.15) survey.put([x, y], random.chance(0.35) ? Prop.reeds : Prop.none);
  }
  return true;
}
