import FlatQueue from "flatqueue";
import { hashPoint } from "../../core/mod.ts";
import { cellsBeside, type CoarseMap, downstreamOf, Water } from "./coarse_map.ts";

/** A stream shows once this many cells drain into it. */
export const RIVER_FLOW = 26;
/** A hollow this deep holds a lake. A shallower one has silted up. */
const LAKE_DEPTH = 0.045;
/** Added at random to a slope, so that rivers wander across a plain. */
const WANDER = 0.03;
const MOST_FLOW = 0xffff;

export type Drainage = Pick<CoarseMap, "side" | "height" | "water" | "drain" | "flow">;

/** Floods the land from the sea upwards, so that every cell has a way down to it. */
export function runRivers(ground: Float32Array, salt: number): Drainage {
  const side = Math.sqrt(ground.length);
  const map: Drainage = {
    side,
    height: new Float32Array(ground.length),
    water: new Uint8Array(ground.length),
    drain: new Uint8Array(ground.length),
    flow: new Uint16Array(ground.length).fill(1),
  };
  for (const cell of flood(map, { ground, salt }).reverse()) {
    if (map.water[cell] === Water.sea) continue;
    const flow = map.flow[cell] ?? 0, below = downstreamOf(map, cell);
    map.flow[below] = Math.min(MOST_FLOW, (map.flow[below] ?? 0) + flow);
    if ((map.height[cell] ?? 0) - (ground[cell] ?? 0) > LAKE_DEPTH) map.water[cell] = Water.lake;
    else if (flow >= RIVER_FLOW) map.water[cell] = Water.river;
  }
  return map;
}

/** Fills in heights, drains and the sea, and gives the cells with each after its outlet. */
function flood(map: Drainage, { ground, salt }: { ground: Float32Array; salt: number }): number[] {
  const order: number[] = [], reached = new Uint8Array(ground.length);
  const shore = new FlatQueue<number>();
  shore.push(0, 0);
  reached[0] = 1;
  map.water[0] = Water.sea;
  for (let cell = shore.pop(); cell !== undefined; cell = shore.pop()) {
    order.push(cell);
    for (const [towards, next] of cellsBeside(map.side, cell).entries()) {
      if (reached[next]) continue;
      reached[next] = 1;
      const height = Math.max(ground[next] ?? 0, map.height[cell] ?? 0);
      const isSea = height === 0 && map.water[cell] === Water.sea;
      map.height[next] = height;
      map.drain[next] = (towards + 2) % 4;
      if (isSea) map.water[next] = Water.sea;
      shore.push(next, isSea ? 0 : height + hashPoint(next, 0, salt) * WANDER);
    }
  }
  return order;
}
