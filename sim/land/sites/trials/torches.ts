import { TICKS_PER_SECOND, type Tile } from "../../../core/mod.ts";
import { tilesIn } from "../../area.ts";
import { Ground, Prop } from "../../tiles.ts";
import type { TrialRules } from "../layout.ts";
import { graded, type Puzzle, type Setting, stepsBetween } from "./puzzle.ts";
import { shortestRound, spreadOver, ticksFor } from "./race.ts";

/** For stopping at a torch and lighting it. */
const LIGHTING_TICKS = TICKS_PER_SECOND / 2;

const PITCH_TILES = 3;

/**
 * Torches that turn their neighbours, the easiest first. Nothing resets them, so only figures are
 * listed in which every muddle can be lit its way out of.
 */
const FIGURES: readonly (readonly string[])[] = [
  ["oooo"],
  ["ooo", "o.o"],
  ["ooo", "ooo"],
  ["oo", "oo"],
  ["oooo", "oooo"],
  ["ooo", "ooo", "ooo"],
  ["ooo", "o.o", "ooo"],
];

/** Torches that stay lit, that burn down, or that turn their neighbours. */
export function torchPuzzle(setting: Setting): Puzzle {
  const { random } = setting;
  if (random.chance(graded(setting, [0, 0.5, 0.6, 0.6]))) return linked(setting);
  const width = graded(setting, [7, 10, 13, 13]), height = graded(setting, [4, 4, 7, 7]);
  const places = tilesIn({ x: 0, y: 0, width, height })
    .filter(([x, y]) => x % PITCH_TILES === 0 && y % PITCH_TILES === 0);
  const { order, tiles } = shortestRound(
    spreadOver(places, graded(setting, [3, 4, 5, 6]), setting),
  );
  const isLasting = setting.hardness === 1 && random.chance(0.5);
  const burnTicks = isLasting ? null : ticksFor(tiles, setting) + order.length * LIGHTING_TICKS;
  return {
    width,
    height,
    setOn(board): TrialRules {
      for (const tile of order) board.set(tile, Prop.torch);
      const turns = order.map(() => []), solution = order.map((_, n) => n);
      return { kind: "torches", tiles: order.map(board.at), burnTicks, turns, solution };
    },
  };
}

function linked(setting: Setting): Puzzle {
  const [first, last] = graded<Tile>(setting, [[0, 1], [0, 4], [3, 6], [4, 7]]);
  const torches = setting.random.pick(FIGURES.slice(first, last)).flatMap((row, y) =>
    [...row].flatMap((letter, x): Tile[] =>
      letter === "o" ? [[PITCH_TILES * x, PITCH_TILES * y]] : []
    )
  );
  const turns = torches.map((torch) =>
    torches.flatMap((other, n) => stepsBetween(torch, other) === PITCH_TILES ? [n] : [])
  );
  const width = Math.max(...torches.map(([x]) => x)) + 1;
  const height = Math.max(...torches.map(([, y]) => y)) + 1;
  return {
    width,
    height,
    setOn(board): TrialRules {
      // Only the lines between linked torches are left as mosaic, which shows what each will turn.
      for (const tile of tilesIn({ x: 0, y: 0, width, height })) {
        const near = torches.filter((torch) =>
          (torch[0] === tile[0] || torch[1] === tile[1]) && stepsBetween(torch, tile) < PITCH_TILES
        );
        if (near.length < 2) board.lay(tile, Ground.floor);
      }
      for (const tile of torches) {
        board.lay(tile, Ground.mosaic);
        board.set(tile, Prop.torch);
      }
      const solution = fewestLightings(turns);
      return { kind: "torches", tiles: torches.map(board.at), burnTicks: null, turns, solution };
    },
  };
}

function fewestLightings(turns: readonly number[][]): number[] {
  const ways = new Map<number, number[]>([[0, []]]), allLit = (1 << turns.length) - 1;
  for (const [lit, way] of ways) {
    if (lit === allLit) return way;
    turns.forEach((others, torch) => {
      const next = others.reduce((bits, other) => bits ^ 1 << other, lit | 1 << torch);
      if (!(lit & 1 << torch) && !ways.has(next)) ways.set(next, [...way, torch]);
    });
  }
  throw new RangeError("A figure of torches cannot be lit.");
}
