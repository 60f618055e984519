import { AHEAD, isWithin, type Spot, TILE } from "../../core/mod.ts";
import type { HeroState } from "../hero_state.ts";
import { moveBody } from "../movement.ts";
import type { Prowess } from "../prowess.ts";
import type { Terrain } from "../terrain.ts";
import { canWalk, firmGroundOf, isInside } from "./ground.ts";
import { openingOf, squeezeOf } from "./walls.ts";
import {
  countAfter,
  type Cycle,
  FULL_DIN,
  NO_MARK,
  PULSE_BITS,
  ticksToSpan,
  UNWARPED,
  type Warp,
} from "./warp_state.ts";
import { heedGaze, payInBlood, paySlate } from "./wounds.ts";

/** The door that a hero came in by never loops, so they can always go back. */
export const RETREAT_REACH = 2.5 * TILE;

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
export function warpHero(hero: HeroState, prowess: Prowess, tick: Tick): void {
  const { warp } = prowess, take = warp?.take ?? 0;
  if (hero.take !== take) {
    paySlate(hero);
    Object.assign(hero, UNWARPED, { take });
  }
  if (!warp || hero.act === "fallen") return;
  const { slope, walls, loop, leap, recall, slate, gaze, bloodPercent } = warp;
  if (recall || slate || gaze || warp.beat || warp.blink || bloodPercent !== undefined) {
    hero.pulse = (hero.pulse + 1) % (1 << PULSE_BITS);
  }
  // A raised guard is a braced foot.
  if (slope && (slope.isSlick ? hero.act !== "guard" : hero.act === "walk")) {
    moveBody(hero, slope, firmGroundOf(tick.terrain));
  }
  if (walls) heedWalls(hero, walls, tick);
  if (loop) goRound(hero, loop, tick);
  if (leap && leap.count !== hero.leapt) {
    hero.leapt = leap.count;
    jump(hero, leap.to, tick.terrain);
  }
  if (recall) takeBack(hero, recall, tick.terrain);
  if (slate && hero.pulse % slate.periodTicks === 0) paySlate(hero);
  if (gaze) heedGaze(hero, gaze, prowess);
  if (bloodPercent !== undefined) payInBlood(hero, bloodPercent, prowess);
}

/** The one way that a warp moves a hero at a stroke. Says whether it did. */
function jump(hero: HeroState, to: Spot, terrain: Terrain): boolean {
  if (!canWalk(hero, to, terrain)) return false;
  Object.assign(hero, { x: to.x, y: to.y, jumps: countAfter(hero.jumps) });
  return true;
}

function isNoisy({ act, actTick }: HeroState): boolean {
  return actTick === 0 && (act === "attack" || act === "roll" || act === "use");
}

function heedWalls(
  hero: HeroState,
  { room, dinPerNoise, isSolid }: NonNullable<Warp["walls"]>,
  { before, terrain }: Tick,
): void {
  if (!isInside(room, before)) return void (hero.din = 0);
  if (isNoisy(hero)) hero.din = Math.min(FULL_DIN, hero.din + dinPerNoise);
  else if (hero.move === 0) hero.din = Math.max(0, hero.din - HUSH_PER_TICK);
  if (hero.din === 0 || !isSolid) return;
  moveBody(hero, squeezeOf(hero, openingOf(room, hero.din), SQUEEZE_SPEED), firmGroundOf(terrain));
}

function goRound(
  hero: HeroState,
  { room, back }: NonNullable<Warp["loop"]>,
  { before, terrain }: Tick,
): void {
  if (!isInside(room, before) || isInside(room, hero)) return;
  const ahead = AHEAD[hero.facing];
  const isBacking = (hero.x - before.x) * ahead.x + (hero.y - before.y) * ahead.y < 0;
  if (!isBacking && !isWithin(hero, back, RETREAT_REACH)) jump(hero, back, terrain);
}

function takeBack(hero: HeroState, cycle: Cycle, terrain: Terrain): void {
  const { space, x, y, health } = hero;
  if (ticksToSpan(hero.pulse, cycle) === 0) {
    Object.assign(hero, { markSpace: space, markX: x, markY: y, markHealth: health });
  }
  if (hero.pulse % cycle.periodTicks !== 0 || hero.markHealth === 0) return;
  const mark = { space: hero.markSpace, x: hero.markX, y: hero.markY };
  // A draught that was drunk meanwhile is not taken back.
  if (jump(hero, mark, terrain)) hero.health = Math.max(health, hero.markHealth);
  Object.assign(hero, NO_MARK);
}
