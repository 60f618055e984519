import type { AnnalId, Tile } from "../../core/mod.ts";
import {
  type Area,
  areaUnder,
  around,
  contains,
  everyTile,
  grown,
  SIDES,
  tilesIn,
} from "../area.ts";
import type { Rank } from "../plan.ts";
import { Ground, Prop } from "../tiles.ts";
import { digPond, standOnVerge } from "./fixtures.ts";
import { nearest } from "./rings.ts";
import { type Site, Use } from "./site.ts";

/** How far a square runs from the centre in tiles, and the stalls of its market. */
const SQUARES: Readonly<Record<Rank, { aside: number; south: number; stalls: number }>> = {
  hamlet: { aside: 4, south: 4, stalls: 0 },
  village: { aside: 6, south: 5, stalls: 2 },
  town: { aside: 9, south: 7, stalls: 5 },
  capital: { aside: 12, south: 7, stalls: 9 },
};
const GREEN = { aside: 10, south: 12 };
/** Few, so that the fronts of the houses are on a newcomer's first screen. */
const NORTH_TILES = 2;
const CLEAR_TILES = 4;
const WARES = [Prop.crate, Prop.sacks, Prop.pot, Prop.barrel];

interface Square {
  site: Site;
  area: Area;
  /** By key: the tiles of the square that something may stand on. */
  spare: Set<number>;
}

/** Opens the square where the roads meet, with its well, market and monuments. */
export function laySquare(site: Site): Area {
  const { random, charter: { rank, monuments }, centre: [x, y] } = site;
  const { aside, south } = site.form.name === "green" ? GREEN : SQUARES[rank];
  const west = aside + random.below(3), east = aside + 1 + random.below(2);
  const height = NORTH_TILES + south + 1 + random.below(2);
  const square = open(site, { x: x - west, y: y - NORTH_TILES, width: west + east + 1, height });
  const hand = random.pick([-1, 1]), well = site.style === "west" ? Prop.well : Prop.sweepWell;
  furnish(square, well, [x + 3 * hand - +(hand < 0), y + 3]);
  if (site.form.name === "green") {
    digPond(site, { near: [x - 6 * hand, y + 8], within: 4, use: Use.kept });
    furnish(square, Prop.elderOak, [x + 6 * hand, y + 9]);
    for (const prop of [Prop.bench, Prop.sheep, Prop.sheep]) {
      furnish(square, prop, [x + random.between(2, 8) * hand, y + random.between(6, 10)]);
    }
  }
  monuments.forEach((annal, n) => commemorate(square, { annal, isFirst: n === 0, hand }));
  for (let n = 0; n < SQUARES[rank].stalls; n++) {
    const column = n % 3 === 2 ? hand * (7 + (n >> 3) * 4) : -hand * (3 + 5 * (n % 3));
    const stall = furnish(square, Prop.stall, [x + column - 1, y + 2 + 3 * Math.floor(n / 3)]);
    if (stall) stock(square, stall);
  }
  site.haunts.push([x + 2, y - 1], [x - 2, y - 1]);
  return square.area;
}

function open(site: Site, area: Area): Square {
  const { survey, centre: [x, y] } = site, spare = new Set<number>();
  const clear = [
    ...tilesIn({ x: x - CLEAR_TILES, y, width: 2 * CLEAR_TILES + 1, height: 1 }),
    ...tilesIn({ x: x - 2, y: y - 1, width: 5, height: 1 }),
    ...tilesIn({ x, y: area.y, width: 1, height: NORTH_TILES + CLEAR_TILES + 1 }),
  ];
  for (const tile of clear) site.pave(tile);
  const tiles: Tile[] = [site.centre], seen = new Set([site.keyOf(x, y)]);
  for (const [u, v] of tiles) {
    for (const [dx, dy] of SIDES) {
      const next: Tile = [u + dx, v + dy], key = site.keyOf(...next), use = site.useAt(...next);
      if (seen.has(key) || !contains(area, ...next)) continue;
      const ground = survey.groundAt(...next);
      if (use !== Use.free && ground !== Ground.road && ground !== Ground.cobbles) continue;
      if (use === Use.free || site.form.isUrban && next[0] !== x && next[1] > y + 1) spare.add(key);
      seen.add(key);
      tiles.push(next);
    }
  }
  const isWhole = tiles.length === area.width * area.height;
  for (const tile of tiles) {
    const isSpare = spare.has(site.keyOf(...tile));
    const isInner = isWhole ||
      everyTile(around(tile, 1), (u, v) => seen.has(site.keyOf(u, v)) || !contains(area, u, v));
    const ground = groundOf(site, { area, tile, mayBeTurf: isSpare && isInner });
    survey.lay(
      tile,
      ground,
      ground === Ground.grass && site.random.chance(0.2) ? Prop.flowers : Prop.none,
    );
    site.promise(tile, ground === Ground.grass ? Use.kept : Use.street);
  }
  return { site, area, spare };
}

function groundOf(
  { form, style, charter, centre }: Site,
  { area, tile: [x, y], mayBeTurf }: { area: Area; tile: Tile; mayBeTurf: boolean },
): Ground {
  const isInside = contains(grown(area, -1), x, y), south = y - centre[1];
  const isGreen = form.name === "green" || !form.isUrban && style === "east" ||
    charter.rank === "hamlet";
  if (isGreen && mayBeTurf && isInside && south > 1) return Ground.grass;
  if (charter.rank === "hamlet" || isGreen && south > 1) return Ground.road;
  if (style === "east" && !form.isUrban) return south >= 0 ? Ground.boardwalk : Ground.road;
  if (style === "east") return isInside && south > 1 ? Ground.cobbles : Ground.boardwalk;
  return charter.rank === "capital" && isInside ? Ground.flagstones : Ground.cobbles;
}

/** Stands something in the square with room to walk all round it, or else by a street nearby. */
function furnish({ site, area, spare }: Square, prop: Prop, near: Tile): Tile | null {
  const inside = grown(area, -1);
  const tile = nearest(near, area.width, (tile) => {
    const under = areaUnder(prop, tile), use = site.useAt(...tile);
    // Anything further north would hide the doors, or those who stand at the centre.
    const fits = under.y > site.centre[1] + 1 &&
      everyTile(under, (x, y) => spare.has(site.keyOf(x, y)) && contains(inside, x, y)) &&
      site.isAll(under, use) &&
      everyTile(
        grown(under, 1),
        (x, y) => site.isStreet(x, y) || use === Use.kept && site.useAt(x, y) === use,
      ) && site.isOpen(under.x, under.y - 2) && site.isOpen(under.x + under.width - 1, tile[1] + 2);
    return fits ? tile : null;
  });
  if (tile) site.stand(tile, prop);
  const stood = tile ?? standOnVerge(site, prop, near);
  if (stood) site.haunts.push([stood[0] + (areaUnder(prop, stood).width >> 1), stood[1] + 1]);
  return stood;
}

function commemorate(
  square: Square,
  { annal, isFirst, hand }: { annal: AnnalId; isFirst: boolean; hand: number },
): void {
  const { charter, centre: [x, y], inscriptions } = square.site;
  const prop = isFirst && charter.rank !== "hamlet" ? Prop.statue : Prop.memorial;
  const near: Tile = [x + hand * 4, y + 6];
  const tile = isFirst ? furnish(square, prop, near) : standOnVerge(square.site, prop, near);
  if (tile) inscriptions.push({ kind: "memorial", tile, annal });
}

/** Leaves something by a stall, where that still leaves a way round. */
function stock({ site, spare }: Square, [x, y]: Tile): void {
  for (const [u, beyond] of site.random.shuffled<Tile>([[x - 1, x - 2], [x + 3, x + 3]])) {
    const hasRoom = site.isAll({ x: beyond, y: y - 1, width: 2, height: 3 }, Use.street);
    if (hasRoom && spare.has(site.keyOf(u, y))) return site.stand([u, y], site.random.pick(WARES));
  }
}
