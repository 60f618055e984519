import type { TrialKind } from "../graph.ts";
import { blockPuzzle } from "./blocks.ts";
import { orderPuzzle } from "./order.ts";
import type { Puzzle, Setting } from "./puzzle.ts";
import { racePuzzle } from "./race.ts";
import { togglePuzzle } from "./toggles.ts";
import { torchPuzzle } from "./torches.ts";
import { treadPuzzle } from "./tread.ts";

export type { Board, Puzzle, Setting } from "./puzzle.ts";

const PLATE_PUZZLES = [
  (setting: Setting) => orderPuzzle("plate", setting),
  racePuzzle,
  treadPuzzle,
];

/** A fight is the one trial with no puzzle. */
export const PUZZLES: Readonly<Record<Exclude<TrialKind, "fight">, (setting: Setting) => Puzzle>> =
  {
    levers: (setting) => orderPuzzle("lever", setting),
    plates: (setting) => setting.random.pick(PLATE_PUZZLES)(setting),
    blocks: blockPuzzle,
    torches: torchPuzzle,
    pegs: (setting) => togglePuzzle("orb", setting),
    tides: (setting) => togglePuzzle("sluice", setting),
  };
