import FlatQueue from "flatqueue";
import type { Geography, Seat } from "../../../sim/game/geography.ts";
import { CELL, cellAt, Water } from "../../../sim/land/map/coarse_map.ts";
import { TINCTURE_RAMPS } from "../heraldry.ts";
import { PAPER, REALM_COLOURS } from "./colours.ts";
import type { Ground } from "./ground.ts";
import { Probe } from "./relief.ts";
import { blend, Cover, type Sheet } from "./sheet.ts";
import { holderIn, isLivingIn, peopleIn } from "./years.ts";

export interface Realm {
  /** `dash` breaks the line of its border, and `depth` is the share of `wash` over all of it. */
  colours: { wash: number; line: number; dash: number; depth: number };
  /** For each cell, how many tiles further the nation's reach would go. Below 0 it has ended. */
  claim: Float32Array;
}

type Reach = [seat: Seat, tiles: number];

/** Size counts for little, so that a great town never swallows its enemy's hamlet. */
const REACH_TILES = { least: 90, forTheYoung: 60, growsForYears: 60, forEachRootOfPeople: 3 };
const UNCLAIMED = -64;
const TILES_FOR_A_STEP_UP = 0.75;
const STEPS = [[1, 0], [0, 1], [-1, 0], [0, -1], [1, 1], [1, -1], [-1, 1], [-1, -1]] as const;
const GLOW_PIXELS = 9;
/** Shares of a realm's colour. A company's is deeper, since its banner may be of a nation's hue. */
const WASH = { nation: 0.06, company: 0.3 };
/** And for each of three steps towards its edge. */
const GLOW = 0.15;
/** By how much a settlement's own holder outbids any other there. */
const FOOTHOLD_TILES = 40;

/** Each nation or company holds the land that is an easier walk from its settlements than from another's. */
export function realmsIn(geography: Geography, year: number): Realm[] {
  const living = geography.seats.filter((seat) => isLivingIn(seat, year));
  const realms = [...Map.groupBy(living, (seat) => holderIn(seat, year))].map(([holder, seats]) => {
    const claim = new Float32Array(geography.side ** 2).fill(UNCLAIMED);
    spread(claim, geography, seats.map((seat) => [seat, reachOf(seat, year)]));
    return { seats, claim, colours: coloursOf(geography, holder ?? "") };
  });
  // A hamlet that is taken from beside a great town would otherwise stay in that town's realm.
  const footholds = realms.map((realm) =>
    realm.seats.map((seat): Reach => {
      const cell = cellOf(geography, seat), rivals = realms.filter((other) => other !== realm);
      return [seat, FOOTHOLD_TILES + Math.max(0, ...rivals.map(({ claim }) => claim[cell] ?? 0))];
    })
  );
  realms.forEach(({ claim }, n) => spread(claim, geography, footholds[n] ?? []));
  return realms;
}

function coloursOf({ seats, allegiances }: Geography, holder: string): Realm["colours"] {
  const banner = allegiances.companies[holder];
  if (banner) {
    const cloth = TINCTURE_RAMPS[banner.field], dash = TINCTURE_RAMPS[banner.ink][2];
    return { wash: cloth[3], line: cloth[0], dash, depth: WASH.company };
  }
  const style = seats.find(({ holders }) => holders[0]?.nation === holder)?.style ?? "west";
  const { wash, line } = REALM_COLOURS[style];
  return { wash, line, dash: blend(wash, PAPER, 0.5), depth: WASH.nation };
}

function cellOf({ side }: Geography, { centre: [x, y] }: Seat): number {
  return cellAt(side, Math.floor(x / CELL), Math.floor(y / CELL));
}

function reachOf(seat: Seat, year: number): number {
  const { least, forTheYoung, growsForYears, forEachRootOfPeople } = REACH_TILES;
  return least + forTheYoung * Math.min(1, (year - seat.founded) / growsForYears) +
    forEachRootOfPeople * Math.min(20, Math.sqrt(peopleIn(seat, year)));
}

/** Raises a claim to what some settlements make, wherever it is less. */
function spread(claim: Float32Array, geography: Geography, reaches: readonly Reach[]): void {
  const { side, height, water } = geography, queue = new FlatQueue<number>();
  const raise = (cell: number, tiles: number): void => {
    if (Math.fround(tiles) <= (claim[cell] ?? 0)) return;
    claim[cell] = tiles;
    queue.push(cell, -tiles);
  };
  for (const [seat, tiles] of reaches) raise(cellOf(geography, seat), tiles);
  for (let cell = queue.pop(); cell !== undefined; cell = queue.pop()) {
    for (const [dx, dy] of STEPS) {
      const next = cellAt(side, cell % side + dx, Math.floor(cell / side) + dy);
      const walk = CELL * (dx && dy ? Math.SQRT2 : 1) * (water[next] === Water.sea ? 1.2 : 0.7);
      const climb = Math.abs((height[next] ?? 0) - (height[cell] ?? 0));
      raise(next, (claim[cell] ?? 0) - walk - Math.min(CELL, climb * TILES_FOR_A_STEP_UP));
    }
  }
}

/** A wash that deepens towards each realm's edge, and a line along it. */
export function paintRealms(sheet: Sheet, realms: Realm[], { relief, lookup }: Ground): void {
  const { colours, cover, view: { scale } } = sheet, probe = new Probe(relief.side);
  const owners = new Uint8Array(colours.length), claims = realms.map(({ claim }) => claim);
  for (let n = 0; n < colours.length; n++) {
    if (cover[n] === Cover.sea) continue;
    probe.moveTo(lookup.columns[n] ?? 0, lookup.rows[n] ?? 0);
    let owner = 0, first = 0, second = 0;
    for (let realm = 0; realm < claims.length; realm++) {
      const claim = probe.read(claims[realm] as Float32Array);
      second = Math.max(second, Math.min(first, claim));
      if (claim > first) owner = realm + 1;
      first = Math.max(first, claim);
    }
    owners[n] = owner;
    if (owner === 0 || (cover[n] ?? 0) >= Cover.river) continue;
    const inside = Math.min(first - second, probe.read(relief.shore) * 1.5) * scale;
    const glow = inside < GLOW_PIXELS ? Math.ceil(3 * (1 - inside / GLOW_PIXELS)) : 0;
    const { wash, depth } = (realms[owner - 1] as Realm).colours;
    colours[n] = blend(colours[n] ?? 0, wash, depth + GLOW * glow);
  }
  inkBorders(sheet, realms, owners);
}

/** `owners` counts the realms from 1, and is 0 where none has a claim. */
function inkBorders({ colours, cover, view }: Sheet, realms: Realm[], owners: Uint8Array): void {
  const { x, y, width } = view;
  const meets = (owner: number, near: number): boolean =>
    owners[near] !== owner && cover[near] !== Cover.sea;
  for (let n = width; n < colours.length - width; n++) {
    const owner = owners[n] ?? 0;
    const isEdge = owner > 0 &&
      (meets(owner, n - 1) || meets(owner, n + 1) || meets(owner, n - width) ||
        meets(owner, n + width));
    if (!isEdge) continue;
    const { line, dash } = (realms[owner - 1] as Realm).colours;
    const along = (x + n % width >> 1) + (y + Math.floor(n / width) >> 1) & 3;
    colours[n] = along === 0 ? dash : line;
  }
}
