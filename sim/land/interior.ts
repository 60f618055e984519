import { Random, scramble, type Tile } from "../core/mod.ts";
import { type Area, tilesIn } from "./area.ts";
import { Patch } from "./patch.ts";
import type { Building, BuildingKind } from "./plan.ts";
import { Ground, partsOf, Prop, PROP_RULES } from "./tiles.ts";

/** The north wall shows its face, so it is two tiles thick. */
const NORTH_WALL = 2;

/** A letter marks the south-west tile of a prop. The rest of a wide one is drawn as `-`. */
const LEGEND: Readonly<Record<string, readonly Prop[]>> = {
  B: [Prop.bed],
  T: [Prop.table],
  s: [Prop.stool],
  H: [Prop.hearth],
  S: [Prop.shelf],
  c: [Prop.chest],
  A: [Prop.altar],
  P: [Prop.pew],
  C: [Prop.counter],
  F: [Prop.forge],
  i: [Prop.candles],
  a: [Prop.anvil],
  t: [Prop.trough],
  l: [Prop.logs],
  k: [Prop.choppingBlock],
  g: [Prop.sacks],
  b: [Prop.barrel],
  p: [Prop.pot],
  "?": [Prop.pot, Prop.pot, Prop.barrel, Prop.crate, Prop.sacks, Prop.none],
};

/** Floors inside their walls. `=` is rug, `1` the bedside and `2` the hearthside. */
const FLOORS: Readonly<Record<BuildingKind, readonly (readonly string[])[]>> = {
  house: [
    ["-c-.H-.S-", "B1B..2...", "...===.s.", "...===.T-", "?..===..s", "p?......p"],
    ["S-?H-l-c-", "....2.B1B", ".s.......", "sT-===...", "...===..?", "pp.....?p"],
    ["-.-iS-.H-.?", "B1B.....2.p", "c..=====...", "...=====sT-", "?..=====.s.", "pp.......?b"],
  ],
  lodge: [["ll.H-.-c-", "l...2.B1B", "...===...", "k..===.s.", "l......T-", "lp.....?p"]],
  smithy: [
    ["bF-t.S-.-c-", "..2.....B1B", ".a.........", "....===..s.", "?...===..T-", "?bp......?p"],
  ],
  farm: [
    ["-c-.-.H-.S-", "B1B.B..2..g", "....===...g", ".s..===....", "sT-.===..?g", "pp......?gg"],
  ],
  inn: [[
    "bbS-.H-.-.-c-",
    ".2......B.B1B",
    "C--..........",
    ".....===..s..",
    ".s...===.sT-s",
    "sT-s.===.....",
    "p.........?bp",
  ]],
  chapel: [[
    "c.i.A--.i.-",
    "...2===..1B",
    "....===....",
    ".P--===P--.",
    "....===....",
    ".P--===P--.",
    "p...===...p",
  ]],
};

export interface Interior {
  /** The whole room from 0, 0, walls included. */
  patch: Patch;
  /** In the south wall. The tile north of it is open. */
  doorway: Tile;
  bedside: Tile;
  hearthside: Tile;
}

/** The room inside a building: one of its kind's floors, perhaps mirrored, with its own clutter. */
export function furnish({ kind, variant }: Building): Interior {
  const random = new Random(scramble(variant)), rows = random.pick(FLOORS[kind]);
  const floor: Area = { x: 1, y: NORTH_WALL, width: rows[0]?.length ?? 0, height: rows.length };
  const width = floor.width + 2, height = floor.height + NORTH_WALL + 1;
  const patch = new Patch({ x: 0, y: 0, width, height }), isMirrored = random.chance(0.5);
  const doorway: Tile = [width >> 1, height - 1];
  const interior = { patch, doorway, bedside: doorway, hearthside: doorway };
  patch.ground.fill(Ground.wall);
  patch.ground[patch.indexOf(...doorway)] = Ground.doorway;
  for (const [column, y] of tilesIn(floor)) {
    const letter = rows[y - floor.y]?.[column - floor.x] ?? ".";
    const x = isMirrored ? width - 1 - column : column;
    patch.ground[patch.indexOf(x, y)] = letter === "=" ? Ground.rug : Ground.floor;
    if (letter === "1") interior.bedside = [x, y];
    if (letter === "2") interior.hearthside = [x, y];
    const choices = LEGEND[letter];
    if (choices === undefined) continue;
    const prop = random.pick(choices), [span] = PROP_RULES[prop].span ?? [1];
    for (const [u, v, part] of partsOf(prop, [isMirrored ? x - span + 1 : x, y])) {
      patch.prop[patch.indexOf(u, v)] = part;
    }
  }
  return interior;
}
