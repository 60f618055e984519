import FlatQueue from "flatqueue";
import type { Geography, Seat } from "../../../sim/game/geography.ts";
import { CELL, cellAt, Water } from "../../../sim/land/map/coarse_map.ts";
import type { Style } from "../../../sim/land/mod.ts";
import { PAPER, REALM_COLOURS } from "./colours.ts";
import type { Ground } from "./ground.ts";
import { Probe } from "./relief.ts";
import { blend, Cover, type Sheet } from "./sheet.ts";
import { holderIn, isLivingIn, peopleIn } from "./years.ts";

export interface Realm {
  style: Style;
  /** For each cell, how many tiles further the nation's reach would go. Below 0 it has ended. */
  claim: Float32Array;
}

/** Size counts for little, so that a great town never swallows its enemy's hamlet. */
const REACH_TILES = { least: 90, forTheYoung: 60, growsForYears: 60, forEachRootOfPeople: 3 };
const UNCLAIMED = -64;
const TILES_FOR_A_STEP_UP = 0.75;
const STEPS = [[1, 0], [0, 1], [-1, 0], [0, -1], [1, 1], [1, -1], [-1, 1], [-1, -1]] as const;
const GLOW_PIXELS = 9;
/** Shares of a realm's colour: over all of it, and for each of three steps towards its edge. */
const WASH = 0.06, GLOW = 0.15;

/** Each nation holds the land that is an easier walk from its settlements than from another's. */
export function realmsIn(geography: Geography, year: number): Realm[] {
  const living = geography.seats.filter((seat) => isLivingIn(seat, year));
  return [...Map.groupBy(living, (seat) => holderIn(seat, year))].map(([nation, seats]) => ({
    style: geography.seats.find(({ holders }) => holders[0]?.nation === nation)?.style ?? "west",
    claim: claimOf(geography, { seats, year }),
  }));
}

function reachOf(seat: Seat, year: number): number {
  const { least, forTheYoung, growsForYears, forEachRootOfPeople } = REACH_TILES;
  return least + forTheYoung * Math.min(1, (year - seat.founded) / growsForYears) +
    forEachRootOfPeople * Math.min(20, Math.sqrt(peopleIn(seat, year)));
}

function claimOf(
  { side, height, water }: Geography,
  { seats, year }: { seats: Seat[]; year: number },
): Float32Array {
  const claim = new Float32Array(side * side).fill(UNCLAIMED), queue = new FlatQueue<number>();
  const raise = (cell: number, tiles: number): void => {
    if (Math.fround(tiles) <= (claim[cell] ?? 0)) return;
    claim[cell] = tiles;
    queue.push(cell, -tiles);
  };
  for (const seat of seats) {
    const [x, y] = seat.centre;
    raise(cellAt(side, Math.floor(x / CELL), Math.floor(y / CELL)), reachOf(seat, year));
  }
  for (let cell = queue.pop(); cell !== undefined; cell = queue.pop()) {
    for (const [dx, dy] of STEPS) {
      const next = cellAt(side, cell % side + dx, Math.floor(cell / side) + dy);
      const walk = CELL * (dx && dy ? Math.SQRT2 : 1) * (water[next] === Water.sea ? 1.2 : 0.7);
      const climb = Math.abs((height[next] ?? 0) - (height[cell] ?? 0));
      raise(next, (claim[cell] ?? 0) - walk - Math.min(CELL, climb * TILES_FOR_A_STEP_UP));
    }
  }
  return claim;
}

/** A wash that deepens towards each realm's edge, and a line along it. */
export function paintRealms(sheet: Sheet, realms: Realm[], { relief, lookup }: Ground): void {
  const { colours, cover, view: { scale } } = sheet, probe = new Probe(relief.side);
  const owners = new Uint8Array(colours.length), claims = realms.map(({ claim }) => claim);
  const washes = realms.map(({ style }) => REALM_COLOURS[style].wash);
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
    colours[n] = blend(colours[n] ?? 0, washes[owner - 1] ?? 0, WASH + GLOW * glow);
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
    const { wash, line } = REALM_COLOURS[realms[owner - 1]?.style ?? "west"];
    const dash = (x + n % width >> 1) + (y + Math.floor(n / width) >> 1) & 3;
    colours[n] = dash === 0 ? blend(wash, PAPER, 0.5) : line;
  }
}
