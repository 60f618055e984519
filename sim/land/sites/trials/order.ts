import type { Tile } from "../../../core/mod.ts";
import { Prop } from "../../tiles.ts";
import type { TrialRules } from "../layout.ts";
import { graded, type Puzzle, type Setting } from "./puzzle.ts";

const MARKS = [Prop.oneMark, Prop.twoMarks, Prop.threeMarks, Prop.fourMarks, Prop.fiveMarks];

/** Far enough apart that each mark lies beside one thing only, with a walk between. */
const PITCH_TILES = 3;

/** Where the nth of so many stands. */
const FIGURES: readonly ((n: number, count: number) => Tile)[] = [
  (n) => [PITCH_TILES * n, 0],
  (n) => [PITCH_TILES * n, n % 2 * PITCH_TILES],
  (n, count) => [PITCH_TILES * n, n === 0 || n === count - 1 ? PITCH_TILES : 0],
  (n) => n === 4 ? [4, 2] : [n % 2 * 8, (n >> 1) * 4],
];

/** Levers or plates, each with the mark of its turn. In a hard trial one mark has crumbled away. */
export function orderPuzzle(by: "lever" | "plate", setting: Setting): Puzzle {
  const { random } = setting, count = graded(setting, [3, 4, 5, 5]);
  // The last figure has four corners to fill.
  const figure = random.pick(count < 4 ? FIGURES.slice(0, -1) : FIGURES);
  const places = Array.from({ length: count }, (_, n) => figure(n, count));
  const tiles = random.shuffled(places);
  const lost = random.chance(graded(setting, [0, 0.3, 0.6, 1])) ? random.below(count) : null;
  return {
    width: Math.max(...places.map(([x]) => x)) + 3,
    height: Math.max(...places.map(([, y]) => y)) + 2,
    setOn(board): TrialRules {
      tiles.forEach(([x, y], turn) => {
        board.set([x + 1, y], Prop[by]);
        board.set([x + 1, y + 1], turn === lost ? Prop.debris : MARKS[turn] ?? Prop.debris);
      });
      return { kind: "order", by, tiles: tiles.map(([x, y]) => board.at([x + 1, y])) };
    },
  };
}
