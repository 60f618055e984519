import { clamp, type Seed } from "../core/mod.ts";
import { apart, around, everyTile } from "./area.ts";
import type { Prospect } from "./charter.ts";
import { CELL, Water } from "./map/coarse_map.ts";
import { biomeOf } from "./map/biomes.ts";
import { BIOMES, type Wilds } from "./plan.ts";
import { Ground } from "./tiles.ts";
import { linksOf, mainlandOf, middleOf } from "./ways/country.ts";
import {
  eachCellWithin,
  type Homestead,
  judgeHomestead,
  richesAbout,
  roomWithin,
} from "./ways/homesteads.ts";
import { bareTerrain } from "./wild/terrain.ts";

const TILES_A_PROSPECT = 2048 * 2048 / 80;
const PROSPECTS = { least: 8, most: 300 };
const LEAST_A_SIDE = 3;
/** The share of the land that claims cover when no more will fit. */
const PACKING = 0.6;
/** Between the last roof and the edge of a claim, for fields and a wood. */
const OUTSKIRTS_TILES = 10;
const CLAIM_TILES = { least: 24, most: 100 };
/** What a capital needs: so many buildings for each tile of the map's side, within these bounds. */
const SEAT_ROOM = { aTile: 0.1, least: 56, most: 180 };
/** What a landing gains by lying at the far end of its side, and by lying on the very coast. */
const SEAT_MERIT = { far: 14, coastal: 8 };
const SEATS_TRIED = 400;
const SQUARE_REACH_TILES = 5;
/** A biome with this share of the homesteads gets a prospect, however hard a life it offers. */
const LEAST_BIOME_SHARE = 0.01;

/** A homestead with the ground about it, which no other's may overlap. */
interface Claim extends Homestead {
  tiles: number;
}

interface Country {
  wilds: Wilds;
  mainland: Uint8Array;
  /** The best come first. */
  homesteads: Homestead[];
}

/** Where people could live. The first is the west's best landing, and the second the east's. */
export function prospectsOf(wilds: Wilds, seed: Seed): Prospect[] {
  const { map } = wilds, country = countryOf(wilds, seed.salt("prospects"));
  const claims = stakeClaims(country), centres = claims.map(({ cell }) => middleOf(map, cell));
  const links = linksOf(map, centres);
  return claims.map(({ cell, water, defence, tiles }, id): Prospect => {
    const centre = middleOf(map, cell);
    // The ground between two claims is shared out in proportion to them.
    const reach = claims.reduce((least, other, n) => {
      const between = n === id ? Infinity : apart(centre, centres[n] ?? centre);
      return Math.min(least, between * tiles / (tiles + other.tiles));
    }, CLAIM_TILES.most);
    return {
      id,
      centre,
      biome: biomeOf(map, cell),
      riches: richesAbout(map, cell),
      water,
      defence,
      room: roomWithin(map, { cell, tiles: reach - OUTSKIRTS_TILES, mainland: country.mainland }),
      neighbours: links.filter(({ a, b }) => a === id || b === id)
        .map(({ a, b, tiles }) => ({ prospect: a === id ? b : a, tiles })),
    };
  });
}

function countryOf(wilds: Wilds, salt: number): Country {
  const { map } = wilds, mainland = mainlandOf(map), homesteads: Homestead[] = [];
  for (let cell = 0; cell < mainland.length; cell++) {
    if (!mainland[cell] || map.water[cell] !== Water.none) continue;
    const homestead = judgeHomestead(map, cell, salt);
    if (homestead) homesteads.push(homestead);
  }
  return { wilds, mainland, homesteads: homesteads.sort((a, b) => b.worth - a.worth) };
}

/** Stakes claims as wide as the land can spare, and narrower ones if a side is left short. */
function stakeClaims(country: Country): Claim[] {
  const { wilds: { size, map }, mainland } = country;
  const wanted = clamp(Math.round(size * size / TILES_A_PROSPECT), PROSPECTS.least, PROSPECTS.most);
  const landTiles = mainland.reduce((sum, cell) => sum + cell, 0) * CELL * CELL;
  const seats = [seatOf(country, -1), seatOf(country, 1)];
  let tiles = Math.sqrt(landTiles * PACKING / wanted / Math.PI);
  for (;; tiles *= 0.94) {
    const claims = claimsBeside(seats, { country, tiles, wanted });
    const west = claims.filter(({ cell }) => middleOf(map, cell)[0] < size / 2).length;
    const isEnough = claims.length >= wanted * 0.9 &&
      Math.min(west, claims.length - west) >= LEAST_A_SIDE;
    if (isEnough || tiles < CLAIM_TILES.least) return claims;
  }
}

function claimsBeside(
  seats: readonly Claim[],
  { country, tiles, wanted }: { country: Country; tiles: number; wanted: number },
): Claim[] {
  const { wilds, homesteads } = country, { map } = wilds;
  const taken = new Uint8Array(map.water.length), claims: Claim[] = [];
  const stake = (claim: Claim): void => {
    claims.push(claim);
    eachCellWithin(
      map,
      { cell: claim.cell, tiles: claim.tiles + tiles },
      (cell) => taken[cell] = 1,
    );
  };
  const isOpen = ({ cell }: Homestead): boolean => !taken[cell] && hasDrySquare(wilds, cell);
  for (const seat of seats) stake({ ...seat, tiles: Math.max(seat.tiles, tiles) });
  for (const biome of wanted > 2 * BIOMES.length ? BIOMES : []) {
    const there = homesteads.filter(({ cell }) => biomeOf(map, cell) === biome);
    const best = there.length >= homesteads.length * LEAST_BIOME_SHARE && there.find(isOpen);
    if (best) stake({ ...best, tiles });
  }
  for (const homestead of homesteads) {
    if (claims.length < PROSPECTS.most && isOpen(homestead)) stake({ ...homestead, tiles });
  }
  return claims;
}

/** The best landing with room for a capital, towards the west (-1) or the east (1). */
function seatOf({ wilds, mainland, homesteads }: Country, towards: -1 | 1): Claim {
  const { size, map } = wilds;
  const needed = clamp(size * SEAT_ROOM.aTile, SEAT_ROOM.least, SEAT_ROOM.most);
  const claims = homesteads.map((homestead) => {
    const far = (middleOf(map, homestead.cell)[0] / size - 0.5) * towards;
    const merit = Math.min(far, 0.3) * (far > 0 ? SEAT_MERIT.far : 100 * SEAT_MERIT.far) +
      (homestead.isCoastal ? SEAT_MERIT.coastal : 0);
    return { homestead, worth: homestead.worth + merit };
  }).sort((a, b) => b.worth - a.worth).slice(0, SEATS_TRIED).map(({ homestead, worth }) => {
    const { cell } = homestead;
    let tiles = CLAIM_TILES.least;
    while (tiles < CLAIM_TILES.most && roomWithin(map, { cell, tiles, mainland }) < needed) {
      tiles += 2;
    }
    // A town that must sprawl along a spit to find its room is a poor capital.
    return { ...homestead, worth: worth - tiles / 3, tiles: tiles + OUTSKIRTS_TILES };
  }).sort((a, b) => b.worth - a.worth);
  const seat = claims.find(({ cell }) => hasDrySquare(wilds, cell)) ?? claims[0];
  if (seat === undefined) throw new RangeError("The continent has no dry land to settle.");
  return seat;
}

/** The coarse map knows nothing of ponds, nor of where in its cell a river runs. */
function hasDrySquare(wilds: Wilds, cell: number): boolean {
  const area = around(middleOf(wilds.map, cell), SQUARE_REACH_TILES);
  const patch = bareTerrain(wilds, area);
  return everyTile(area, (x, y) => {
    const ground = patch.groundAt(x, y);
    return ground !== Ground.water && ground !== Ground.ford && ground !== Ground.falls &&
      ground !== Ground.crag;
  });
}
