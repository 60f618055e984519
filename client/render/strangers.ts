import { INK, PLASTER, STONE } from "../../content/art/palette.ts";
import type { CreatureArt } from "../../sim/action/kinds.ts";
import { type Bulk, loadCreature } from "../paint/figures/mod.ts";
import { Sketch } from "../paint/sprite.ts";
import { Latecomer } from "./latecomer.ts";
import type { Likeness } from "./studio.ts";

export const STRANGER_BULK: Bulk = { height: 15, shadowWidth: 14, shadowHeight: 6 };

/** A dark shape with eyes, which can be seen and fought while a creature's own art is on its way. */
export const STRANGER: Likeness = {
  name: "stranger",
  paint: () =>
    new Sketch().fill([-7, -14, 14, 14], (u, v) => {
      if (Math.hypot(u - 6.5, Math.min(0, v - 7)) > 7) return undefined;
      return (u === 4 || u === 9) && (v === 6 || v === 7) ? PLASTER[4] : STONE[0];
    }).outline(INK).bake(),
};

export const BOSS_PAINTER = new Latecomer(() => import("../paint/figures/boss.ts"));

const creatures = new Map<CreatureArt, Latecomer<true>>();

/** Whether a creature's art has yet to arrive. Asking sends for it. */
export function isStranger(art: CreatureArt): boolean {
  if (!creatures.has(art)) {
    creatures.set(
      art,
      new Latecomer(() => loadCreature(art).then(() => true)),
    );
  }
  return !creatures.get(art)?.get();
}
