import FlatQueue from "flatqueue";
import { hashPoint } from "../../core/mod.ts";
import { cellTowards, type CoarseMap, USUAL_CELLS, Water } from "./coarse_map.ts";
import { type Field, massesOf, sideOf } from "./fields.ts";

/** A stream shows once this many cells' worth of rain drains into it. */
export const RIVER_FLOW = 30;
/** A hollow this deep holds a lake. A shallower one has silted up. */
const LAKE_DEPTH = 0.02;
const LEAST_LAKE_CELLS = 3;
/** Added at random to a height, so that rivers wander across a plain. */
const WANDER = 0.004;
const MOST_FLOW = 0xffff;

export type Drainage = Pick<CoarseMap, "side" | "height" | "water" | "drain" | "flow">;

export interface Rainfall {
  rain: Field;
  salt: number;
}

/** Where the rain goes. */
export interface Runoff {
  /** The cells of land, each after the one that it drains to. */
  order: number[];
  /** The ground with its hollows filled to the brim. */
  surface: Field;
  drain: Uint8Array;
  gathered: Field;
}

/** Finds the sea, the lakes and the rivers. */
export function runRivers(ground: Field, rainfall: Rainfall): Drainage {
  const side = sideOf(ground), { order, surface, drain, gathered } = runOff(ground, rainfall);
  const water = new Uint8Array(ground.length).fill(Water.sea);
  const flow = new Uint16Array(ground.length);
  for (const cell of order) {
    flow[cell] = Math.min(MOST_FLOW, Math.ceil(gathered[cell] ?? 0));
    water[cell] = (flow[cell] ?? 0) >= RIVER_FLOW ? Water.river : Water.none;
  }
  const isDeep = (cell: number): boolean => (surface[cell] ?? 0) - (ground[cell] ?? 0) > LAKE_DEPTH;
  for (const lake of massesOf(side, isDeep)) {
    if (lake.length >= LEAST_LAKE_CELLS) { for (const cell of lake) water[cell] = Water.lake; }
  }
  return { side, height: surface, water, drain, flow };
}

/** Floods the land from the sea upwards, so that every cell has a way down, and gathers its rain. */
export function runOff(ground: Field, { rain, salt }: Rainfall): Runoff {
  const side = sideOf(ground), surface = ground.slice(), drain = new Uint8Array(ground.length);
  const order: number[] = [], rising = new FlatQueue<number>();
  const reached = new Uint8Array(ground.length), drained = new Uint8Array(ground.length);
  const spread = (cell: number): void => {
    drained[cell] = 1;
    for (let towards = 0; towards < 4; towards++) {
      const next = cellTowards(side, cell, towards);
      if (reached[next] || ground[next] === 0) continue;
      reached[next] = 1;
      surface[next] = Math.max(ground[next] ?? 0, surface[cell] ?? 0);
      rising.push(next, (surface[next] ?? 0) + hashPoint(next, 4, salt) * WANDER);
    }
  };
  for (let cell = 0; cell < ground.length; cell++) if (ground[cell] === 0) spread(cell);
  for (let cell = rising.pop(); cell !== undefined; cell = rising.pop()) {
    // Any way down may be taken, the steeper the likelier, or rivers would run along the grid.
    for (let towards = 0, steepest = -1; towards < 4; towards++) {
      const next = cellTowards(side, cell, towards);
      const drop = (surface[cell] ?? 0) - (surface[next] ?? 0);
      if (!drained[next] || drop < 0) continue;
      const pull = ground[next] === 0 ? Infinity : (drop + WANDER) * hashPoint(cell, towards, salt);
      if (pull <= steepest) continue;
      steepest = pull;
      drain[cell] = towards;
    }
    order.push(cell);
    spread(cell);
  }
  // Or a small land would have no rivers, and a great one a brook on every screen.
  const downpour = Math.sqrt(USUAL_CELLS / side);
  const gathered = rain.map((share) => 2 * share * downpour);
  for (const cell of order.toReversed()) {
    const below = cellTowards(side, cell, drain[cell] ?? 0);
    gathered[below] = (gathered[below] ?? 0) + (gathered[cell] ?? 0);
  }
  return { order, surface, drain, gathered };
}
