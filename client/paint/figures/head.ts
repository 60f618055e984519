import hairText from "../../../content/art/figures/hair.txt" with { type: "text" };
import hatsText from "../../../content/art/figures/hats.txt" with { type: "text" };
import headsText from "../../../content/art/figures/heads.txt" with { type: "text" };
import type { Look } from "../../../sim/folk/look.ts";
import { type Grid, readerOf } from "./layers.ts";
import { assembled, cutOf } from "./outfits.ts";
import { chosen, readGrids } from "./roles.ts";
import type { View } from "./views.ts";

const HEADS = readGrids(headsText, { name: "heads", of: "person" });
const HAIR = readGrids(hairText, { name: "hair", of: "person" });
const HATS = readGrids(hatsText, { name: "hats", of: "person" });

const HAIR_SHAPES = [
  "tousled",
  "cropped",
  "bobbed",
  "long",
  "ponytail",
  "braids",
  "curls",
  "topknot",
];
const BEARDS = [null, "moustache", "beard"];
const BRIM_ROW = -16;
const HAT_HALF_WIDTH = 7;

export type Expression = "shut" | "wince";

/** Women and children hold a beard only to pass it on. */
export function beardOf(look: Look): string | null {
  const beard = chosen(BEARDS, look.beard, "beard");
  return look.sex === "male" && look.build !== "child" ? beard : null;
}

/** The hat, and the hair that shows from under it. */
export function crownOf(look: Look, view: View): { hair: Grid; hat: Grid } {
  const hair = HAIR.get(`${chosen(HAIR_SHAPES, look.hair, "hair")}.${view}`);
  const hat = assembled(cutOf(look)[2], (name) => HATS.get(`${name}.${view}`));
  const coversTop = hat.some(({ y }) => y < BRIM_ROW - 2);
  if (!coversTop) return { hair, hat };
  const covered = readerOf(hat);
  const loose = hair.filter(({ x, y }) => y >= BRIM_ROW && Math.abs(x + 0.5) < HAT_HALF_WIDTH);
  // Without this shadow a straw hat would run into fair hair.
  return {
    hair: loose.map((cell) => covered(cell.x, cell.y - 1) ? { ...cell, letter: "g" } : cell),
    hat,
  };
}

/** Darkens the skin just below whatever hangs over it. */
export function shadedBy(cover: Grid, skin: Grid): Grid {
  const covered = readerOf(cover);
  return skin.map((cell) =>
    cell.letter === "S" && covered(cell.x, cell.y - 1) ? { ...cell, letter: "s" } : cell
  );
}

export function headOf(look: Look, view: View, expression?: Expression): Grid {
  const { hair, hat } = crownOf(look, view);
  const skin = shadedBy(hair.concat(hat), HEADS.get(`head.${view}`));
  if (view === "back") return skin.concat(hair, hat);
  const beard = beardOf(look);
  const eyes = HEADS.get(`${expression ?? look.sex}.${view}`);
  return skin.concat(eyes, beard ? HEADS.get(`${beard}.${view}`) : [], hair, hat);
}
