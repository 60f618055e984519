import FlatQueue from "flatqueue";
import type { Tile } from "../core/mod.ts";
import { apart, SIDES, tilesIn } from "./area.ts";
import { noise } from "./noise.ts";
import type { Survey } from "./survey.ts";
import { Ground, isSolid, isWay, Prop } from "./tiles.ts";
import { BLOCK, climbFrom } from "./wild/cliffs.ts";

/** What a block costs to cross, against 1 for the best open ground. */
const COST = { laid: 0.45, rough: 1.6, stairs: 5, bridge: 9, crookedStairs: 200 };
/**
 * What the search expects a block to cost. Near its goal it looks round for the best way; far off
 * it presses on, or it would cover the continent.
 */
const HASTE = { near: 1.7, far: 3.2 };
const NEAR_BLOCKS = 24;
/** A cost that drifts over the land, so that a road in haste still winds. */
const WHIM = 22;
const WHIM_SPAN_BLOCKS = 8;
const ROUGH_BLOCKS = 5;
const STEPS: readonly Tile[] = [...SIDES, [1, 1], [1, -1], [-1, 1], [-1, -1]];

interface Going {
  cost: number;
  /** Stairs and bridges are crossed in a line, along one axis or either. */
  line: "x" | "y" | "either" | null;
}

/** The last resort, so that a terrace with no straight edge cannot cut a village off. */
const CROOKED_STAIRS: Going = { cost: COST.crookedStairs, line: "either" };

interface Stop {
  block: Tile;
  cost: number;
  going: Going;
  before: Stop | null;
}

export interface Journey {
  from: Tile;
  to: Tile;
  salt: number;
  /** The search gives up after this many blocks. */
  patience?: number;
}

/** Lays a road two tiles wide, with its stairs and bridges, and gives its course; or null. */
export function layRoad(survey: Survey, journey: Journey): Tile[] | null {
  const stops: Stop[] = [];
  for (let stop = search(survey, journey); stop; stop = stop.before) stops.push(stop);
  if (stops.length === 0) return null;
  const course = stops.reverse().map(({ block }): Tile => [block[0] * BLOCK, block[1] * BLOCK]);
  course.forEach(([x, y], n) => {
    const [lastX, lastY] = course[n - 1] ?? [x, y];
    if (x !== lastX && y !== lastY) pave(survey, [(x + lastX) / 2, (y + lastY) / 2], true);
    pave(survey, [x, y], y === lastY);
  });
  return course;
}

function tilesOfBlock([x, y]: Tile): Tile[] {
  return tilesIn({ x, y, width: BLOCK, height: BLOCK });
}

function isWet(ground: Ground): boolean {
  return ground === Ground.water || ground === Ground.ford;
}

function pave(survey: Survey, [left, top]: Tile, runsEast: boolean): void {
  const laid = tilesOfBlock([left, top]).map(([x, y]): [Tile, Ground] => {
    const ground = survey.groundAt(x, y);
    // A bridge is as wide as its road, even where the bank runs aslant under it.
    const abreast = runsEast ? survey.groundAt(x, y ^ 1) : survey.groundAt(x ^ 1, y);
    if (isWay(ground)) return [[x, y], ground];
    if (ground === Ground.cliff) return [[x, y], Ground.stairs];
    const bridge = runsEast ? Ground.bridge : Ground.bridgeNorth;
    const isOnBlock = left % BLOCK === 0;
    return [[x, y], isOnBlock && (isWet(ground) || isWet(abreast)) ? bridge : Ground.road];
  });
  for (const [tile, ground] of laid) survey.lay(tile, ground);
}

function goingOf(survey: Survey, block: Tile, salt: number): Going | null {
  const tiles = tilesOfBlock([block[0] * BLOCK, block[1] * BLOCK]);
  const grounds = tiles.map(([x, y]) => survey.groundAt(x, y));
  const isBarred = tiles.some(([x, y]) => {
    const ground = survey.groundAt(x, y), prop = survey.propAt(x, y);
    if (!survey.isWorked(x, y)) return ground === Ground.falls;
    return isSolid(ground, prop) ||
      !(isWay(ground) || prop === Prop.none && ground === Ground.grass);
  });
  if (isBarred) return null;
  const isLaid = tiles.every(([x, y]) => survey.isStreet(x, y));
  if (grounds.includes(Ground.cliff) || grounds.includes(Ground.stairs)) {
    const up = grounds.some(isWet) ? undefined : climbFrom(survey.levels, block);
    const cost = grounds.includes(Ground.cliff) ? COST.stairs : 1;
    return up ? { cost, line: up[0] === 0 ? "y" : "x" } : CROOKED_STAIRS;
  }
  if (grounds.includes(Ground.bridge)) return { cost: COST.laid, line: "x" };
  if (grounds.includes(Ground.bridgeNorth)) return { cost: COST.laid, line: "y" };
  if (grounds.some(isWet)) return { cost: COST.bridge, line: "either" };
  const rough = noise(block[0] / ROUGH_BLOCKS, block[1] / ROUGH_BLOCKS, salt) * COST.rough;
  return { cost: isLaid ? COST.laid : 1 + rough, line: null };
}

function search(survey: Survey, { from, to, salt, patience = Infinity }: Journey): Stop | null {
  const goal: Tile = [to[0] >> 1, to[1] >> 1], side = survey.wilds.size / BLOCK;
  const goings = new Map<number, Going | null>(), best = new Map<number, number>();
  const goingAt = (x: number, y: number): Going | null => {
    if (x < 0 || y < 0 || x >= side || y >= side) return null;
    const key = survey.keyOf(x, y);
    if (!goings.has(key)) goings.set(key, goingOf(survey, [x, y], salt));
    return goings.get(key) ?? null;
  };
  // Houses may crowd a street that runs aslant, but it is still a way through.
  const mayCutCorner = ([x, y]: Tile, [dx, dy]: Tile): boolean =>
    goingAt(x + dx, y)?.line === null && goingAt(x, y + dy)?.line === null ||
    tilesOfBlock([x * BLOCK + dx, y * BLOCK + dy]).every((tile) => survey.isStreet(...tile));
  const open = new FlatQueue<Stop>(), done = new Set<number>();
  const going: Going = { cost: 0, line: null };
  open.push({ block: [from[0] >> 1, from[1] >> 1], cost: 0, going, before: null }, 0);
  for (let stop = open.pop(); stop && done.size < patience; stop = open.pop()) {
    const [x, y] = stop.block;
    if (x === goal[0] && y === goal[1]) return stop;
    if (done.has(survey.keyOf(x, y))) continue;
    done.add(survey.keyOf(x, y));
    for (const [dx, dy] of STEPS) {
      const block: Tile = [x + dx, y + dy], going = goingAt(...block);
      if (going === null || !mayStep(stop, going, [dx, dy])) continue;
      const isAslant = dx !== 0 && dy !== 0;
      if (isAslant && !mayCutCorner(stop.block, [dx, dy])) continue;
      const cost = stop.cost + going.cost * (isAslant ? Math.SQRT2 : 1);
      if (cost >= (best.get(survey.keyOf(...block)) ?? Infinity)) continue;
      best.set(survey.keyOf(...block), cost);
      open.push({ block, cost, going, before: stop }, cost + expectedCost(block, { goal, salt }));
    }
  }
  return null;
}

function expectedCost(block: Tile, { goal, salt }: { goal: Tile; salt: number }): number {
  const blocks = apart(block, goal), near = Math.min(blocks, NEAR_BLOCKS);
  const whim = noise(block[0] / WHIM_SPAN_BLOCKS, block[1] / WHIM_SPAN_BLOCKS, salt + 1);
  return near * HASTE.near + (blocks - near) * HASTE.far + whim * Math.min(WHIM, blocks - near);
}

function mayStep({ block, going, before }: Stop, next: Going, [dx, dy]: Tile): boolean {
  if (going.line === null && next.line === null) return true;
  if (dx !== 0 && dy !== 0) return false;
  const across = dx === 0 ? "x" : "y";
  if (going.line === across || next.line === across) return false;
  return going.line === null || before === null ||
    (block[0] - before.block[0] === dx && block[1] - before.block[1] === dy);
}
