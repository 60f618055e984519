import { TICKS_PER_SECOND, type Tile } from "../../../core/mod.ts";
import { cheapestFirst, tilesIn } from "../../area.ts";
import { Prop } from "../../tiles.ts";
import type { TrialRules } from "../layout.ts";
import { graded, type Puzzle, type Setting, stepsBetween } from "./puzzle.ts";

/** A hero's walk, rounded up. */
const TICKS_A_TILE = 11;

/** For a slow connection, and for setting off. */
const GRACE_TICKS = TICKS_PER_SECOND / 2;

/** The time allowed for so many tiles, which counts on no diagonal and no roll. */
export function ticksFor(tiles: number, setting: Setting): number {
  return Math.round(tiles * TICKS_A_TILE * graded(setting, [1.6, 1.4, 1.25, 1.1])) + GRACE_TICKS;
}

/** The order of some places that makes the shortest walk, and its length. */
export function shortestRound(places: readonly Tile[]): { order: Tile[]; tiles: number } {
  let best = { order: [...places], tiles: Infinity };
  const extend = (order: Tile[], tiles: number): void => {
    if (tiles >= best.tiles) return;
    if (order.length === places.length) best = { order, tiles };
    for (const place of places.filter((each) => !order.includes(each))) {
      extend([...order, place], tiles + stepsBetween(order.at(-1) ?? place, place));
    }
  };
  extend([], 0);
  return best;
}

/** So many of some places, each about as far as it can be from those before it. */
export function spreadOver(
  places: readonly Tile[],
  count: number,
  { random }: Setting,
): Tile[] {
  const chosen = [random.pick(places)];
  while (chosen.length < count) {
    const roomAbout = (place: Tile): number =>
      Math.min(...chosen.map((other) => stepsBetween(place, other)));
    const left = places.filter((place) => !chosen.includes(place));
    chosen.push(
      ...cheapestFirst(left, (place) => 3 * random.next() - roomAbout(place)).slice(0, 1),
    );
  }
  return chosen;
}

/** Plates that must all be trodden before the first rises. */
export function racePuzzle(setting: Setting): Puzzle {
  const width = graded(setting, [9, 11, 13, 13]), height = graded(setting, [5, 5, 7, 7]);
  // With plates on even lines and pillars on odd ones, no pillar makes a walk any longer.
  const all = tilesIn({ x: 0, y: 0, width, height });
  const evens = all.filter(([x, y]) => x % 2 === 0 && y % 2 === 0);
  const pillars = all.filter(([x, y]) => Math.min(x, width - 1 - x) % 4 === 1 && y % 2 === 1);
  const plates = spreadOver(evens, graded(setting, [3, 4, 5, 6]), setting);
  const { order, tiles } = shortestRound(plates);
  return {
    width,
    height,
    setOn(board): TrialRules {
      for (const tile of order) board.set(tile, Prop.plate);
      if (setting.hardness > 1) { for (const tile of pillars) board.set(tile, setting.stump); }
      return { kind: "race", tiles: order.map(board.at), ticks: ticksFor(tiles, setting) };
    },
  };
}
