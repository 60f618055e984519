import { distance, type Point, type Spot, stepTowards, TILE } from "../../core/mod.ts";
import { aimOf, type HeroState } from "../hero_state.ts";
import type { Move, Moveset } from "../kinds.ts";
import type { Terrain } from "../terrain.ts";
import { isShotClear } from "./flight.ts";

/** The cosine of 20 degrees, so that few bearings lie beyond the help of all eight aims. */
const ASSIST_COVER = 0.94;

/** Of what a full draw adds to a hurried one, the share that a draw just short of full has. */
const NEARLY_DRAWN = 0.6;

export function aheadOf(hero: HeroState, tiles: number): Point {
  const { x, y } = stepTowards({ x: 0, y: 0 }, aimOf(hero), tiles * TILE);
  return { x: hero.x + x, y: hero.y + y };
}

/** What a hero shoots at: the foe in the clear who lies best along their aim, or else the aim. */
export function targetOf(
  hero: HeroState,
  { foes, rangeTiles, terrain }: { foes: readonly Spot[]; rangeTiles: number; terrain: Terrain },
): Point {
  const range = rangeTiles * TILE, ahead = aheadOf(hero, rangeTiles);
  let best = { target: ahead, miss: Infinity };
  for (const foe of foes) {
    const apart = distance(hero, foe);
    const along = ((foe.x - hero.x) * (ahead.x - hero.x) + (foe.y - hero.y) * (ahead.y - hero.y)) /
      range;
    if (apart === 0 || apart > range || along < apart * ASSIST_COVER) continue;
    // A near foe a little off the line comes before a far one that is on it.
    const miss = Math.sqrt(Math.max(0, apart * apart - along * along)) + apart / 4;
    if (miss < best.miss && isShotClear(hero, foe, terrain)) best = { target: foe, miss };
  }
  return best.target;
}

/** A shot that was let go after so many ticks of drawing, short of the full draw. */
export function partlyDrawn<T extends Move>(
  shot: T,
  { weapon: { charged, chargeTicks }, ticks }: { weapon: Moveset; ticks: number },
): T {
  if (!charged || charged.damage <= shot.damage) return shot;
  const share = Math.min(1, ticks / chargeTicks) * NEARLY_DRAWN;
  return { ...shot, damage: Math.round(shot.damage + (charged.damage - shot.damage) * share) };
}
