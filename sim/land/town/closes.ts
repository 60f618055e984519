import type { Tile } from "../../core/mod.ts";
import { type Area, contains, grown, tilesIn } from "../area.ts";
import { Ground, Prop } from "../tiles.ts";
import { findLane, layLane } from "./lanes.ts";
import { nearest } from "./rings.ts";
import { type Site, Use } from "./site.ts";

const CLOSE = { width: 8, height: 5 };
const CLOSES = { hamlet: 0, village: 0, town: 2, capital: 4 };
/** The way from the heart to each quarter. */
const QUARTERS: readonly Tile[] = [[1, 1], [-1, -1], [-1, 1], [1, -1]];
const OUT_REACHES = { x: 0.5, y: 0.35 };
const WITHIN_TILES = 14;
const LANE_COST = 40;

/** Opens a small square or a garden in the quarters of a town, each round a landmark of its own. */
export function layCloses(
  site: Site,
  { heart, suits }: { heart: Tile; suits: (tile: Tile) => boolean },
): void {
  const { reach, character: { landmarks }, charter: { rank } } = site;
  QUARTERS.slice(0, CLOSES[rank]).forEach(([dx, dy], n) => {
    const near: Tile = [
      heart[0] + Math.round(dx * reach * OUT_REACHES.x),
      heart[1] + Math.round(dy * reach * OUT_REACHES.y),
    ];
    nearest(near, WITHIN_TILES, ([x, y]) => {
      const area = { x: x - (CLOSE.width >> 1), y: y - CLOSE.height, ...CLOSE };
      const isFronted = site.useAt(x, y) === Use.planned || site.isStreet(x, y);
      if (!isFronted || !suits([x, y]) || !site.isAll(area, Use.free)) return null;
      const lane = findLane(site, [x, y], { mostCost: LANE_COST, avoid: [area] });
      if (lane === null) return null;
      layLane(site, lane);
      open(site, { area, landmark: landmarks[n + 1] ?? landmarks[0], isGarden: n % 2 === 1 });
      return area;
    });
  });
}

function open(
  site: Site,
  { area, landmark, isGarden }: { area: Area; landmark: Prop; isGarden: boolean },
): void {
  const { x, y } = area, beds = grown(area, -1);
  const paving = site.style === "west" ? Ground.flagstones : Ground.cobbles;
  for (const tile of tilesIn(area)) {
    if (isGarden && contains(beds, ...tile)) site.take(tile, Ground.grass, Prop.flowers);
    else site.pave(tile, paving);
  }
  site.stand([x + 3, y + 3], landmark);
  for (const u of [x + 1, x + 6]) {
    site.stand([u, y + 2], isGarden ? site.character.tree : Prop.lamp);
  }
  site.haunts.push([x + 3, y + 4]);
}
