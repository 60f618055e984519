import {
  type AnnalId,
  type Records,
  type SettlementId,
  type SiteId,
  type Tile,
  yearOf,
} from "../core/mod.ts";
import { openAnnals } from "../folk/annals.ts";
import { openFolk, type Settlement } from "../folk/people.ts";
import { type NamedRegion, regionsIn } from "../folk/regions.ts";
import { sitePastsIn } from "../folk/sites/mod.ts";
import { Water } from "../land/map/coarse_map.ts";
import {
  type LandPlan,
  type RemainsKind,
  riversOf,
  type RoadPlan,
  type SiteKind,
} from "../land/mod.ts";
import { capitalised } from "../lore/english.ts";
import { type Allegiances, allegiancesOf } from "./allegiances.ts";
import { clocksIn, originOf } from "./creation.ts";
import { type Townscape, townscapeOf } from "./townscape.ts";

/** `Geography.height` of the highest peak. Finer steps would not show, and would double its size. */
export const PEAK_HEIGHT = 127;
const WIDEST_RIVER_TILES = 8;

/** A settlement or a ruin, as far as a map tells of it. */
export interface Seat extends
  Pick<
    Settlement,
    "name" | "centre" | "style" | "rank" | "founded" | "abandoned" | "holders" | "census"
  > {
  id: SettlementId;
  /** Null for a ruin. */
  townscape: Townscape | null;
}

export type Region = NamedRegion & { id: number };

/** All that anyone may know of how a world lies. Plain data, with no seed, salt or secret. */
export interface Geography {
  /** Tiles along a side. */
  size: number;
  /** The present one. */
  year: number;
  /** Cells along a side. The next three hold one value a cell, row by row. */
  side: number;
  height: Uint8Array;
  /** `Water.lake`, `Water.sea` or none. */
  water: Uint8Array;
  biome: Uint8Array;
  /** Each runs downstream, as x, y and width in tiles, then the next x, y and width. */
  rivers: number[][];
  /** A course is x, y, x, y and so on. */
  roads: { opened: number; course: number[] }[];
  seats: Seat[];
  remains: { kind: RemainsKind; annal: AnnalId; title: string; year: number; centre: Tile }[];
  /** `year` is that of its making, and `centre` its entrance. */
  sites: { id: SiteId; kind: SiteKind; name: string; year: number; centre: Tile }[];
  regions: Region[];
  allegiances: Allegiances;
}

export function geographyOf(records: Records): Geography {
  const { land } = originOf(records), { side, height, water, biome } = land.map;
  const { settlements } = openFolk(records), { events } = openAnnals(records);
  const plans = new Map(land.settlements.map((plan) => [plan.id, plan]));
  return {
    size: land.size,
    year: Math.floor(yearOf(clocksIn(records).get("world").time)),
    side,
    height: Uint8Array.from(height, (share) => Math.max(0, Math.min(1, share)) * PEAK_HEIGHT),
    water: water.map((kind) => kind === Water.river ? Water.none : kind),
    biome,
    rivers: riverCoursesOf(land),
    roads: datedRoads(land.roads, (id) => Math.floor(settlements.get(id).founded)),
    seats: [...settlements.values()].map((settlement) => {
      const { id, name, centre, style, rank, founded, abandoned, holders, census } = settlement;
      const plan = plans.get(id), townscape = plan ? townscapeOf(plan, land) : null;
      const told = { id, name, style, rank, founded, abandoned, holders, census, townscape };
      return { ...told, centre: plan?.centre ?? centre };
    }),
    remains: land.remains.map(({ kind, annal, centre }) => {
      const { title, year } = events.get(annal);
      return { kind, annal, title, year, centre };
    }),
    sites: land.sites.map(({ id, kind, annal, entrance }) => {
      const name = capitalised(sitePastsIn(records).get(id).name);
      return { id, kind, name, year: events.get(annal).year, centre: entrance };
    }),
    regions: [...regionsIn(records).entries()].map(
      ([id, { name, kind, centre, size }]) => ({ id, name, kind, centre, size }),
    ),
    allegiances: allegiancesOf(records),
  };
}

/** Differs whenever `geographyOf` would, and costs far less: the land itself never changes. */
export function stateOfGeography(records: Records): string {
  const seats = [...openFolk(records).settlements.values()]
    .map(({ name, rank, abandoned, holders, census }) => [name, rank, abandoned, holders, census]);
  const year = Math.floor(yearOf(clocksIn(records).get("world").time));
  return JSON.stringify([year, seats, allegiancesOf(records)]);
}

/** A road is open once both its ends stand, or once settlers have needed it to reach their home. */
function datedRoads(
  roads: readonly RoadPlan[],
  foundingOf: (settlement: SettlementId) => number,
): Geography["roads"] {
  const opened = new Map(
    roads.map((road) => [road, Math.max(foundingOf(road.from), foundingOf(road.to))]),
  );
  for (const home of new Set(roads.flatMap(({ from, to }) => [from, to]))) {
    const year = foundingOf(home), ways = new Map<SettlementId, RoadPlan[]>([[home, []]]);
    for (const [place, way] of year > 0 ? ways : []) {
      if (foundingOf(place) < year) {
        for (const road of way) opened.set(road, Math.min(year, opened.get(road) ?? year));
        break;
      }
      for (const road of roads) {
        const next = road.from === place ? road.to : road.to === place ? road.from : place;
        if (!ways.has(next)) ways.set(next, [...way, road]);
      }
    }
  }
  return [...opened].map(([{ course }, year]) => ({ opened: year, course: [...course] }));
}

/** Each ends just after it meets one that is listed already, so that no reach is drawn twice. */
function riverCoursesOf(land: LandPlan): number[][] {
  const listed = new Set<number>();
  return riversOf(land).map(({ points, flow }) => {
    const keys = points.map(([x, y]) => y * land.size + x);
    const meeting = keys.findIndex((key) => listed.has(key));
    for (const key of keys) listed.add(key);
    return points.slice(0, meeting < 0 ? undefined : meeting + 2).flatMap((
      [x, y],
      n,
    ) => [
      x,
      y,
      Math.round(Math.min(WIDEST_RIVER_TILES, 1 + Math.sqrt(flow[n] ?? 0) / 6, 1 + n / 2)),
    ]);
  });
}
