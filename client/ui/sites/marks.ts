import { GOLD, LEAF, PLASTER, RED_TILE, STONE, WOOD } from "../../../content/art/palette.ts";
import type { KEY_METALS } from "../../../sim/game/sites/keys.ts";
import type { ChartMarkKind } from "../../../sim/game/sites/messages.ts";
import { Sketch, type Sprite } from "../../paint/sprite.ts";
import { MAP_MARKS } from "../hud/map_marks.ts";

const KEY = { w: PLASTER[4], s: STONE[3], r: RED_TILE[2], g: GOLD[3], b: WOOD[3], k: WOOD[0] };

const METALS: Record<typeof KEY_METALS[number], number> = {
  iron: STONE[2],
  brass: GOLD[2],
  copper: RED_TILE[3],
  silver: STONE[4],
  green: LEAF[3],
  bone: PLASTER[2],
};

function mark(rows: string, metal: number = KEY.g): Sprite {
  const key = { ...KEY, m: metal };
  return new Sketch().grid(rows.split(" "), { x: -2, y: -2, key }).outline().bake();
}

const LOCK = ".mmm. .m.m. mmmmm mmkmm mmmmm";
const LOCKS = Object.values(METALS).map((metal) => mark(LOCK, metal));
const KEYS = Object.values(METALS).map((metal) => mark("mmm...... m.mmmmmmm mmm...m.m", metal));
const GREAT_KEY = mark(".g.g....... ggggg...... grrgggggggg ggggg...g.g ........g.g");

/** Each has its own shape, so that none is told from another by colour alone. */
export const CHART_MARKS: Record<ChartMarkKind, { sprite: Sprite; meaning: string }> = {
  lock: { sprite: mark(LOCK, METALS.iron), meaning: "Lock" },
  great_lock: { sprite: mark("g.g.g ggggg grkrg ggkgg ggggg"), meaning: "Great lock" },
  gate: { sprite: mark("sssss s.s.s sssss s.s.s s.s.s"), meaning: "Shut" },
  crack: { sprite: mark("...w. ..w.. .www. ..w.. .w..."), meaning: "Crack" },
  gap: { sprite: mark("...s. ...s. s..s. s..s. .ss.."), meaning: "Gap" },
  stairs_up: { sprite: mark("..w.. .www. wwwww ..w.. ..w.."), meaning: "Up" },
  stairs_down: { sprite: mark("..w.. ..w.. wwwww .www. ..w.."), meaning: "Down" },
  way_out: { sprite: mark(".www. wkkkw wkkkw wkkkw wkkkw"), meaning: "Way out" },
  chest: { sprite: mark(".bbb. bbbbb ggkgg bbbbb"), meaning: "Chest" },
  lever: { sprite: mark("...rr ...rr ..s.. .s... sssss"), meaning: "Lever" },
  boss: { sprite: mark(".www. wrwrw wwwww .w.w. .www."), meaning: "Master" },
  purse: { sprite: MAP_MARKS.purse, meaning: "Purse" },
};

export function spriteOfMark({ kind, key }: { kind: ChartMarkKind; key?: number }): Sprite {
  return LOCKS[key ?? -1] ?? CHART_MARKS[kind].sprite;
}

export function spriteOfKey(key: number | null): Sprite {
  return KEYS[key ?? -1] ?? GREAT_KEY;
}
