import {
  distance,
  PIXEL,
  type Point,
  type Spot,
  stepTowards,
  TICKS_PER_SECOND,
  TILE,
} from "../../core/mod.ts";
import type { MissileArt } from "../../folk/gear.ts";
import { Ground } from "../../land/tiles.ts";
import type { Move } from "../kinds.ts";
import { type Blow, blowOf } from "../moves.ts";
import { type Square, squareAt, type Terrain } from "../terrain.ts";
import { type Hazard, hazardAt } from "./hazards.ts";

/** All of a missile's way, fixed as it leaves `x, y`. Nothing more need be sent of it. */
export interface Flight extends Spot {
  art: MissileArt;
  /** Units a tick. */
  stepX: number;
  stepY: number;
  flightTicks: number;
  /** 0 for what flies straight. A lobbed thing touches nothing until it bursts this wide. */
  burstPixels: number;
  /** How long it lies before it bursts. */
  fuseTicks: number;
}

export type MissileMove = Move & { missile: NonNullable<Move["missile"]> };

/** However near the target, a lob is in the air long enough for its mark to be stepped out of. */
export const LEAST_LOB_TICKS = 36;

const MISSILE_RADIUS_PIXELS = 3;

export function isMissileMove(move: Move): move is MissileMove {
  return move.missile !== null;
}

export function isLobbed({ shape, reachPixels }: Move): boolean {
  return shape === "ring" && reachPixels > 0;
}

export function spotAt({ space, x, y, stepX, stepY, flightTicks }: Flight, age: number): Spot {
  const flown = Math.min(age, flightTicks);
  return { space, x: x + stepX * flown, y: y + stepY * flown };
}

export function landingOf(flight: Flight): Spot {
  return spotAt(flight, flight.flightTicks);
}

/** The age at which a flight is over: it has stuck, dropped or burst. */
export function spanOf({ flightTicks, fuseTicks }: Flight): number {
  return flightTicks + fuseTicks;
}

/** What stands up from the ground stops a missile. Water and pits do not. */
export function stopsMissiles(square: Square, terrain: Terrain): boolean {
  return terrain.isSolid(square.space, square.x, square.y) && hazardAt(square, terrain) === null;
}

/** A hook is also thrown up or down a cliff. */
export function stopsHooks(square: Square, terrain: Terrain): boolean {
  return stopsMissiles(square, terrain) && terrain.groundAt(square) !== Ground.cliff;
}

export function isShotClear(from: Spot, to: Point, terrain: Terrain): boolean {
  const step = stepTowards(from, to, TILE / 4), ticks = Math.floor(distance(from, to) * 4 / TILE);
  return clearTicks(from, { step, ticks, stops: (at) => stopsMissiles(at, terrain) }) === ticks;
}

interface Course {
  step: Point;
  ticks: number;
  stops(square: Square): boolean;
}

function clearTicks({ space, x, y }: Spot, { step, ticks, stops }: Course): number {
  for (let tick = 1; tick <= ticks; tick++) {
    if (stops(squareAt({ space, x: x + step.x * tick, y: y + step.y * tick }))) return tick - 1;
  }
  return ticks;
}

function speedOf({ missile }: MissileMove): number {
  return missile.tilesPerSecond * TILE / TICKS_PER_SECOND;
}

function flightOf(
  { space, x, y }: Spot,
  { move, step, flightTicks }: { move: MissileMove; step: Point; flightTicks: number },
): Flight {
  const burst = isLobbed(move)
    ? { burstPixels: move.reachPixels, fuseTicks: move.missile.fuseTicks }
    : { burstPixels: 0, fuseTicks: 0 };
  return {
    space,
    x,
    y,
    art: move.missile.art,
    stepX: step.x,
    stepY: step.y,
    flightTicks,
    ...burst,
  };
}

/** A flight straight through `target` and on, until something `stops` it or its range is spent. */
export function shoot(
  from: Spot,
  { move, target, stops }: { move: MissileMove; target: Point; stops: Course["stops"] },
): Flight {
  const step = stepTowards(from, target, speedOf(move));
  const ticks = Math.round(move.missile.rangeTiles * TILE / speedOf(move));
  return flightOf(from, { move, step, flightTicks: clearTicks(from, { step, ticks, stops }) });
}

/** A flight over everything, to `target` or as near to it as the range allows. */
export function lob(from: Spot, { move, target }: { move: MissileMove; target: Point }): Flight {
  const units = Math.min(distance(from, target), move.missile.rangeTiles * TILE);
  const leastTicks = LEAST_LOB_TICKS - move.missile.fuseTicks;
  const flightTicks = Math.max(1, leastTicks, Math.round(units / speedOf(move)));
  return flightOf(from, {
    move,
    step: stepTowards(from, target, units / flightTicks),
    flightTicks,
  });
}

/** The blow of a missile at an age. A straight one comes from behind it, which a guard must face. */
export function blowAt(
  flight: Flight,
  { move, age, by }: { move: Move; age: number; by: number },
): Blow {
  const spot = spotAt(flight, age), reachPixels = flight.burstPixels || MISSILE_RADIUS_PIXELS;
  const blow = blowOf(
    { ...spot, id: by, facing: "south" },
    { ...move, shape: "ring", reachPixels, activeTicks: 1 },
  );
  if (flight.burstPixels > 0) return blow;
  const back = stepTowards({ x: flight.stepX, y: flight.stepY }, { x: 0, y: 0 }, 48 * PIXEL);
  return { ...blow, from: { x: spot.x + back.x, y: spot.y + back.y } };
}

export function sinksIn(flight: Flight, terrain: Terrain): Hazard | null {
  return hazardAt(squareAt(landingOf(flight)), terrain);
}

/** Water puts out a fuse, and a pit swallows it. */
export function isDoused(flight: Flight, terrain: Terrain): boolean {
  return flight.fuseTicks > 0 && sinksIn(flight, terrain) !== null;
}
