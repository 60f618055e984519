import type { Random } from "../../../core/mod.ts";

/** A way is shut, open, or open only before the swap or only after it. */
const WAYS = ["shut", "open", "before", "after"] as const;
export type Way = typeof WAYS[number];

/** Pens in a grid, row by row, and one more for all that lies outside them, which has a switch. */
export interface Maze {
  /** The pens that each way joins. The first leads in from outside. */
  joins: readonly (readonly [number, number])[];
  ways: Way[];
  /** By pen. */
  hasSwitch: boolean[];
  prize: number;
  outside: number;
}

/** Where somebody is, and whether the ways are swapped. */
export interface Standing {
  pen: number;
  isSwapped: boolean;
}

/** The pens whose switches are worked on a route, and how many ways it passes. */
export interface Route {
  switches: number[];
  steps: number;
}

const TRIES = 120;

/**
 * Starts from a maze that is sure to work, and keeps each random change that leaves it sound and no
 * duller. Sound means that the prize can be won, and that every pen can be left however another
 * player has set the ways.
 */
export function devise(
  { columns, rows, swaps }: { columns: number; rows: number; swaps: number },
  random: Random,
): Maze {
  let maze = plainMaze(columns, rows, random);
  const { joins, outside, prize } = maze;
  let merit = meritOf(maze, swaps);
  for (let tries = 0; tries < TRIES; tries++) {
    const next = { ...maze, ways: [...maze.ways], hasSwitch: [...maze.hasSwitch] };
    for (let changes = random.between(1, 3); changes > 0; changes--) {
      const pen = random.below(outside);
      if (random.chance(0.3)) next.hasSwitch[pen] = pen !== prize && !next.hasSwitch[pen];
      else next.ways[random.below(joins.length)] = random.pick(WAYS);
    }
    const nextMerit = meritOf(next, swaps);
    if (nextMerit >= merit) [maze, merit] = [next, nextMerit];
  }
  return maze;
}

/** A winding tree of pens with a switch in each, whose ways open by turns. The prize is in the furthest. */
function plainMaze(columns: number, rows: number, random: Random): Maze {
  const outside = columns * rows;
  const joins: [number, number][] = [[outside, outside - 1 - random.below(columns)]];
  for (let pen = 0; pen < outside; pen++) {
    if (pen % columns > 0) joins.push([pen - 1, pen]);
    if (pen >= columns) joins.push([pen - columns, pen]);
  }
  const ways = joins.map((): Way => "shut"), dug = new Set([outside]);
  let furthest = { pen: outside, depth: 0, way: 0 };
  const dig = (from: number, depth: number): void => {
    for (const [way, [a, b]] of random.shuffled([...joins.entries()])) {
      const pen = a + b - from;
      if ((a !== from && b !== from) || dug.has(pen)) continue;
      dug.add(pen);
      ways[way] = depth % 2 === 0 ? "after" : "before";
      if (depth > furthest.depth) furthest = { pen, depth, way };
      dig(pen, depth + 1);
    }
  };
  dig(outside, 0);
  // The prize's pen has no switch, so its one way must never shut.
  ways[furthest.way] = "open";
  const hasSwitch = Array.from({ length: outside + 1 }, (_, pen) => pen !== furthest.pen);
  return { joins, ways, hasSwitch, prize: furthest.pen, outside };
}

function meritOf(maze: Maze, swaps: number): number {
  // Every move can be undone, so whatever can be reached from outside can be left.
  const routes = routesFrom(maze, { pen: maze.outside, isSwapped: false });
  const route = routeTo(routes, maze.prize);
  if (routes.size < 2 * (maze.outside + 1) || !route?.switches.length) return -Infinity;
  // Few switches make for going back and forth, and many ways that swap make for false trails.
  const swapping = maze.ways.filter((way) => way === "before" || way === "after").length;
  return route.steps + swapping / 2 - maze.hasSwitch.filter(Boolean).length -
    6 * Math.abs(route.switches.length - swaps);
}

/** The route with the fewest swaps to each standing that can be reached, in that order. */
export function routesFrom({ joins, ways, hasSwitch }: Maze, start: Standing): Map<number, Route> {
  const routes = new Map<number, Route>();
  let wave = [{ ...start, switches: [] as number[], steps: 0 }];
  while (wave.length > 0) {
    const afterSwap: typeof wave = [];
    for (const { pen, isSwapped, switches, steps } of wave) {
      const key = 2 * pen + Number(isSwapped);
      if (routes.has(key)) continue;
      routes.set(key, { switches, steps });
      if (hasSwitch[pen]) {
        afterSwap.push({ pen, isSwapped: !isSwapped, switches: [...switches, pen], steps });
      }
      joins.forEach(([a, b], n) => {
        const isOpen = ways[n] === "open" || ways[n] === (isSwapped ? "after" : "before");
        if (!isOpen || (a !== pen && b !== pen)) return;
        wave.push({ pen: a + b - pen, isSwapped, switches, steps: steps + 1 });
      });
    }
    wave = afterSwap;
  }
  return routes;
}

export function routeTo(routes: ReadonlyMap<number, Route>, pen: number): Route | undefined {
  for (const [key, route] of routes) if (key >> 1 === pen) return route;
}
