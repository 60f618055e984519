import type { Tile } from "../../../core/mod.ts";
import { tilesIn } from "../../area.ts";
import { Ground, Prop } from "../../tiles.ts";
import type { Change, ToggleTrial, TrialRules } from "../layout.ts";
import { devise, routesFrom, routeTo, type Standing } from "./maze.ts";
import { graded, plus, type Puzzle, type Setting } from "./puzzle.ts";

const ROWS = 2;
const PEN = { width: 3, height: 2 };

type Swap = Pick<Change, "before" | "after">;

/** What a switch is, and what lies in a way that is open only before the swap or only after it. */
const WORKS: Readonly<Record<ToggleTrial["by"], Record<"switch" | "before" | "after", Swap>>> = {
  orb: {
    switch: { before: Prop.redOrb, after: Prop.blueOrb },
    before: { before: Prop.bluePegsDown, after: Prop.bluePegs },
    after: { before: Prop.redPegs, after: Prop.redPegsDown },
  },
  sluice: {
    switch: { before: Prop.sluice, after: Prop.turnedSluice },
    before: { before: Prop.raft, after: Prop.sump },
    after: { before: Prop.flood, after: Prop.none },
  },
};

/** Islands in a moat, joined by pegs that an orb raises, or by rafts and causeways that a sluice floods. */
export function togglePuzzle(by: ToggleTrial["by"], setting: Setting): Puzzle {
  const { random } = setting, columns = graded(setting, [2, 3, 3, 4]), works = WORKS[by];
  const maze = devise({ columns, rows: ROWS, swaps: graded(setting, [2, 3, 4, 5]) }, random);
  const width = columns * (PEN.width + 1) + 1, height = ROWS * (PEN.height + 1) + 1;
  const cornerOf = (pen: number): Tile => [
    pen % columns * (PEN.width + 1) + 1,
    Math.floor(pen / columns) * (PEN.height + 1) + 1,
  ];
  const porch = cornerOf(maze.joins[0]?.[1] ?? 0);
  // The outer switch is where four pens would meet, so that no hand reaches it from within.
  const switchOf = (pen: number): Tile =>
    pen === maze.outside ? plus(porch, [-1, PEN.height]) : plus(cornerOf(pen), [1, 0]);
  const crossings = maze.joins.map(([a, b]): Tile => {
    if (a === maze.outside) return plus(porch, [PEN.width - 1, PEN.height]);
    const isBeside = b === a + 1;
    return plus(cornerOf(b), isBeside ? [-1, random.below(2)] : [2 * random.below(2), -1]);
  });
  return {
    width,
    height,
    setOn(board): TrialRules {
      const changes: Change[] = [], switches: Tile[] = [];
      const place = (tile: Tile, swap: Swap, ground: Ground): void => {
        board.lay(tile, ground);
        board.set(tile, swap.before);
        changes.push({ tile: board.at(tile), ...swap });
      };
      for (const [x, y] of tilesIn({ x: 0, y: 0, width, height })) {
        if (x % (PEN.width + 1) > 0 && y % (PEN.height + 1) > 0) continue;
        board.lay([x, y], Ground.water);
      }
      crossings.forEach((tile, n) => {
        const way = maze.ways[n] ?? "shut";
        if (way === "open") board.lay(tile, Ground.mosaic);
        else if (way !== "shut") {
          place(tile, works[way], by === "orb" ? Ground.floor : Ground.basin);
        }
      });
      maze.hasSwitch.forEach((hasSwitch, pen) => {
        if (!hasSwitch) return;
        place(switchOf(pen), works.switch, Ground.mosaic);
        switches.push(board.at(switchOf(pen)));
      });
      board.set(switchOf(maze.prize), Prop.lever);
      const workings = (from: Standing, to: number): ToggleTrial["solution"] =>
        (routeTo(routesFrom(maze, from), to)?.switches ?? []).map(switchOf)
          .map((tile) => ({ tile: board.at(tile), stand: board.at(plus(tile, [0, 1])) }));
      const solution = workings({ pen: maze.outside, isSwapped: false }, maze.prize);
      const isSwapped = solution.length % 2 === 1;
      const wayBack = workings({ pen: maze.prize, isSwapped }, maze.outside);
      const prize = board.at(switchOf(maze.prize));
      return { kind: "toggle", by, switches, changes, prize, solution, wayBack };
    },
  };
}
