import type { Biome } from "../plan.ts";

/**
 * Seven rows of seven letters. A space is left to nature, `.` is kept open and `:` is trodden bare.
 * `#` is a pit. `b`, `r`, `T` and `"` are the biome's own bush, rock, tree and cover.
 * The rest are in `landmarks.ts`.
 */
export type SetPiece = readonly string[];

/** Pieces drawn side by side, parted by bars. */
function piecesIn(rows: readonly string[]): SetPiece[] {
  const parts = rows.map((row) => row.split("|"));
  return (parts[0] ?? []).map((_, n) => parts.map((row) => row[n] ?? ""));
}

const [elder = [], ring = [], cairn = [], spires = [], fairyRing = []] = piecesIn([
  " f.f.f | .I.I. |  ...  | ++... |  m.m  ",
  "f.....f|I.....I| .r.r. |.A+.++.| m...m ",
  "..++.f.|..:::..|..:::..|....A+.|m.....m",
  "f.E+...|..:I:..|..:C:..|..:::..|...I...",
  "..:::.f|..:::..|..:::..|++.x...|m.....m",
  "f.:::..|I.....I| .r.r. |A+...r.| m...m ",
  " .f..f | .I.I. |  ...  | ..... |  m.m  ",
]);

const [avenue = [], tor = [], deadGrove = [], camp = []] = piecesIn([
  " ..... | ..... | .D... | ..... ",
  ".I.:.I.|.++.++.|.....D.|.L+..s.",
  "...:...|.O+.O+.|D..x...|..:::..",
  ".I.:.I.|...C...|...I...|.s:::..",
  "...:...|.r.:++.|.x....D|..:::s.",
  ".I.:.I.|...:O+.|D......|...L+..",
  " ..... | ..... | ...m. | ..... ",
]);

/** A walk leads all round each, so that none bars a way. */
const [sinkhole = [], rift = []] = piecesIn([
  ".......|.......",
  "..###..|.##..r.",
  ".#####.|.###...",
  ".#####.|..###..",
  "..####.|...###.",
  ".I.##..|.D..##.",
  "....x..|..x....",
]);

/** What may open in a glade that no path finds, where the ground is hollow. */
export const HOLLOWS: Readonly<Partial<Record<Biome, readonly SetPiece[]>>> = {
  barrens: [sinkhole, rift],
  highland: [sinkhole, rift],
};

/** What a biome's paths lead to. One listed twice is twice as common. */
export const LANDMARKS: Readonly<Record<Biome, readonly SetPiece[]>> = {
  meadow: [elder, elder, ring, fairyRing],
  forest: [elder, elder, fairyRing, camp],
  taiga: [camp, fairyRing, tor, cairn],
  marsh: [deadGrove, deadGrove, fairyRing],
  highland: [cairn, cairn, tor, spires, sinkhole, rift],
  steppe: [avenue, avenue, cairn, ring],
  moor: [ring, ring, tor, avenue],
  tundra: [cairn, cairn, ring, avenue],
  barrens: [spires, spires, sinkhole, sinkhole, rift, deadGrove],
};

const [waymark = [], cramped = []] = piecesIn([
  "       |       ",
  "       |  ...  ",
  "  ...  | ..b.. ",
  "  .C.  | .b$b. ",
  "  ...  | ..b.. ",
  "       |  ...  ",
  "       |       ",
]);

/** Stands in for a landmark that has no room. */
export const WAYMARK: SetPiece = waymark;

/** Each has open ground all round it, so that whoever reaches the glade can reach the cache. */
export const SECRETS = {
  anywhere: piecesIn([
    " ..... | ..... | ..... | ..... | ..... | ..... ",
    '..rrr..|..bbb..|..I.I..|..++++.|.T.T.T.|.."""..',
    '.rr$rr.|.bbybb.|.IbbbI.|..O+O+.|..bbb..|.""y"".',
    '.r.".r.|.by$yb.|..b$b..|..r$.r.|.Tb$bT.|."y$y".',
    '.rrbrr.|.bbybb.|.IbbbI.|..rbbr.|..bbb..|.""y"".',
    '...b...|..bbb..|..I.I..| ..... |...m...|.."""..',
    " ..... | ..... | ..... |       | ..... | ..... ",
  ]),
  cramped,
  ledge: piecesIn([
    "       |       ",
    "  ...  |  ...  ",
    " ..C.. | .rrr. ",
    " .b$b. | .r$r. ",
    " ..b.. | ..b.. ",
    "  ...  |  ...  ",
    "       |       ",
  ]),
};
