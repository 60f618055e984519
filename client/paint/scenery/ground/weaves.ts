import { hashPoint } from "../../../../sim/core/mod.ts";
import { noiseOf, SIDE, stonesOf, texelOf } from "./textures.ts";

/** A repeating pattern of steps up and down a ramp, which says what a ground is made of. */
export type Weave = Int8Array;

/** Marks of `+` and `-`, strewn one to a cell of the given size in a share of the cells. */
function strewn(marks: readonly (readonly string[])[], cell: number, share: number): Weave {
  const weave = new Int8Array(SIDE * SIDE), across = SIDE / cell;
  for (let n = 0; n < across * across; n++) {
    const mark = marks[Math.floor(hashPoint(n, 1) / share * marks.length)];
    const x = Math.floor((n % across + hashPoint(n, 2) * 0.7) * cell);
    const y = Math.floor((Math.floor(n / across) + hashPoint(n, 3) * 0.7) * cell);
    mark?.forEach((row, v) =>
      [...row].forEach((letter, u) => {
        if (letter !== ".") weave[texelOf(x + u, y + v)] = "=-.+".indexOf(letter) - 2;
      })
    );
  }
  return weave;
}

/** Plates of baked clay, whose cracks open in some places and close in others. */
function cracks(): Weave {
  const { crack } = stonesOf(17, 22, 0.9), open = noiseOf({ salt: 7, span: 26, octaves: 2 });
  const isCracked = (at: number): boolean => crack[at] === 1 && (open[at] ?? 0) > -0.08;
  return new Int8Array(SIDE * SIDE).map((_, at) =>
    isCracked(at) ? (open[at] ?? 0) > 0.12 ? -2 : -1 : 0
  );
}

const PEBBLES = [
  ["++..", "+++-", ".==="],
  [".++", "+--", "==."],
  ["+-", ".="],
  ["+"],
  ["-"],
  ["--"],
  ["-.", ".-"],
];

const WEAVERS = {
  smooth: (): Weave => new Int8Array(SIDE * SIDE),
  leaves: (): Weave => strewn([["++", ".-"], [".+", "+-"], ["--"]], 4, 0.3),
  needles: (): Weave => strewn([["+..", ".+."], [".-", "-."], ["--"], [".+", "+."]], 4, 0.55),
  stems: (): Weave => strewn([[".+", "+.", "-."], [".-", "-."], [".+", "+."]], 4, 0.16),
  gleams: (): Weave => strewn([["+++"], ["----", ".++."], ["--"]], 8, 0.6),
  grit: (): Weave => strewn([["++", "--"], ["+", "-"], ["--"]], 4, 0.2),
  gravel: (): Weave => strewn(PEBBLES, 4, 0.3),
  cracks,
  sprigs: (): Weave => strewn([[".+.", "+.+", ".-."], ["+.+", ".-."], [".+", "+.", "--"]], 4, 0.5),
};
export type WeaveName = keyof typeof WEAVERS;

const woven: Partial<Record<WeaveName, Weave>> = {};

export function weaveOf(name: WeaveName): Weave {
  return woven[name] ??= WEAVERS[name]();
}
