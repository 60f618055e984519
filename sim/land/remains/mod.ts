import type { Random, Seed, Tile } from "../../core/mod.ts";
import { apart, around, cheapestFirst, everyTile, tilesIn } from "../area.ts";
import type { Remains } from "../charter.ts";
import type { Inscription, RemainsKind, RemainsPlan } from "../plan.ts";
import type { Survey } from "../survey.ts";
import { cellUnder } from "../ways/country.ts";
import { type Countryside, isClear, joinToWays } from "./countryside.ts";
import { layBarrow, layBattlefield } from "./mounds.ts";
import { layRuin, ruinRadiusOf } from "./ruin.ts";
import { Site } from "./site.ts";
import { layBorder, layShrine, layWaystone } from "./wayside.ts";

interface Form {
  radiusOf: (remains: Remains) => number;
  /** Says whether there was room. */
  lay: (site: Site) => boolean;
  isWayside: boolean;
}

const FORMS: Readonly<Record<RemainsKind, Form>> = {
  ruin: { radiusOf: ruinRadiusOf, lay: layRuin, isWayside: false },
  battlefield: { radiusOf: () => 14, lay: layBattlefield, isWayside: false },
  barrow: { radiusOf: () => 11, lay: layBarrow, isWayside: false },
  shrine: { radiusOf: () => 7, lay: layShrine, isWayside: true },
  border: { radiusOf: () => 9, lay: layBorder, isWayside: true },
};
const WAYSTONE: Form = { radiusOf: () => 5, lay: layWaystone, isWayside: true };

const SPOTS_APART_TILES = 6;
/** Where to look for a spot, from where the event was: the nearest first. */
const SHIFTS = cheapestFirst(tilesIn(around([0, 0], 28)), (shift) => apart(shift, [0, 0]));
/** From any settlement or other remains. */
const OPEN_ROAD_TILES = 16;
const SPOTS_TRIED = 12;
/** The share of a site that must be open ground, less so much for each tile that it is moved. */
const OPEN_SHARE = { best: 0.85, lessATile: 0.003, wayside: 0.4 };

/** Puts what history left as near as it can to where it happened, with a way to walk there. */
export function leaveRemains(
  country: Countryside,
  { remains, seed }: { remains: readonly Remains[]; seed: Seed },
): { remains: RemainsPlan[]; inscriptions: Inscription[] } {
  const plans: RemainsPlan[] = [], inscriptions: Inscription[] = [];
  // A ruin belongs where its village stood, so the ruins choose first.
  for (const one of cheapestFirst(remains, ({ kind }) => Number(kind !== "ruin"))) {
    const random = seed.stream(`${one.kind} of ${one.annal} near ${one.near}`);
    const form = FORMS[one.kind];
    // A town on an isthmus may shut off all the land behind it, so the next try is nearer a road.
    const site = place(country, one, { form, random }) ??
      place(country, { ...one, near: openRoadNear(country, one.near) }, { form, random }) ??
      place(country, one, { form: WAYSTONE, random });
    if (site === null) continue;
    const plan = {
      kind: one.kind,
      annal: one.annal,
      centre: site.centre,
      radiusTiles: site.radius,
    };
    plans.push(plan);
    country.taken.push(plan);
    inscriptions.push(...site.inscriptions);
  }
  return { remains: plans, inscriptions };
}

function place(
  country: Countryside,
  remains: Remains,
  { form, random }: { form: Form; random: Random },
): Site | null {
  const { survey } = country, radius = form.radiusOf(remains);
  const spots = (form.isWayside ? spotsByRoad : spotsInField)(country, remains.near, radius);
  const tried: Tile[] = [];
  for (const centre of spots) {
    if (tried.some((spot) => apart(spot, centre) < radius)) continue;
    // A stone by the road is the last resort, so it is tried along every road.
    if (tried.push(centre) > SPOTS_TRIED && form !== WAYSTONE) break;
    const site = survey.attempt(() => {
      const salt = random.below(0x10000);
      const lay = (): Site | null => {
        const site = new Site(survey, { remains, centre, radius, random });
        return form.lay(site) ? site : null;
      };
      return form.isWayside ? lay() : joinToWays(country, { from: centre, salt }, lay);
    });
    if (site) return site;
  }
  return null;
}

function openRoadNear(country: Countryside, tile: Tile): Tile {
  return spotsByRoad(country, tile, OPEN_ROAD_TILES).next().value ?? tile;
}

function* spotsByRoad(
  country: Countryside,
  near: Tile,
  radius: number,
): Generator<Tile, undefined> {
  for (const block of cheapestFirst(country.roadside, (tile) => apart(tile, near))) {
    if (!isClear(country, block, radius)) continue;
    if (openShareOf(country.survey, block, radius) > OPEN_SHARE.wayside) yield block;
  }
}

function* spotsInField(
  country: Countryside,
  [x, y]: Tile,
  radius: number,
): Generator<Tile, undefined> {
  const { survey, mainland, trodden } = country;
  for (const [dx, dy] of trodden.size > 0 ? SHIFTS : []) {
    const spot: Tile = [(x & ~1) + dx * SPOTS_APART_TILES, (y & ~1) + dy * SPOTS_APART_TILES];
    if (!mainland[cellUnder(survey.wilds.map, spot)] || !isClear(country, spot, radius)) continue;
    if (!everyTile(around(spot, 3), (x, y) => survey.isFree(x, y))) continue;
    const needed = OPEN_SHARE.best - apart(spot, [x, y]) * OPEN_SHARE.lessATile;
    if (openShareOf(survey, spot, radius) >= needed) yield spot;
  }
}

/** Of a disc, by a sample: what is free grass, and on the same terrace as its middle. */
function openShareOf(survey: Survey, [x, y]: Tile, radius: number): number {
  const level = survey.levelAt(x, y);
  let open = 0, all = 0;
  for (let dy = -radius; dy <= radius; dy += 2) {
    for (let dx = -radius; dx <= radius; dx += 2) {
      if (dx * dx + dy * dy > radius * radius) continue;
      all++;
      if (survey.isFree(x + dx, y + dy) && survey.levelAt(x + dx, y + dy) === level) open++;
    }
  }
  return open / all;
}
