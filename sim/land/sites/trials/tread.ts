import type { Tile } from "../../../core/mod.ts";
import { type Area, cheapestFirst, contains, SIDES, tilesIn } from "../../area.ts";
import { Ground, Prop } from "../../tiles.ts";
import type { TrialRules } from "../layout.ts";
import { graded, hasTile, plus, type Puzzle, type Setting, stepsBetween } from "./puzzle.ts";

const DRAFTS = 8;

/**
 * A field of plates inside a moat with one way in, so that nobody can step off and on again. The walk
 * is drawn first, and a pillar stands wherever it does not go. It can always be left: that only resets it.
 */
export function treadPuzzle(setting: Setting): Puzzle {
  const { random } = setting;
  const [width, height] = graded<Tile>(setting, [[4, 3], [5, 4], [6, 4], [7, 5]]);
  const field = { x: 1, y: 1, width, height }, start: Tile = [random.between(1, width), height];
  const pillars = graded(setting, [1, 2, 3, 4]);
  const drafts = Array.from({ length: DRAFTS }, () => wander(field, { start, pillars, setting }));
  const [walk = [start]] = cheapestFirst(drafts, ({ length }) => -length);
  const whole = { x: 0, y: 0, width: width + 2, height: height + 2 };
  return {
    width: whole.width,
    height: whole.height,
    setOn(board): TrialRules {
      for (const tile of tilesIn(whole)) {
        if (contains(field, ...tile)) {
          board.set(tile, hasTile(walk, tile) ? Prop.plate : setting.stump);
        } else if (stepsBetween(tile, [start[0], height + 1]) > 0) board.lay(tile, Ground.water);
      }
      return { kind: "tread", tiles: walk.map(board.at) };
    },
  };
}

/** A long walk round some pillars, by Warnsdorff's rule: it takes the step with the fewest ways on. */
function wander(
  field: Area,
  { start, pillars, setting: { random } }: { start: Tile; pillars: number; setting: Setting },
): Tile[] {
  const taken = [start];
  for (const tile of random.shuffled(tilesIn(field))) {
    const isApart = taken.every((other) => stepsBetween(tile, other) > 2);
    if (isApart && taken.length <= pillars) taken.push(tile);
  }
  const walk = [start];
  const waysFrom = (tile: Tile): Tile[] =>
    SIDES.map((side) => plus(tile, side))
      .filter((next) => contains(field, ...next) && !hasTile(taken, next));
  for (let at = start;;) {
    // A dead end is left for the last step.
    const [next] = cheapestFirst(
      waysFrom(at),
      (tile) => (waysFrom(tile).length || SIDES.length) + 1.2 * random.next(),
    );
    if (!next) return walk;
    taken.push(next);
    walk.push(at = next);
  }
}
