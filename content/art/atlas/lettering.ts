import type { Geography } from "../../../sim/game/geography.ts";
import { GOLD, INK } from "../palette.ts";
import { PAPER } from "./colours.ts";
import { type Name, placeLabels } from "./labels.ts";
import type { Sheet } from "./sheet.ts";

/** Capitals five pixels high, each as its rows from the top. */
const LETTERS: Readonly<Record<string, string>> = {
  A: ".#. #.# ### #.# #.#",
  B: "##. #.# ##. #.# ##.",
  C: ".## #.. #.. #.. .##",
  D: "##. #.# #.# #.# ##.",
  E: "### #.. ##. #.. ###",
  F: "### #.. ##. #.. #..",
  G: ".##. #... #.## #..# .##.",
  H: "#.# #.# ### #.# #.#",
  I: "# # # # #",
  J: "..# ..# ..# #.# .#.",
  K: "#..# #.#. ##.. #.#. #..#",
  L: "#.. #.. #.. #.. ###",
  M: "#...# ##.## #.#.# #...# #...#",
  N: "#..# ##.# #.## #..# #..#",
  O: ".##. #..# #..# #..# .##.",
  P: "##. #.# ##. #.. #..",
  Q: ".##. #..# #..# #.#. .#.#",
  R: "##. #.# ##. #.# #.#",
  S: ".## #.. .#. ..# ##.",
  T: "### .#. .#. .#. .#.",
  U: "#..# #..# #..# #..# .##.",
  V: "#.# #.# #.# #.# .#.",
  W: "#...# #...# #.#.# #.#.# .#.#.",
  X: "#.# #.# .#. #.# #.#",
  Y: "#.# #.# .#. .#. .#.",
  Z: "### ..# .#. #.. ###",
  "'": "# # . . .",
  "-": ".. .. ## .. ..",
};
const SPACE = ".. .. .. .. ..";
const LETTER_PIXELS = 5;

const INKS: Partial<Record<Name["kind"], number>> = {
  capital: GOLD[3],
  ruin: 0xb0b6b4,
};

/** The rows of a whole name. A letter loses its accents, and one that the font lacks is a space. */
function rowsOf({ text, kind }: Name): string[] {
  const letters = [...text.normalize("NFD").replace(/\p{M}/gu, "").toUpperCase()]
    .map((letter) => (LETTERS[letter] ?? SPACE).split(" "));
  return Array.from(
    { length: LETTER_PIXELS },
    (_, row) => letters.map((rows) => rows[row]).join(kind === "region" ? ".." : "."),
  );
}

/** Writes the names into the picture itself, for where there is no page to lay them over it. */
export function paintNames(sheet: Sheet, geography: Geography, year: number): void {
  const measure = (name: Name): { width: number; height: number } => (
    { width: (rowsOf(name)[0]?.length ?? 0) + 4, height: LETTER_PIXELS + 4 }
  );
  const labels = placeLabels({ ...geography, remains: [], sites: [] }, {
    scale: sheet.view.scale,
    year,
    measure,
  });
  for (const label of labels) {
    const dots = rowsOf(label).flatMap((row, v) =>
      [...row].flatMap((dot, u) => dot === "#" ? [[label.x + 2 + u, label.y + 2 + v] as const] : [])
    );
    const [halo, ink] = label.kind === "region" ? [PAPER, 0x384468] : [INK, INKS[label.kind]];
    const strength = label.kind === "region" ? 0.45 : 0.8;
    for (const [x, y] of dots) {
      for (let n = 0; n < 9; n++) {
        sheet.tint(x + n % 3 - 1, y + Math.floor(n / 3) - 1, halo, strength);
      }
    }
    for (const [x, y] of dots) sheet.tint(x, y, ink ?? PAPER);
  }
}
