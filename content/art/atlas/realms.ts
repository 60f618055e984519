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
const GLOW_PIXELS = 7;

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
  const { colours, cover, view: { x, y, width, scale } } = sheet, probe = new Probe(relief.side);
  const owners = new Int8Array(colours.length).fill(-1);
  const paints = realms.map(({ style }) => REALM_COLOURS[style]);
  for (let n = 0; n < colours.length; n++) {
    if (cover[n] === Cover.sea) continue;
    probe.moveTo(lookup.columns[n] ?? 0, lookup.rows[n] ?? 0);
    let first = 0, second = 0;
    for (let realm = 0; realm < realms.length; realm++) {
      const claim = probe.read((realms[realm] as Realm).claim);
      second = Math.max(second, Math.min(first, claim));
      if (claim > first) (first = claim), (owners[n] = realm);
    }
    const paint = paints[owners[n] ?? -1];
    if (!paint || (cover[n] ?? 0) >= Cover.river) continue;
    const inside = Math.min(first - second, probe.read(relief.shore) * 2) * scale;
    const glow = Math.max(0, Math.ceil(3 * (1 - inside / GLOW_PIXELS)));
    colours[n] = blend(colours[n] ?? 0, paint.wash, 0.13 + 0.12 * glow);
  }
  for (let n = 0; n < colours.length; n++) {
    const paint = owners[n] === -1 ? undefined : paints[owners[n] ?? 0];
    if (!paint) continue;
    const meets = (near: number): boolean =>
      owners[near] !== owners[n] && cover[near] !== Cover.sea;
    if (!(meets(n - 1) || meets(n + 1) || meets(n - width) || meets(n + width))) continue;
    const dash = (x + n % width >> 1) + (y + Math.floor(n / width) >> 1) & 3;
    colours[n] = dash === 0 ? blend(paint.wash, PAPER, 0.5) : paint.line;
  }
}
