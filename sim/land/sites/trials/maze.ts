import type { Random } from "../../../core/mod.ts";

/** A way is shut, open, or open only before the swap or only after it. */
export type Way = "shut" | "open" | "before" | "after";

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

const TRIES = 160;

/**
 * Starts from a maze that is sure to work, and keeps each random change that leaves it sound and no
 * duller. Sound means that the prize can be won, and that every pen can be left however another
 * player has set the ways.
 */
export function devise(
  { columns, rows, swaps }: { columns: number; rows: number; swaps: number },
  random: Random,
): Maze {
  const outside = columns * rows;
  const joins: [number, number][] = [[outside, outside - 1 - random.below(columns)]];
  for (let pen = 0; pen < outside; pen++) {
    if (pen % columns > 0) joins.push([pen - 1, pen]);
    if (pen >= columns) joins.push([pen - columns, pen]);
  }
  const prize = random.below(columns), porch = joins[0]?.[1];
  let maze: Maze = {
    joins,
    ways: joins.map((_, n) => n === 0 ? "after" : "open"),
    hasSwitch: Array.from({ length: outside + 1 }, (_, pen) => pen === outside || pen === porch),
    prize,
    outside,
  };
  let merit = meritOf(maze, swaps);
  for (let tries = 0; tries < TRIES; tries++) {
    const next = { ...maze, ways: [...maze.ways], hasSwitch: [...maze.hasSwitch] };
    for (let changes = random.between(1, 3); changes > 0; changes--) {
      const pen = random.below(outside);
      if (random.chance(0.3)) next.hasSwitch[pen] = pen !== prize && !next.hasSwitch[pen];
      else next.ways[random.below(joins.length)] = random.pick(["shut", "before", "after"]);
    }
    const nextMerit = meritOf(next, swaps);
    if (nextMerit >= merit) [maze, merit] = [next, nextMerit];
  }
  return maze;
}

function meritOf(maze: Maze, swaps: number): number {
  // Every move can be undone, so whatever can be reached from outside can be left.
  const routes = routesFrom(maze, { pen: maze.outside, isSwapped: false });
  const route = routeTo(routes, maze.prize);
  if (routes.size < 2 * (maze.outside + 1) || !route?.switches.length) return -Infinity;
  const spare = maze.ways.filter((way) => way === "open").length +
    maze.hasSwitch.filter(Boolean).length;
  return route.steps - spare - 6 * Math.abs(route.switches.length - swaps);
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
