import { AHEAD, isWithin, type Spot, TILE } from "../../core/mod.ts";
import type { HeroState } from "../hero_state.ts";
import { moveBody } from "../movement.ts";
import type { Terrain } from "../terrain.ts";
import { canWalk, firmGroundOf, isInside } from "./ground.ts";
import { openingOf, squeezeOf } from "./walls.ts";
import { FULL_DIN, NO_MARK, UNWARPED, type Warp } from "./warp_state.ts";

/** The door that a hero came in by never loops, so they can always go back. */
const RETREAT_REACH = 2.5 * TILE;

/** Silence opens the walls fully in about five seconds. */
const HUSH_PER_TICK = 3;

/** Faster than any roll, so that none gets through. */
const SQUEEZE_SPEED = TILE / 2;

interface Tick {
  /** Where the hero stood before it. */
  before: Spot;
  terrain: Terrain;
}

/** What the weird makes of a tick that a hero has just taken. Both sides call this. */
export function warpHero(hero: HeroState, warp: Warp | null | undefined, tick: Tick): void {
  if (!warp || hero.act === "fallen") {
    if (hero.din + hero.recallTicks > 0) Object.assign(hero, UNWARPED);
    return;
  }
  // A raised guard is a braced foot.
  if (warp.slope && hero.act !== "guard") moveBody(hero, warp.slope, firmGroundOf(tick.terrain));
  if (warp.walls) heedWalls(hero, warp.walls, tick);
  else hero.din = 0;
  if (warp.loop) loop(hero, warp.loop, tick);
  if (warp.recall) recall(hero, warp.recall, tick.terrain);
  else Object.assign(hero, NO_MARK, { recallTicks: 0 });
}

function isNoisy({ act, actTick }: HeroState): boolean {
  return actTick === 0 && (act === "attack" || act === "roll" || act === "use");
}

function heedWalls(
  hero: HeroState,
  { room, dinPerNoise }: NonNullable<Warp["walls"]>,
  { before, terrain }: Tick,
): void {
  if (!isInside(room, before)) return void (hero.din = 0);
  if (isNoisy(hero)) hero.din = Math.min(FULL_DIN, hero.din + dinPerNoise);
  else if (hero.move === 0) hero.din = Math.max(0, hero.din - HUSH_PER_TICK);
  if (hero.din === 0) return;
  moveBody(hero, squeezeOf(hero, openingOf(room, hero.din), SQUEEZE_SPEED), firmGroundOf(terrain));
}

function loop(
  hero: HeroState,
  { room, back }: NonNullable<Warp["loop"]>,
  { before, terrain }: Tick,
): void {
  if (!isInside(room, before) || isInside(room, hero)) return;
  const ahead = AHEAD[hero.facing];
  const isBacking = (hero.x - before.x) * ahead.x + (hero.y - before.y) * ahead.y < 0;
  if (isBacking || isWithin(hero, back, RETREAT_REACH) || !canWalk(before, back, terrain)) return;
  hero.x = back.x;
  hero.y = back.y;
}

function recall(
  hero: HeroState,
  { periodTicks, spanTicks }: NonNullable<Warp["recall"]>,
  terrain: Terrain,
): void {
  const { space, x, y, health } = hero;
  if (++hero.recallTicks === periodTicks - spanTicks) {
    Object.assign(hero, { markSpace: space, markX: x, markY: y, markHealth: health });
  }
  if (hero.recallTicks < periodTicks) return;
  const mark = { space: hero.markSpace, x: hero.markX, y: hero.markY };
  if (hero.markHealth > 0 && canWalk(hero, mark, terrain)) {
    // A draught that was drunk meanwhile is not taken back.
    Object.assign(hero, mark, { health: Math.max(health, hero.markHealth) });
  }
  Object.assign(hero, NO_MARK, { recallTicks: 0 });
}
