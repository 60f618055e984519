import {
  GOLD,
  INK,
  PLASTER,
  RED_TILE,
  STONE,
  VERDIGRIS,
  WOOD,
} from "../../../content/art/palette.ts";
import type { SiteMark } from "../../../sim/game/legends/messages.ts";
import type { SiteKind } from "../../../sim/land/mod.ts";
import { Sketch, type Sprite } from "../../paint/sprite.ts";

const KEY = {
  w: PLASTER[4],
  r: RED_TILE[2],
  g: GOLD[3],
  G: GOLD[4],
  b: WOOD[3],
  B: WOOD[1],
  t: VERDIGRIS[4],
  s: STONE[4],
  k: INK,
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

/** The door of one that the player has cleared is lit. */
function siteMarks(...rows: string[]): Record<"dark" | "lit", Sprite> {
  return { dark: mark(...rows), lit: mark(...rows.map((row) => row.replaceAll("k", "g"))) };
}

const SITE_MARKS: Record<SiteKind, ReturnType<typeof siteMarks>> = {
  dungeon: siteMarks(".....", ".sss.", "sskss", "skkks", "skkks"),
  fortress: siteMarks("s.s.s", "sssss", "sssss", "sskss", "sskss"),
  temple: siteMarks("..s..", ".sss.", "sssss", "sksks", "sksks"),
};

export function markOfSite({ kind, how }: Pick<SiteMark, "kind" | "how">): Sprite {
  return SITE_MARKS[kind][how === "cleared" ? "lit" : "dark"];
}
