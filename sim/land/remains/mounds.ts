import type { Tile } from "../../core/mod.ts";
import { apart } from "../area.ts";
import { BANNERS, Ground, Prop } from "../tiles.ts";
import type { Site } from "./site.ts";

const MOST_GRAVES = 8;
/** The fighting was thickest within this many tiles of where the lines met. */
const MELEE_TILES = 4.5;
const RING_TILES = { least: 5, most: 6 };

/** Arms and bones lie along the line where two hosts met, and the mound of the slain behind it. */
export function layBattlefield(site: Site): boolean {
  const { survey, random, centre, radius, remains } = site;
  const mound = site.standNear([centre[0] - 1, centre[1] - 4], Prop.mound) ?? centre;
  if (!site.commemorate([mound[0] + 1, mound[1] + 2])) return false;
  site.bury(remains.graves.slice(0, MOST_GRAVES), site.somewhere(radius * 0.6));
  site.scatter([BANNERS[remains.style]], 1);
  site.scatter([Prop.deadTree, Prop.charredBeams, Prop.cairn], random.between(3, 6));
  const [farX, farY] = site.somewhere(radius), dx = farX - centre[0], dy = farY - centre[1];
  for (const tile of site.looseTiles()) {
    const off = Math.abs((tile[0] - centre[0]) * dy - (tile[1] - centre[1]) * dx) / radius;
    const fury = Math.max(0.08, 1 - off / MELEE_TILES);
    const litter = random.chance(fury * 0.42)
      ? random.pick([Prop.brokenArms, Prop.brokenArms, Prop.bones])
      : Prop.none;
    if (fury * site.patchAt(tile) > 0.3) survey.lay(tile, Ground.mud, litter);
    else if (litter !== Prop.none) survey.put(tile, litter);
    // Flowers grow rankest where the dead were many.
    else if (random.chance(fury * 0.25)) survey.put(tile, Prop.flowers);
  }
  site.overgrow(0.7);
  return true;
}

/** A mound in a ring of stones, at the head of an avenue of them, or among lesser mounds. */
export function layBarrow(site: Site): boolean {
  const { random, centre, remains } = site;
  const [x, y] = site.standNear([centre[0] - 1, centre[1] - 3], Prop.mound) ?? centre;
  if (!site.commemorate([x + 1, y + 2])) return false;
  random.pick([raiseRing, raiseAvenue, raiseLesserMounds])(site, [x + 1, y]);
  site.bury(remains.graves.slice(0, MOST_GRAVES), [x + 1 + random.pick([-3, 3]), y + 2]);
  site.scatter([Prop.pot, Prop.rock, Prop.flowers, Prop.flowers], random.between(2, 5));
  site.overgrow(0.62);
  return true;
}

function raiseRing(site: Site, middle: Tile): void {
  const tiles = site.random.within(RING_TILES), stones: Tile[] = [];
  for (const tile of site.looseTiles()) {
    const isOnRing = Math.abs(apart(tile, middle) - tiles) < 0.5;
    if (!isOnRing || stones.some((stone) => apart(stone, tile) < 3)) continue;
    if (site.stand(tile, site.random.chance(0.85) ? Prop.standingStone : Prop.rock)) {
      stones.push(tile);
    }
  }
}

function raiseAvenue(site: Site, [x, y]: Tile): void {
  const stone = site.random.pick([Prop.standingStone, Prop.cairn]);
  for (let step = -1; step < site.radius; step += 3) {
    for (const aside of [-3, 3]) site.stand([x + aside, y + step], stone);
  }
}

function raiseLesserMounds(site: Site): void {
  site.scatter([Prop.mound], site.random.between(2, 3));
  site.scatter([Prop.cairn, Prop.standingStone], site.random.between(2, 4));
}
