import { armsOn } from "../../content/art/heraldry.ts";
import { GOLD, LEAF, PLASTER, WOOD } from "../../content/art/palette.ts";
import type { Drawing } from "../../content/art/scenery/drawing.ts";
import { AZURE, CRIMSON, FLAME } from "../../content/art/scenery/ramps.ts";
import {
  BLUE_POSY,
  FEAST_BASKET,
  POSY,
  STONE_SHRINE,
  WOODEN_SHRINE,
} from "../../content/art/scenery/shrines.ts";
import type { StandardView } from "../../sim/game/standards/messages.ts";
import { addPart } from "./scenery/parts.ts";
import { sketchOf } from "./scenery/props/painter.ts";
import { Sketch, type Sprite } from "./sprite.ts";

export type ShrineLook = Pick<Extract<StandardView, { is: "shrine" }>, "banner" | "style" | "mood">;

export const SHRINE_FRAMES = 4;

/** The row, below the centre of its socket, that a shrine stands on. */
const FOOT = 1;
const NICHE = { width: 11, height: 11 };
const NICHE_TOP = FOOT - 19;
const BUNTING = [CRIMSON, GOLD, AZURE, PLASTER];
const BLOOMS = [CRIMSON[3], PLASTER[4], GOLD[3]];
/** From the middle to each staff that holds the bunting, in pixels. */
const BUNTING_REACH = 25;

function place(sketch: Sketch, drawing: Drawing, [x, foot]: readonly [number, number]): void {
  sketch.stamp(sketchOf(drawing, { foot }).outline(), (u, v) => [u + x, v]);
}

function addCandle(sketch: Sketch, [x, foot]: readonly [number, number], frame: number): void {
  const lean = frame % 2, height = frame % SHRINE_FRAMES === 3 ? 2 : 3;
  addPart(sketch, (candle) => {
    candle.fill([x, foot - 2, 2, 3], (u) => PLASTER[u ? 2 : 4]);
    candle.fill([x, foot - 4, 2, 2], (u, v) => FLAME[v === 1 && u === lean ? 3 : 2]);
    candle.set(x + lean, foot - 2 - height, FLAME[3]);
  }, WOOD[0]);
}

/** A string of little flags, from the shrine's peak down to a staff on one side. */
function addBunting(sketch: Sketch, side: 1 | -1, frame: number): void {
  const xOf = (out: number): number => side * out - 1;
  const yOf = (out: number): number => {
    const share = out / BUNTING_REACH;
    return Math.round(-31 + 3 * share + 16 * share * (1 - share));
  };
  addPart(sketch, (part) => {
    part.fill([xOf(BUNTING_REACH), -30, 1, 33], (_, v) => v < 2 ? GOLD[3] : WOOD[3]);
    [7, 13, 19].forEach((out, n) => {
      const cloth = BUNTING[(n + (side > 0 ? 3 : 0)) % BUNTING.length] ?? GOLD;
      const sway = (frame + n) % SHRINE_FRAMES === 0 ? 1 : 0;
      for (let v = 0; v < 6; v++) {
        const width = 5 - 2 * (v >> 1), left = xOf(out + 1) - (width >> 1) + (v > 3 ? sway : 0);
        part.fill([left, yOf(out + 1) + v, width, 1], (u) => cloth[u === 4 ? 2 : 3]);
      }
    });
  }, WOOD[0]);
  for (let out = 1; out < BUNTING_REACH; out++) sketch.set(xOf(out), yOf(out) - 1, WOOD[0]);
}

/** Leaves and flowers, wound up both posts and along the eaves. */
function addGarland(sketch: Sketch): void {
  const twine = (u: number, v: number): number =>
    (u + 2 * v) % 5 === 0 ? BLOOMS[(u + v) % BLOOMS.length] ?? 0 : LEAF[(u + v) % 2 ? 2 : 3];
  addPart(sketch, (part) => {
    part.fill([-9, NICHE_TOP - 3, 17, 2], twine);
    for (const x of [-10, 7]) part.fill([x, NICHE_TOP - 2, 2, 11], twine);
  }, LEAF[0]);
}

/** Its origin is the centre of its socket. */
export function paintShrine({ banner, style, mood }: ShrineLook, frame: number): Sprite {
  const sketch = new Sketch();
  if (mood === "festive") { for (const side of [-1, 1] as const) addBunting(sketch, side, frame); }
  const house = sketchOf(style === "west" ? STONE_SHRINE : WOODEN_SHRINE, { foot: FOOT });
  house.fill([-6, NICHE_TOP, NICHE.width, NICHE.height], armsOn(banner, NICHE));
  sketch.stamp(house.outline(), (x, y) => [x, y]);
  if (mood === "plain") return sketch.bake();
  if (mood === "festive") {
    addGarland(sketch);
    for (const x of [-19, 19]) place(sketch, FEAST_BASKET, [x, 6]);
  }
  place(sketch, POSY, [-10, 7]);
  place(sketch, BLUE_POSY, [10, 7]);
  ([[-5, 5], [-1, 7], [3, 5]] as const).forEach((foot, n) => addCandle(sketch, foot, frame + n));
  return sketch.bake();
}
