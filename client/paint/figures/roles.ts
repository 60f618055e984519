import {
  CLOTHS,
  EYES,
  GREY_HAIR,
  HAIR_COLOURS,
  MATERIALS,
  SKINS,
  TRIMS,
} from "../../../content/art/figures/colours.ts";
import { INK, type Ramp } from "../../../content/art/palette.ts";
import type { Look } from "../../../sim/folk/look.ts";
import { Sketch, type Sprite } from "../sprite.ts";
import { GridFile } from "./grids.ts";
import { type Grid, INK_LETTER } from "./layers.ts";

/** The colour that each letter of a grid stands for. */
export type Key = Readonly<Record<string, number>>;

const BLUSH = 0xf06c70;
const HOSE = 0x6c6478;
/** Short of all, so that an elder keeps a hint of the colour that their kin have. */
const ELDER_GREYNESS = 0.8;

export function keyOf(letters: string, ramp: Ramp): Key {
  return Object.fromEntries(ramp.map((colour, step) => [letters.charAt(step), colour]));
}

function blend(from: number, to: number, share: number): number {
  const channel = (shift: number): number =>
    Math.round(((from >> shift) & 255) * (1 - share) + ((to >> shift) & 255) * share) << shift;
  return channel(16) | channel(8) | channel(0);
}

function greyed(hair: Ramp): Ramp {
  const step = (at: 0 | 1 | 2 | 3 | 4): number => blend(hair[at], GREY_HAIR[at], ELDER_GREYNESS);
  return [step(0), step(1), step(2), step(3), step(4)];
}

export const MATERIAL_KEY: Key = Object.assign(
  { [INK_LETTER]: INK },
  ...MATERIALS.map(([letters, ramp]) => keyOf(letters, ramp)),
);

/** The choice that a look's index names. */
export function chosen<T>(choices: readonly T[], index: number, part: string): T {
  const choice = choices[index];
  if (choice === undefined) {
    throw new RangeError(`${part} must be from 0 to ${choices.length - 1}, not ${index}`);
  }
  return choice;
}

function coatKey(coat: Ramp): Key {
  return { ...MATERIAL_KEY, ...keyOf("12345", coat) };
}

export function personKey(look: Look): Key {
  const skin = chosen(SKINS, look.skin, "skin");
  const hair = chosen(HAIR_COLOURS, look.hairColour, "hairColour");
  const cloth = chosen(CLOTHS, look.cloth, "cloth");
  return {
    ...coatKey(chosen(TRIMS, look.cloth, "cloth")),
    ...keyOf(" rsSL", skin),
    ...keyOf("jghHJ", look.build === "elder" ? greyed(hair) : hair),
    ...keyOf("xdcCD", cloth),
    e: chosen(EYES, look.hairColour, "hairColour"),
    i: blend(skin[3], BLUSH, 0.4),
    l: HOSE,
    w: blend(HOSE, INK, 0.4),
  };
}

const MATERIAL_LETTERS = Object.keys(MATERIAL_KEY).join("");

/** The letters that each kind of file may use. */
const LETTERS = {
  thing: MATERIAL_LETTERS,
  person: `${MATERIAL_LETTERS}12345rsSLjghHJxdcCDeilw`,
};

export function readGrids(
  text: string,
  { name, of }: { name: string; of: keyof typeof LETTERS },
): GridFile {
  return new GridFile(text, { file: `content/art/figures/${name}.txt`, letters: LETTERS[of] });
}

export function sketchOf(grid: Grid, key: Key): Sketch {
  const sketch = new Sketch();
  for (const { x, y, letter } of grid) sketch.set(x, y, key[letter] ?? INK);
  return sketch;
}

export function bakeOutlined(grid: Grid, key: Key): Sprite {
  return sketchOf(grid, key).outline().bake();
}
