import {
  distance,
  isWithin,
  PIXEL,
  type Point,
  type Spot,
  stepTowards,
  TILE,
} from "../../core/mod.ts";
import { isWayClear, moveBody } from "../movement.ts";
import { findEscape, findPath } from "../paths.ts";
import {
  type Creature,
  obstaclesOf,
  type Quarry,
  runningPaceOf,
  type Surroundings,
} from "./creature.ts";
import { huntersOf } from "./turns.ts";

/** Shares of a creature's running pace. */
export const GAITS = { run: 1, limp: 0.8, prowl: 0.55, stroll: 0.35 } as const;
type Gait = keyof typeof GAITS;

const PATH_TILES = 300;
const ESCAPE_TILES = 90;

/** A path is trusted for this long before another is sought. */
const SEARCH_REST_TICKS = 30;

const RETREAT_STEP = 3 * TILE;
/** About the width of a wolf's picture, so that a pack can be counted. */
const ELBOW_ROOM = 20 * PIXEL;
/** Less than the reach of any weapon. */
const BREATHING_ROOM = 14 * PIXEL;
const NUDGE = 8;

/** A cosine and a sine. */
type Angle = readonly [number, number];
const STRAIGHT: Angle = [1, 0], SLIGHT: Angle = [0.866, 0.5], WIDE: Angle = [0.5, 0.866];

interface Swerve {
  units: number;
  angle: Angle;
  hand: number;
}

/** A step from a centre towards `through`, turned by an angle. It parts two who share a point. */
function stepRound(
  centre: Point,
  through: Point,
  { units, angle: [cos, sin], hand }: Swerve,
): Point {
  const { x, y } = distance(centre, through) === 0
    ? { x: units, y: 0 }
    : stepTowards(centre, through, units);
  return {
    x: Math.round(x * cos - y * sin * hand) | 0,
    y: Math.round(y * cos + x * sin * hand) | 0,
  };
}

function pointRound(centre: Point, through: Point, swerve: Swerve): Point {
  const { x, y } = stepRound(centre, through, swerve);
  return { x: centre.x + x, y: centre.y + y };
}

function setOut(creature: Creature, path: Point[], gait: Gait): true {
  creature.path = path;
  creature.pace = Math.round(runningPaceOf(creature) * GAITS[gait]);
  return true;
}

export function maySearch(creature: Creature, around: Surroundings): boolean {
  if (creature.searchTicks > 0 || around.searchesLeft === 0) return false;
  around.searchesLeft--;
  creature.searchTicks = SEARCH_REST_TICKS;
  return true;
}

/** Sets out for a point if the way there is straight and clear, and says whether it was. */
export function stepTo(
  creature: Creature,
  { x, y }: Point,
  { gait, around }: { gait: Gait; around: Surroundings },
): boolean {
  const spot: Spot = { space: creature.space, x, y };
  return isWayClear(creature, spot, obstaclesOf(creature, around)) &&
    !around.isBarred(creature, spot) && setOut(creature, [spot], gait);
}

/** Sets out for a point by whatever way there is. A search that finds none baffles it. */
export function makeFor(
  creature: Creature,
  goal: Point,
  { gait, around }: { gait: Gait; around: Surroundings },
): void {
  if (stepTo(creature, goal, { gait, around })) return void (creature.bafflements = 0);
  if (!maySearch(creature, around)) return;
  const obstacles = obstaclesOf(creature, around);
  const path = findPath(creature, goal, { obstacles, mostTiles: PATH_TILES });
  creature.bafflements = path ? 0 : creature.bafflements + 1;
  setOut(creature, path ? [...path, { x: goal.x, y: goal.y }] : [], gait);
}

export function hasWayTo(creature: Creature, goal: Point, around: Surroundings): boolean {
  const obstacles = obstaclesOf(creature, around);
  return findPath(creature, goal, { obstacles, mostTiles: PATH_TILES }) !== null;
}

/** Goes a little way round its prey, at a distance. It turns about where the way is shut. */
export function circle(
  creature: Creature,
  prey: Quarry,
  { units, gait, around }: { units: number; gait: Gait; around: Surroundings },
): void {
  if (distance(creature, prey) > units + 2 * TILE) {
    return makeFor(creature, prey, { gait: "run", around });
  }
  const next = pointRound(prey, creature, { units, angle: SLIGHT, hand: creature.hand });
  if (stepTo(creature, next, { gait, around })) return;
  creature.hand = creature.hand === 1 ? -1 : 1;
  creature.path = [];
}

/** Sets out away from a point, and says whether there was anywhere to go. */
export function retreat(
  creature: Creature,
  from: Point,
  { gait, around }: { gait: Gait; around: Surroundings },
): boolean {
  const last = creature.path.at(-1), apart = distance(creature, from);
  if (last && distance(last, from) > apart + TILE) return setOut(creature, creature.path, gait);
  const beyond = { x: 2 * creature.x - from.x, y: 2 * creature.y - from.y };
  for (const angle of [STRAIGHT, SLIGHT, WIDE]) {
    for (const hand of angle === STRAIGHT ? [1] : [creature.hand, -creature.hand]) {
      const next = pointRound(creature, beyond, { units: RETREAT_STEP, angle, hand });
      if (stepTo(creature, next, { gait, around })) return true;
    }
  }
  if (!maySearch(creature, around)) return creature.path.length > 0;
  const obstacles = obstaclesOf(creature, around);
  const path = findEscape(creature, from, { obstacles, mostTiles: ESCAPE_TILES });
  const end = path.at(-1);
  return end !== undefined && !around.isBarred(creature, end) && setOut(creature, path, gait);
}

/** Eases a hunter away from any other that stands on top of it. */
export function keepApart(creature: Creature, prey: Quarry, around: Surroundings): void {
  for (const other of huntersOf(prey, around)) {
    if (other === creature || distance(creature, other) >= ELBOW_ROOM) continue;
    const step = stepRound(other, creature, { units: NUDGE, angle: SLIGHT, hand: creature.hand });
    return moveBody(creature, step, obstaclesOf(creature, around));
  }
}

/** Between its blows, eases a hunter off a hero whom it has landed on. A roll still passes through. */
export function standOff(creature: Creature, prey: Quarry, around: Surroundings): void {
  const { act, kind, isConcealed } = creature;
  if (act === "windUp" || act === "attack" || isConcealed || kind.family === "boss") return;
  if (prey.act === "roll" || !isWithin(creature, prey, BREATHING_ROOM)) return;
  const step = stepRound(prey, creature, { units: PIXEL, angle: STRAIGHT, hand: 1 });
  moveBody(creature, step, obstaclesOf(creature, around));
}
