import { cellTowards, type CoarseMap, downstreamOf, Water } from "./coarse_map.ts";
import { RIVER_FLOW } from "./rivers.ts";

/** Whether a stream runs through a cell, in the open or under a lake. */
export function carries(map: CoarseMap, cell: number): boolean {
  return map.water[cell] !== Water.sea && (map.flow[cell] ?? 0) >= RIVER_FLOW;
}

/** The cells whose streams run into this one. */
export function feedersOf(map: CoarseMap, cell: number): number[] {
  const feeders: number[] = [];
  for (let towards = 0; towards < 4; towards++) {
    const next = cellTowards(map.side, cell, towards);
    if (carries(map, next) && downstreamOf(map, next) === cell) feeders.push(next);
  }
  return feeders;
}

/** The cells of each stream, from its spring to where it meets the sea or a greater stream. */
export function coursesOf(map: CoarseMap): number[][] {
  const isMain = (cell: number, below: number): boolean =>
    feedersOf(map, below).reduce((a, b) => (map.flow[b] ?? 0) > (map.flow[a] ?? 0) ? b : a) ===
      cell;
  const courses: number[][] = [];
  for (let spring = 0; spring < map.water.length; spring++) {
    if (!carries(map, spring) || feedersOf(map, spring).length > 0) continue;
    const course = [spring];
    for (const cell of course) {
      const below = downstreamOf(map, cell);
      if (carries(map, below) && isMain(cell, below)) course.push(below);
    }
    courses.push(course);
  }
  return courses;
}
