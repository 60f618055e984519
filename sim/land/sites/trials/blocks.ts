import type { Tile } from "../../../core/mod.ts";
import { cheapestFirst, SIDES, tilesIn } from "../../area.ts";
import { Ground, Prop } from "../../tiles.ts";
import type { TrialRules } from "../layout.ts";
import { graded, hasTile, type Puzzle, type Setting } from "./puzzle.ts";

/** The search for a puzzle stops at so many arrangements of the blocks, which bounds its time. */
const MOST_ARRANGEMENTS = 450;

const FEWEST_PUSHES = 3;

/**
 * With three blocks at most and pillars so far apart, anyone who is boxed in is boxed in one tile,
 * and has a block that they can push away.
 */
const PILLARS_APART_TILES = 3;

/** A tile's index in a yard. Rows are this long, so that a step off either side finds no tile. */
const ROW = 16;

interface Yard {
  /** By index. */
  open: ReadonlySet<number>;
  pillars: ReadonlySet<number>;
  slides: boolean;
}

interface Arrangement {
  /** In rising order. */
  blocks: number[];
  pushes: number;
  last: { before: Arrangement; block: number; step: Tile } | null;
}

/** Blocks are scattered, every push is tried, and the plates go where it takes a good many to reach. */
export function blockPuzzle(setting: Setting): Puzzle {
  const { random } = setting, slides = random.chance(graded(setting, [0, 0.5, 0.7, 0.8]));
  const width = slides ? graded(setting, [7, 7, 8, 9]) : graded(setting, [5, 6, 7, 7]);
  const height = slides ? graded(setting, [5, 5, 6, 6]) : graded(setting, [4, 4, 5, 5]);
  const all = tilesIn({ x: 0, y: 0, width, height });
  const resetStone: Tile = [random.pick([0, width - 1]), height - 1], pillars = [resetStone];
  for (const [x, y] of random.shuffled(all)) {
    const isApart = pillars.every((pillar) =>
      Math.max(Math.abs(pillar[0] - x), Math.abs(pillar[1] - y)) >= PILLARS_APART_TILES
    );
    if (isApart) pillars.push([x, y]);
  }
  const yard = all.filter((tile) => !hasTile(pillars, tile));
  const count = slides ? graded(setting, [2, 2, 3, 3]) : 2;
  const blocks = random.shuffled(yard).slice(0, count);
  const arrangements = arrange(blocks.map(indexOf), {
    open: new Set(yard.map(indexOf)),
    pillars: new Set(pillars.map(indexOf)),
    slides,
  });
  const wanted = slides ? graded(setting, [3, 4, 5, 7]) : graded(setting, [5, 8, 10, 12]);
  const goals = goalsOf(arrangements, slides ? graded(setting, [1, 1, 2, 2]) : count)
    .filter(({ by }) => by.pushes >= FEWEST_PUSHES)
    .filter(({ plates }) => !plates.some((plate) => hasTile(blocks, tileAt(plate))));
  // A plate at the edge needs no other block to stop one on it.
  const isAtEdge = ([x, y]: Tile): boolean => x % (width - 1) === 0 || y % (height - 1) === 0;
  const [goal] = cheapestFirst(
    goals,
    ({ plates, by }) =>
      Math.abs(by.pushes - wanted) + plates.map(tileAt).filter(isAtEdge).length + random.next(),
  );
  if (!goal) return blockPuzzle(setting);
  const plates = goal.plates.map(tileAt);
  return {
    width,
    height,
    setOn(board): TrialRules {
      if (slides) { for (const tile of yard) board.lay(tile, Ground.glaze); }
      for (const tile of pillars) board.set(tile, setting.stump);
      board.set(resetStone, Prop.resetStone);
      for (const tile of blocks) board.set(tile, Prop.block);
      for (const tile of plates) board.set(tile, Prop.plate);
      return {
        kind: "blocks",
        yard: yard.map(board.at),
        blocks: blocks.map(board.at),
        plates: plates.map(board.at),
        slides,
        resetStone: board.at(resetStone),
        solution: pushesTo(goal.by).map(({ block, step }) => ({ block: board.at(block), step })),
      };
    },
  };
}

function indexOf([x, y]: Tile): number {
  return y * ROW + x;
}

function tileAt(index: number): Tile {
  return [index % ROW, Math.floor(index / ROW)];
}

function keyOf(indexes: readonly number[]): number {
  return indexes.reduce((key, index) => key * ROW * ROW + index, 0);
}

function rising(indexes: number[]): number[] {
  return indexes.sort((a, b) => a - b);
}

/** Where the blocks can be pushed to, by the fewest pushes first. */
function arrange(start: number[], { open, pillars, slides }: Yard): Arrangement[] {
  const found: Arrangement[] = [{ blocks: rising(start), pushes: 0, last: null }];
  const known = new Set([keyOf(start)]), strides = SIDES.map(indexOf);
  for (const before of found) {
    if (found.length >= MOST_ARRANGEMENTS) break;
    const isTaken = (at: number): boolean => pillars.has(at) || before.blocks.includes(at);
    for (const block of before.blocks) {
      for (const step of SIDES) {
        const stride = indexOf(step), stand = block - stride;
        if (isTaken(stand) || strides.every((side) => isTaken(stand + side))) continue;
        let rest = block;
        while (open.has(rest + stride) && !isTaken(rest + stride) && (slides || rest === block)) {
          rest += stride;
        }
        const blocks = rising(before.blocks.map((each) => each === block ? rest : each));
        if (known.has(keyOf(blocks))) continue;
        known.add(keyOf(blocks));
        found.push({ blocks, pushes: before.pushes + 1, last: { before, block, step } });
      }
    }
  }
  return found;
}

/** Each set of one or two tiles that blocks can cover, with the first arrangement that covers it. */
function goalsOf(
  arrangements: readonly Arrangement[],
  count: number,
): { plates: number[]; by: Arrangement }[] {
  const goals = new Map<number, { plates: number[]; by: Arrangement }>();
  for (const by of arrangements) {
    const sets = by.blocks.flatMap((block, n) =>
      count === 1 ? [[block]] : by.blocks.slice(n + 1).map((other) => [block, other])
    );
    for (const plates of sets) {
      if (!goals.has(keyOf(plates))) goals.set(keyOf(plates), { plates, by });
    }
  }
  return [...goals.values()];
}

function pushesTo({ last }: Arrangement): { block: Tile; step: Tile }[] {
  return last ? [...pushesTo(last.before), { block: tileAt(last.block), step: last.step }] : [];
}
