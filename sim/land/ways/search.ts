import FlatQueue from "flatqueue";
import type { Tile } from "../../core/mod.ts";
import type { Survey } from "../survey.ts";
import { BLOCK } from "../wild/cliffs.ts";
import { STEP_X, STEP_Y } from "./country.ts";
import { type Going, goingOf, type Ways } from "./going.ts";

/** For each eighth of a turn, squared: a way bends gently and does not stagger. */
const BEND_COST = 0.15;
/** A bridge or stair that turns, or is entered from the side. A last resort. */
const CROOK_COST = 400;

export interface Journey extends Ways {
  from: Tile;
  to: Tile;
  guide: Guide;
}

/**
 * What is known of a block beforehand: what to add to its cost, unless it is a way already, and
 * what the rest of the way should cost. Null keeps the search out.
 */
export type Guide = (x: number, y: number) => { toll: number; costLeft: number } | null;

/** A block as it is entered. A bridge or stair has a stop for each axis. */
interface Stop {
  x: number;
  y: number;
  going: Going;
  cost: number;
  costLeft: number;
  before: Stop | null;
  isDone: boolean;
  /** The same block, entered along the other axis. */
  across: Stop | null;
}

/** The north-west tiles of the blocks of the best way, in order; or null. */
export function findWay(survey: Survey, journey: Journey): Tile[] | null {
  const { from, to } = journey;
  const stopAt = stopsOf(survey, journey), goalX = to[0] & ~1, goalY = to[1] & ~1;
  const open = new FlatQueue<Stop>();
  const start = stopOf([from[0] & ~1, from[1] & ~1], { cost: 0, line: null }, 0);
  start.cost = 0;
  open.push(start, 0);
  for (let stop = open.pop(); stop; stop = open.pop()) {
    const { x, y } = stop;
    if (x === goalX && y === goalY) return courseTo(stop);
    if (stop.isDone) continue;
    stop.isDone = true;
    for (let n = 0; n < STEP_X.length; n++) {
      const dx = (STEP_X[n] ?? 0) * BLOCK, dy = (STEP_Y[n] ?? 0) * BLOCK;
      const block = stopAt(x + dx, y + dy), next = dy !== 0 && block?.across || block;
      if (next === null || next.isDone) continue;
      const isAslant = dx !== 0 && dy !== 0, isCrooked = !isInLine(stop, next);
      if (isCrooked && isAslant) continue;
      // A cliff or a house may crowd a road that runs aslant, but it is still a way through.
      const mayCutCorner = !isAslant ||
        stopAt(x + dx, y)?.going.line === null && stopAt(x, y + dy)?.going.line === null ||
        survey.isStreet(x + dx / 2 + (dx > 0 ? 1 : 0), y + dy / 2 + (dy > 0 ? 0 : 1)) &&
          survey.isStreet(x + dx / 2 + (dx > 0 ? 0 : 1), y + dy / 2 + (dy > 0 ? 1 : 0));
      if (!mayCutCorner) continue;
      const cost = stop.cost + next.going.cost * (isAslant ? Math.SQRT2 : 1) +
        bendOf(stop, dx, dy) * Math.min(1, next.going.cost) + (isCrooked ? CROOK_COST : 0);
      if (cost >= next.cost) continue;
      next.cost = cost;
      next.before = stop;
      open.push(next, cost + next.costLeft);
    }
  }
  return null;
}

function stopOf([x, y]: Tile, going: Going, costLeft: number): Stop {
  return { x, y, going, cost: Infinity, costLeft, before: null, isDone: false, across: null };
}

function stopsOf(survey: Survey, journey: Journey): (x: number, y: number) => Stop | null {
  const stops = new Map<number, Stop | null>(), { size } = survey.wilds;
  const make = (x: number, y: number): Stop | null => {
    const advice = journey.guide(x, y), going = advice && goingOf(survey, [x, y], journey);
    if (advice === null || going === null) return null;
    if (!survey.isStreet(x, y) || !survey.isStreet(x + 1, y + 1)) going.cost += advice.toll;
    const stop = stopOf([x, y], going, advice.costLeft);
    if (going.line !== null) stop.across = stopOf([x, y], going, advice.costLeft);
    return stop;
  };
  return (x, y) => {
    if (x < 0 || y < 0 || x + BLOCK > size || y + BLOCK > size) return null;
    let stop = stops.get(survey.keyOf(x, y));
    if (stop === undefined) stops.set(survey.keyOf(x, y), stop = make(x, y));
    return stop;
  };
}

function isInLine({ x, y, going, before }: Stop, next: Stop): boolean {
  if (going.line === null && next.going.line === null) return true;
  const dx = next.x - x, dy = next.y - y, across = dx === 0 ? "x" : "y";
  if (dx !== 0 && dy !== 0 || going.line === across || next.going.line === across) return false;
  return going.line === null || before === null || x - before.x === dx && y - before.y === dy;
}

function bendOf({ x, y, before }: Stop, dx: number, dy: number): number {
  if (before === null) return 0;
  const eighths = (Math.abs(x - before.x - dx) + Math.abs(y - before.y - dy)) / BLOCK;
  return eighths * eighths * BEND_COST;
}

function courseTo(last: Stop): Tile[] {
  const course: Tile[] = [];
  for (let stop: Stop | null = last; stop; stop = stop.before) course.push([stop.x, stop.y]);
  return course.reverse();
}
