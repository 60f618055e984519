import type { Random, Range, Seed, Tile } from "../../../core/mod.ts";
import { apart, around, cheapestFirst, everyTile, grown, tilesIn } from "../../area.ts";
import type { SiteCharter } from "../../charter.ts";
import { DANGER, dangerAt, type DangerMap } from "../../danger.ts";
import type { Inscription } from "../../plan.ts";
import { type Countryside, isClear, joinToWays } from "../../remains/countryside.ts";
import { cellUnder } from "../../ways/country.ts";
import { isUntouched } from "../../ways/going.ts";
import { SITE_ROOMS, type SiteForm, type SitePlan } from "../site_plan.ts";
import { layBarrow, layCharnel, layMine, layVault } from "./dungeons.ts";
import { layCastle } from "./fortress.ts";
import { areaOfExtent, type Extent, EXTENTS, Precinct } from "./precinct.ts";
import { laySanctum } from "./temple.ts";
import { looksLevel } from "./wastes.ts";

const BUILDERS: Readonly<Record<SiteForm, (precinct: Precinct) => void>> = {
  barrow: layBarrow,
  vault: layVault,
  mine: layMine,
  charnel: layCharnel,
  castle: layCastle,
  sanctum: laySanctum,
};

const MIDDLING_ROOMS: Range = { least: 7, most: 11 };
/** By tier, from 2. */
const GREAT_ROOMS: readonly Range[] = [
  { least: 12, most: 15 },
  { least: 15, most: 21 },
  { least: 22, most: SITE_ROOMS.most },
];
const MILDER_CHANCE = 0.25;
/** So many rooms earn each extent. */
const ROOMS_FOR_EXTENT = [0, 10, 18];

/** Where to look for level ground, the nearest first: closely about the spot, and then far. */
const SHIFTS = cheapestFirst(tilesIn(around([0, 0], 9)), (shift) => apart(shift, [0, 0]));

interface Search {
  strideTiles: number;
  /** Drawing tiles is most of the cost, so it looks only where the coarse map is promising. */
  trustsMap: boolean;
}

const SEARCHES: readonly Search[] = [
  { strideTiles: 4, trustsMap: true },
  { strideTiles: 4, trustsMap: false },
  { strideTiles: 14, trustsMap: true },
  { strideTiles: 10, trustsMap: false },
  { strideTiles: 20, trustsMap: false },
  { strideTiles: 58, trustsMap: false },
];
/** About the first spot from which no trail could be trodden, and twice as far about the second. */
const BARRED_TILES = 30;

/** A village's own site is for a newcomer, wherever it stands. The others follow their country. */
function depthOf(
  { scale, isFirstLesson }: SiteCharter,
  danger: number,
  random: Random,
): Pick<SitePlan, "tier" | "rooms"> {
  // The fewest rooms allow only one plan, which a player should not have to see twice.
  if (isFirstLesson) return { tier: DANGER.quiet, rooms: SITE_ROOMS.fewest };
  if (scale === "small") return { tier: DANGER.quiet, rooms: random.within(MIDDLING_ROOMS) };
  if (scale === "middling") {
    return { tier: Math.min(danger, DANGER.wild), rooms: random.within(MIDDLING_ROOMS) };
  }
  // Some are a tier milder than their country, or nearly all the loneliest would be the largest.
  const tier = Math.max(danger - Number(random.chance(MILDER_CHANCE)), DANGER.wild);
  return { tier, rooms: random.within(GREAT_ROOMS[tier - DANGER.wild] ?? MIDDLING_ROOMS) };
}

function radiusOf({ aside, south }: Extent): number {
  return Math.max(aside, south) + 3;
}

function* entrancesNear(
  country: Countryside,
  [x, y]: Tile,
  { extent, strideTiles, trustsMap, isHopeless }: Search & {
    extent: Extent;
    isHopeless(tile: Tile): boolean;
  },
): Generator<Tile, undefined> {
  const { survey, mainland } = country, radius = radiusOf(extent);
  for (const shift of SHIFTS) {
    // So that the trail, which is laid in blocks of two, starts at the end of the aisle.
    const tile: Tile = [(x & ~1) + shift[0] * strideTiles, (y & ~1) + shift[1] * strideTiles];
    const grounds = grown(areaOfExtent(tile, extent), 2);
    if (!mainland[cellUnder(survey.wilds.map, tile)] || isHopeless(tile)) continue;
    if (trustsMap && !looksLevel(survey.wilds, grounds) || !isClear(country, tile, radius)) {
      continue;
    }
    const level = survey.levelAt(...tile);
    const isLevel = (x: number, y: number): boolean =>
      isUntouched(survey, x, y) && survey.levelAt(x, y) === level;
    if (everyTile(grounds, isLevel)) yield tile;
  }
}

/** The grandest precinct that a site has earned and the ground will take. */
function build(
  country: Countryside,
  charter: SiteCharter,
  { rooms, random }: { rooms: number; random: Random },
): Precinct | null {
  const { survey } = country;
  const extents = EXTENTS.filter((_, grade) => rooms >= (ROOMS_FOR_EXTENT[grade] ?? 0)).reverse();
  const barred: Tile[] = [];
  // Whatever barred one trail, such as a town on an isthmus, will bar its neighbours too.
  const isHopeless = (tile: Tile): boolean =>
    barred.some((spot, n) => apart(spot, tile) < BARRED_TILES * (n + 1));
  for (const search of SEARCHES) {
    for (const extent of extents) {
      for (
        const entrance of entrancesNear(country, charter.near, { ...search, extent, isHopeless })
      ) {
        const built = survey.attempt(() => {
          const precinct = new Precinct(survey, { charter, entrance, extent, random });
          BUILDERS[charter.form](precinct);
          const from: Tile = [entrance[0], entrance[1] + extent.south + 1];
          return joinToWays(country, { from, salt: random.below(0x10000) }, () => precinct);
        });
        if (built) return built;
        barred.push(entrance);
      }
    }
  }
  return null;
}

/** Raises each site as near as it can to where history wants it, with a trail to the nearest way. */
export function raiseSites(
  country: Countryside,
  { charters, danger, seed }: { charters: readonly SiteCharter[]; danger: DangerMap; seed: Seed },
): { sites: SitePlan[]; inscriptions: Inscription[] } {
  const sites: SitePlan[] = [], inscriptions: Inscription[] = [];
  for (const charter of charters) {
    const { id, kind, form, style, annal, near } = charter, random = seed.stream(`site ${id}`);
    const depth = depthOf(charter, dangerAt(danger, near), random);
    const precinct = build(country, charter, { rooms: depth.rooms, random });
    if (!precinct) continue;
    const { entrance } = precinct, radiusTiles = radiusOf(precinct.extent);
    const salt = seed.salt(`rooms of site ${id}`);
    sites.push({ id, kind, form, style, annal, entrance, radiusTiles, ...depth, salt });
    country.taken.push({ centre: entrance, radiusTiles });
    inscriptions.push(...precinct.inscriptions);
  }
  return { sites, inscriptions };
}
