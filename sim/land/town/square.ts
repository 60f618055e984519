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
  village: { aside: 8, south: 4, stalls: 2 },
  town: { aside: 10, south: 8, stalls: 4 },
  capital: { aside: 14, south: 9, stalls: 8 },
};
const GREEN = { aside: 10, south: 12 };
/** Few, so that the fronts of the houses are on a newcomer's first screen. */
const NORTH_TILES = 2;
const CLEAR_TILES = 4;
/** From the centre, towards the side that the well is on. */
const STALL_PLACES: readonly Tile[] = [[-7, 3], [8, 3], [-7, 7], [8, 7], [-11, 3], [12, 3], [
  -11,
  7,
], [12, 7]];
const WARES = [Prop.crate, Prop.sacks, Prop.pot, Prop.barrel];

interface Square {
  site: Site;
  area: Area;
  /** By key: the tiles of the square that something may stand on. */
  spare: Set<number>;
}

/** Opens the square where the roads meet, with its well, market, monuments and notice board. */
export function laySquare(site: Site): { square: Area; board: Tile } {
  const { random, charter: { rank, monuments }, centre: [x, y] } = site;
  const { aside, south } = site.form.name === "green" ? GREEN : SQUARES[rank];
  const west = aside + random.below(3), east = aside + 1 + random.below(2);
  const height = NORTH_TILES + south + 1 + random.below(2);
  const square = open(site, { x: x - west, y: y - NORTH_TILES, width: west + east + 1, height });
  const hand = random.pick([-1, 1]), well = site.style === "west" ? Prop.well : Prop.sweepWell;
  furnish(square, well, [x + 3 * hand - +(hand < 0), y + 3]);
  const [landmark] = site.character.landmarks;
  furnish(square, landmark, [x - 3 * hand - +(hand < 0), y + (site.form.isUrban ? 5 : 3)]);
  if (site.form.name === "green") {
    digPond(site, { near: [x - 6 * hand, y + 8], within: 4, use: Use.kept });
    if (landmark !== Prop.elderOak) standWithin(square, Prop.elderOak, [x + 6 * hand, y + 9]);
    for (const prop of [Prop.bench, Prop.sheep, Prop.sheep]) {
      standWithin(square, prop, [x + random.between(2, 8) * hand, y + random.between(6, 10)]);
    }
  }
  monuments.forEach((annal, n) => commemorate(square, { annal, isFirst: n === 0, hand }));
  for (const [n, [aside, south]] of STALL_PLACES.slice(0, SQUARES[rank].stalls).entries()) {
    const near: Tile = [x + hand * aside - 1, y + south];
    const stall = (n === 0 ? furnish : standWithin)(square, Prop.stall, near);
    if (stall === null) continue;
    const pitch: Tile = [stall[0] + 1, stall[1] - 1];
    if (site.isStreet(...pitch) || site.useAt(...pitch) === Use.kept) site.pitches.push(pitch);
    square.spare.delete(site.keyOf(...pitch));
    stock(square, stall);
  }
  const board = postBoard(square, [x - 2 * hand, y + 2]);
  if (site.form.name !== "green") plantMootTree(site, square.area);
  site.haunts.push([x + 2, y - 1], [x - 2, y - 1]);
  return { square: square.area, board };
}

function postBoard(square: Square, near: Tile): Tile {
  const { site } = square, { haunts, centre: [x, y] } = site, before = haunts.length;
  const tile = furnish(square, Prop.noticeBoard, near);
  // Whoever lingered before it would be in the way of those who come to read.
  haunts.length = before;
  if (tile) return tile;
  // On the worst ground, the paving about the centre is all that there is.
  site.stand([x + 1, y - 1], Prop.noticeBoard);
  return [x + 1, y - 1];
}

/** The old tree that people meet under, at a southern corner, where it hides no door. */
function plantMootTree(site: Site, { x, y, width, height }: Area): void {
  const corner: Tile = [site.random.pick([x - 2, x + width + 1]), y + height];
  nearest(corner, 3, (tile) => {
    if (!site.isAll(around(tile, 1), Use.free)) return null;
    for (const under of tilesIn(around(tile, 1))) {
      site.stand(under, site.random.chance(0.7) ? Prop.flowers : Prop.none);
    }
    site.stand(tile, site.character.tree);
    return tile;
  });
}

function open(site: Site, area: Area): Square {
  const { survey, centre: [x, y] } = site, spare = new Set<number>();
  const clear = [
    ...tilesIn({ x: x - CLEAR_TILES, y, width: 2 * CLEAR_TILES + 1, height: 1 }),
    ...tilesIn({ x: x - 2, y: y - 1, width: 5, height: 1 }),
    ...tilesIn({ x, y: area.y, width: 1, height: NORTH_TILES + CLEAR_TILES + 1 }),
  ];
  for (const tile of clear) site.pave(tile);
  const isPaved = !isTurfed(site);
  const tiles: Tile[] = [site.centre], seen = new Set([site.keyOf(x, y)]);
  for (const [u, v] of tiles) {
    for (const [dx, dy] of SIDES) {
      const next: Tile = [u + dx, v + dy], key = site.keyOf(...next), use = site.useAt(...next);
      if (seen.has(key) || !contains(area, ...next)) continue;
      const ground = survey.groundAt(...next);
      if (use !== Use.free && ground !== Ground.road && ground !== Ground.cobbles) continue;
      if (use === Use.free || isPaved && next[0] !== x && next[1] > y + 1) spare.add(key);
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

function isTurfed({ form, style, charter }: Site): boolean {
  return form.name === "green" || !form.isUrban && (style === "east" || charter.rank === "hamlet");
}

function groundOf(
  site: Site,
  { area, tile: [x, y], mayBeTurf }: { area: Area; tile: Tile; mayBeTurf: boolean },
): Ground {
  const { form, style, charter, centre } = site;
  const isInside = contains(grown(area, -1), x, y), south = y - centre[1];
  const isGreen = isTurfed(site);
  if (isGreen && mayBeTurf && isInside && south > 1) return Ground.grass;
  if (charter.rank === "hamlet" || isGreen && south > 1) return Ground.road;
  if (style === "east" && !form.isUrban) return south >= 0 ? Ground.boardwalk : Ground.road;
  if (style === "east") return isInside && south > 1 ? Ground.cobbles : Ground.boardwalk;
  return charter.rank === "capital" && isInside ? Ground.flagstones : Ground.cobbles;
}

/** Stands something in the square, or else by a street nearby. */
function furnish(square: Square, prop: Prop, near: Tile): Tile | null {
  return standWithin(square, prop, near) ?? standOnVerge(square.site, prop, near);
}

/** Stands something in the square, if there is room to walk all round it. */
function standWithin({ site, area, spare }: Square, prop: Prop, near: Tile): Tile | null {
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
  if (tile === null) return null;
  site.stand(tile, prop);
  const front: Tile = [tile[0] + (areaUnder(prop, tile).width >> 1), tile[1] + 1];
  site.haunts.push(front);
  spare.delete(site.keyOf(...front));
  return tile;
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
