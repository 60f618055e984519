import {
  clamp,
  distance,
  type Facing,
  facingTowards,
  PIXEL,
  type Point,
  type Spot,
  stepTowards,
  TILE,
} from "../../core/mod.ts";
import type { Move } from "../kinds.ts";
import { isWayClear } from "../movement.ts";
import { type Blow, blowOf, covers, lungeSpeedOf, sweepOf } from "../moves.ts";
import { begin, type Creature, obstaclesOf, type Quarry, type Surroundings } from "./creature.ts";
import { type Attack, type CreatureDoing, MOST_AIM_PIXELS } from "./kinds.ts";
import { hasLine } from "./senses.ts";
import { hasTurn } from "./turns.ts";

/** A leap ends this far short, so that the creature lands at its prey and not on top of them. */
const LANDING_GAP = 10 * PIXEL;

/** A lunge this long is a rush, which needs a run-up, as a missile needs room. */
const RUSH_PIXELS = 72;
const RUN_UP = 2 * TILE;

/** A shot or a rush is begun only well within its range, so that one step back does not beat it. */
const SURE_RANGE = 0.8;
const MARKING_RANGE = 7 * TILE;

/** A hand weapon cannot reach a body that flies higher than this. */
export const REACH_LIFT_PIXELS = 14;

/** The chance, each time that it thinks, that it makes a long attack and does not close in. */
const LONG_ATTACK_CHANCE = 0.4;

const POINT: Readonly<Point> = { x: PIXEL, y: PIXEL };

/** One active tick of a creature's attack. */
export function blowOfCreature(
  body: Spot & CreatureDoing & { id: number; facing: Facing },
  move: Move,
): Blow {
  return blowOf(body.isMarking ? { ...body, ...targetOf(body) } : body, move);
}

export function isOutOfReach({ lift }: Pick<CreatureDoing, "lift">, move: Move): boolean {
  return lift > REACH_LIFT_PIXELS && move.missile === null;
}

export function targetOf({ x, y, aimX, aimY }: Point & CreatureDoing): Point {
  return { x: x + aimX * PIXEL, y: y + aimY * PIXEL };
}

export function isRush({ lungePixels }: Move): boolean {
  return lungePixels >= RUSH_PIXELS;
}

export function isRanged({ moves: [move], manner }: Attack): boolean {
  return manner === "marked" || move.missile !== null;
}

/** Begins one of its attacks, if it is its turn and one would land. Says whether it did. */
export function tryAttack(
  creature: Creature,
  prey: Quarry,
  { around, among = (attack) => attack.manner !== "sprung" }: {
    around: Surroundings;
    among?: (attack: Attack) => boolean;
  },
): boolean {
  if (!hasTurn(creature, prey, around)) return false;
  const known = creature.kind.attacks.filter(among);
  const apt = known.filter((attack) => wouldLand(creature, prey, { attack, around }));
  if (apt.length === 0) return false;
  // Or whichever reaches furthest would be the only one ever seen.
  if (apt.length < known.length && !around.random.chance(LONG_ATTACK_CHANCE)) return false;
  const byHand = apt.filter((attack) => !isRanged(attack));
  const isCramped = byHand.length > 0 && distance(creature, prey) < RUN_UP;
  const { moves, manner } = around.random.pick(isCramped ? byHand : apt);
  creature.isMarking = manner === "marked";
  windUp(creature, moves);
  aim(creature, prey, { rushes: false, holdsFacing: false });
  return true;
}

export function windUp(creature: Creature, moves: readonly Move[]): void {
  begin(creature, "windUp");
  creature.moves = moves;
  creature.move = moves[0]?.tag ?? 0;
}

export function aim(
  creature: Creature,
  prey: Point,
  { rushes = false, holdsFacing = false }: { rushes?: boolean; holdsFacing?: boolean },
): void {
  const [move] = creature.moves;
  if (!move) return;
  if (!holdsFacing) creature.facing = facingTowards(creature, prey);
  const isWhole = rushes && isRush(move);
  creature.drift = isWhole
    ? stepTowards(creature, prey, lungeSpeedOf(move))
    : leapOf(creature, prey, move);
  if (!isWhole && !creature.isMarking && !move.missile) return;
  const reach = isWhole ? move.lungePixels : distance(creature, prey) / PIXEL;
  const { x, y } = stepTowards(creature, prey, clamp(reach, 1, MOST_AIM_PIXELS));
  creature.aimX = x;
  creature.aimY = y;
}

function leapOf(from: Point, to: Point, move: Move): Point {
  const gap = Math.max(0, distance(from, to) - LANDING_GAP);
  return stepTowards(from, to, Math.min(lungeSpeedOf(move), Math.round(gap / move.activeTicks)));
}

export function wouldLand(
  creature: Creature,
  prey: Quarry,
  { attack, around }: { attack: Attack; around: Surroundings },
): boolean {
  const [move] = attack.moves, apart = distance(creature, prey);
  if (isRanged(attack)) {
    const range = move.missile ? move.missile.rangeTiles * TILE * SURE_RANGE : MARKING_RANGE;
    return apart <= range && hasLine(creature, prey, around.walls);
  }
  if (isRush(move) && (apart < RUN_UP || apart > move.lungePixels * PIXEL * SURE_RANGE)) {
    return false;
  }
  const leap = leapOf(creature, prey, move), { space } = creature;
  const x = creature.x + leap.x * move.activeTicks, y = creature.y + leap.y * move.activeTicks;
  const landing = { space, x, y, facing: facingTowards(creature, prey) };
  return covers(sweepOf(landing, move), prey, POINT) &&
    hasLine(creature, prey, around.walls) &&
    isWayClear(creature, landing, obstaclesOf(creature, around));
}
