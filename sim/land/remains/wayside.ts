import type { Tile } from "../../core/mod.ts";
import { apart, around, tilesIn } from "../area.ts";
import { Ground, Prop } from "../tiles.ts";
import { standByRoad } from "../ways/signposts.ts";
import { FLORA } from "../wild/flora.ts";
import type { Site } from "./site.ts";

const MOST_GRAVES = 3;
const BORDER_STONES_APART_TILES = 3;

/** Stands a prop that tells of the event on the verge, and says where. */
function inscribe(site: Site, prop: Prop): Tile | null {
  const tile = standByRoad(site.survey, site.centre, prop);
  if (tile) site.inscriptions.push({ kind: "memorial", tile, annal: site.remains.annal });
  return tile;
}

/** A shrine on the verge, with what travellers have left at it, and somewhere to rest. */
export function layShrine(site: Site): boolean {
  const { survey, random, remains } = site, shrine = inscribe(site, Prop.wayShrine);
  if (shrine === null) return false;
  const [x, y] = shrine, side = random.pick([-1, 1]);
  for (const tile of tilesIn(around(shrine, 1))) {
    const isBare = survey.groundAt(...tile) === Ground.grass &&
      survey.propAt(...tile) === Prop.none;
    if (isBare && random.chance(0.6)) survey.put(tile, Prop.flowers);
  }
  site.standNear([x + 2 * side, y - 2], random.pick(FLORA[survey.biomeAt(x, y)].trees));
  site.standNear([x - 3 * side, y], random.pick([Prop.bench, Prop.cairn, Prop.trough, Prop.pot]));
  site.bury(remains.graves.slice(0, MOST_GRAVES), [x - 2 * side, y - 2]);
  site.overgrow(0.7);
  return true;
}

/** A line of stones across the road, with each realm's banner on its own side. */
export function layBorder(site: Site): boolean {
  const { survey, centre: [x, y], radius } = site;
  if (inscribe(site, Prop.borderStone) === null) return false;
  const road = tilesIn(around([x, y], 4)).filter((tile) => survey.isStreet(...tile));
  const spread = (axis: 0 | 1): number => new Set(road.map((tile) => tile[axis])).size;
  const [dx, dy] = spread(0) >= spread(1) ? [0, 1] : [1, 0];
  for (let step = -radius; step <= radius; step++) {
    const tile: Tile = [x + dx * step, y + dy * step];
    const isAlone = tilesIn(around(tile, BORDER_STONES_APART_TILES - 1))
      .every((near) => survey.propAt(...near) !== Prop.borderStone);
    if (isAlone && apart(tile, [x, y]) > 1) site.stand(tile, Prop.borderStone);
  }
  site.standNear([x - 3, y - 2], Prop.banner);
  site.standNear([x + 4, y - 2], Prop.eastBanner);
  site.overgrow(0.75);
  return true;
}

/** A stone by the road, for what happened where the ground has no room for more. */
export function layWaystone(site: Site): boolean {
  return inscribe(site, Prop.memorial) !== null;
}
