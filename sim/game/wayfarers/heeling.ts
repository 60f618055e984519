import { WALK_SPEED } from "../../action/hero.ts";
import { fitsAt, isWayClear } from "../../action/movement.ts";
import { findPath } from "../../action/paths.ts";
import { squareAt } from "../../action/terrain.ts";
import { footingOf } from "../../action/tools/transit.ts";
import { followPath, turnTowards } from "../../action/walking.ts";
import { AHEAD, distance, type Spot, TICKS_PER_SECOND, TILE } from "../../core/mod.ts";
import { Ground } from "../../land/mod.ts";
import type { HeroBody } from "../foreground.ts";
import { isInReach } from "../gazetteer.ts";
import type { LivingLand } from "../living_land.ts";
import type { Wilds } from "../wilds.ts";
import type { Figure } from "./figures.ts";

/** Just out of reach of the talk key, which would otherwise always be theirs. */
const HEEL = 2 * TILE;
const FILE_GAP = TILE;
const SLACK = TILE / 2;
const HURRYING_GAP = 2 * TILE;
const HURRYING_SPEED = WALK_SPEED + 10;
const FOOTSTEP = TILE / 2;
const SHORT_CUT_REACH = 8 * TILE;
const PATH_TILES = 250;
const FEAR_REACH = 7 * TILE;
const THINKING_TICKS = 10;
const OFF_SCREEN = { x: 17 * TILE, y: 12 * TILE };

/** One who has had no way to their leader for this long scrambles after them, seen or not. */
const PATIENCE_TICKS = 3 * TICKS_PER_SECOND;

export interface Follower {
  figure: Figure;
  leader: HeroBody;
  /** Their place in the file, from 0. */
  place: number;
  isAfraid: boolean;
  balkedTicks: number;
}

/** Somewhere behind or beside a hero, or failing that under their feet. */
export function spotBeside(leader: HeroBody, land: LivingLand): Spot {
  const from = footingOf(leader), { x, y } = AHEAD[leader.facing];
  const ways = [[-x, -y], [y, x], [-y, -x], [x, y]] as const;
  return ways.map(([dx, dy]) => ({ ...from, x: from.x + dx * TILE, y: from.y + dy * TILE }))
    .find((spot) =>
      fitsAt(spot, land.openGround) && land.terrain.groundAt(squareAt(spot)) !== Ground.doorway
    ) ?? from;
}

export function isThreatened(figure: Figure, wilds: Wilds): boolean {
  return wilds.creaturesNear(figure, FEAR_REACH).some(({ mood }) => mood === "hunting");
}

export function isLeftBehind({ figure, leader, balkedTicks }: Follower): boolean {
  return figure.space !== leader.space || !isInReach(figure, leader, OFF_SCREEN) ||
    balkedTicks > PATIENCE_TICKS;
}

/** One tick of walking in a leader's footsteps, which lead round whatever the leader went round. */
export function heel(follower: Follower, { land, time }: { land: LivingLand; time: number }): void {
  const { figure, leader, place } = follower, gap = HEEL + place * FILE_GAP;
  const apart = distance(figure, leader), isMoving = figure.act === "walk" || figure.act === "run";
  if ((time + figure.id) % THINKING_TICKS === 0) rethink(follower, land);
  const last = figure.path.at(-1);
  if (last && leader.transit === "none" && distance(last, leader) >= FOOTSTEP) {
    figure.path.push({ x: leader.x, y: leader.y });
  }
  const isNearEnough = follower.isAfraid || apart <= gap + (isMoving ? 0 : SLACK);
  if (isNearEnough || figure.path.length === 0) {
    follower.balkedTicks = isNearEnough ? 0 : follower.balkedTicks + 1;
    figure.act = follower.isAfraid ? "cower" : "idle";
    if (!follower.isAfraid) turnTowards(figure, leader);
    return;
  }
  const { x, y } = figure;
  // A footstep may be nearer than one tick's stride, and the rest of the stride goes to the next.
  let stride = apart > gap + HURRYING_GAP ? HURRYING_SPEED : WALK_SPEED;
  for (let next = figure.path[0]; next && stride > 1; next = figure.path[0]) {
    const step = Math.min(stride, Math.max(1, Math.ceil(distance(figure, next))));
    followPath(figure, step, land.openGround);
    stride -= step;
  }
  follower.balkedTicks = figure.x === x && figure.y === y ? follower.balkedTicks + 1 : 0;
  figure.act = "run";
}

function rethink({ figure, leader }: Follower, { openGround }: LivingLand): void {
  const aim = footingOf(leader);
  if (distance(figure, aim) <= SHORT_CUT_REACH && isWayClear(figure, aim, openGround)) {
    figure.path = [aim];
  } else if (figure.path.length === 0) {
    figure.path = findPath(figure, aim, { obstacles: openGround, mostTiles: PATH_TILES }) ?? [];
  }
}
