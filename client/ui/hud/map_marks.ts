import { GOLD, PLASTER, RED_TILE, VERDIGRIS, WOOD } from "../../../content/art/palette.ts";
import { Sketch, type Sprite } from "../../paint/sprite.ts";

const KEY = {
  w: PLASTER[4],
  r: RED_TILE[2],
  g: GOLD[3],
  G: GOLD[4],
  b: WOOD[3],
  B: WOOD[1],
  t: VERDIGRIS[4],
};

function mark(...rows: string[]): Sprite {
  return new Sketch().grid(rows, { x: -2, y: -2, key: KEY }).outline().bake();
}

/** Each has its own shape, so that none is told from another by colour alone. */
export const MAP_MARKS = {
  hero: mark(".www.", "wrrrw", "wrrrw", "wrrrw", ".www."),
  mate: mark(".www.", ".www.", "ttttt", ".ttt.", ".t.t."),
  home: mark("..r..", ".rrr.", "rrrrr", "wwBww", "wwBww"),
  aim: mark("..G..", ".GGg.", "GGggg", ".ggg.", "..g.."),
  purse: mark(".bbb.", "..B..", ".bbb.", "bbgbb", "bbbbb"),
};
export type MapMark = keyof typeof MAP_MARKS;
