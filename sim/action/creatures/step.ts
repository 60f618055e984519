import { distance, type Point, TICKS_PER_SECOND } from "../../core/mod.ts";
import { bear, FLINCH_TICKS, type Outcome, STAGGER_TICKS } from "../blows.ts";
import { endure, MOST_POISE, noteImpact, type Posture, takePosture } from "../fighter.ts";
import type { Move } from "../kinds.ts";
import { moveBody } from "../movement.ts";
import { followPath, turnTowards } from "../walking.ts";
import { aim, isRush, windUp } from "./attacks.ts";
import {
  begin,
  type Creature,
  isAtLiberty,
  obstaclesOf,
  type Quarry,
  setMood,
  type Surroundings,
  type Tactics,
} from "./creature.ts";
import { crash } from "./families/charger.ts";
import { TACTICS } from "./families/mod.ts";
import { ACT_TICKS } from "./kinds.ts";
import { provoke, think } from "./moods.ts";
import { keepApart, standOff } from "./steering.ts";
import { looseVolley } from "./volleys.ts";

const THINK_TICKS = { calm: 20, roused: 10 };
const WARY_TICKS = { least: 25, most: 70 };

/** A creature stops turning this long before it strikes, so that a sidestep can beat it. */
export const AIM_LOCK_TICKS = 14;

/** Marked ground stays where it is for all but the start of the tell. */
const MARKING_TICKS = 4;

/** After this many flinches in a row, nothing stops its next attack. */
const TEMPER_FLINCHES = 3;

/** A blow is forgotten once this long has passed without another. */
const GRUDGE_TICKS = 10 * TICKS_PER_SECOND;

export function stepCreature(creature: Creature, around: Surroundings): void {
  const tactics = TACTICS[creature.kind.family], { prey, act } = creature;
  count(creature);
  if (prey && creature.mood === "hunting") standOff(creature, prey, around);
  const isOwnMaster = act !== "notice" && act !== "hurt" && act !== "stagger";
  if (tactics.drive && prey && creature.mood === "hunting" && isOwnMaster) {
    return tactics.drive(creature, prey, around);
  }
  if (isAtLiberty(creature)) roam(creature, tactics, around);
  else carryOn(creature, tactics, around);
  const isSlammed = endure(creature, creature.kind.isFlying ? around.air : around.walls);
  if (isSlammed && creature.act === "hurt") creature.actTick = 0;
  settlePosture(creature);
  tactics.settle?.(creature, around);
  tactics.stand?.(creature);
}

/** Bears what came of a blow, and acts it out. `by` is null where no hero is to blame. */
export function hurtCreature(
  creature: Creature,
  outcome: Outcome,
  { by, around }: { by: Quarry | null; around: Surroundings },
): void {
  bear(creature, outcome);
  if (creature.health <= 0) {
    setMood(creature, "gone");
    begin(creature, "dead");
  } else if (creature.mood !== "gone") {
    if (outcome.reaction === "stagger") begin(creature, "stagger");
    else if (outcome.reaction !== "none") {
      begin(creature, "hurt");
      creature.flinches++;
    } else if (creature.isConcealed && isAtLiberty(creature)) begin(creature, "emerge");
    const { provoked = provoke, struck } = TACTICS[creature.kind.family];
    if (by) provoked(creature, by, around);
    struck?.(creature);
  }
  creature.isConcealed = false;
  settlePosture(creature);
}

/** Its own blow has been parried. */
export function staggerCreature(creature: Creature): void {
  if (creature.mood === "gone" || creature.reign && creature.posture === "beyond") return;
  begin(creature, "stagger");
  creature.isConcealed = false;
  noteImpact(creature, "heavy");
  TACTICS[creature.kind.family].struck?.(creature);
  settlePosture(creature);
}

/** Whether nothing is left of it to be seen. */
export function hasVanished(creature: Creature): boolean {
  const { mood, act, actTick } = creature;
  return mood === "gone" && actTick >= (act === "dead" ? ticksOfAct(creature) : ACT_TICKS.blink);
}

function count(creature: Creature): void {
  creature.moodTicks++;
  creature.lostTicks++;
  if (creature.waryTicks > 0) creature.waryTicks--;
  if (creature.searchTicks > 0) creature.searchTicks--;
  if (creature.knackTicks > 0) creature.knackTicks--;
  if (++creature.unhurtTicks > GRUDGE_TICKS || creature.act === "attack") {
    creature.grievanceTicks = creature.flinches = 0;
  } else if (creature.grievanceTicks > 0) creature.grievanceTicks++;
}

function roam(creature: Creature, tactics: Tactics, around: Surroundings): void {
  if (--creature.thinkTicks <= 0) {
    if (tactics.think) tactics.think(creature, around);
    else think(creature, tactics, around);
    if (!isAtLiberty(creature)) return;
    creature.thinkTicks = creature.mood === "calm" ? THINK_TICKS.calm : THINK_TICKS.roused;
  }
  const { facing, prey } = creature, isWalking = creature.path.length > 0;
  if (creature.isConcealed) creature.act = "hidden";
  else if (isWalking || creature.act !== "graze") creature.act = isWalking ? "walk" : "idle";
  followPath(creature, creature.pace, obstaclesOf(creature, around));
  if (!prey || creature.mood !== "hunting") return;
  keepApart(creature, prey, around);
  if (tactics.holdsFacing) creature.facing = facing;
  else if (!isWalking) turnTowards(creature, prey);
}

function carryOn(creature: Creature, tactics: Tactics, around: Surroundings): void {
  const { act, moves: [move] } = creature, tick = ++creature.actTick;
  if (move) return carryOut(creature, move, { tactics, around });
  if (creature.mood === "gone" || tick < ticksOfAct(creature)) return;
  if (act === "burrow") creature.isConcealed = true;
  if (act === "stagger") creature.stamina = creature.kind.stamina;
  // A noise has set it a path, which it takes once it has had its look.
  const { path } = creature;
  begin(creature, creature.isConcealed ? "hidden" : "idle");
  if (act === "notice") creature.path = path;
}

function ticksOfAct({ act, kind }: Creature): number {
  const own = TACTICS[kind.family].actTicks?.[act];
  if (own) return own;
  if (act === "hurt") return FLINCH_TICKS;
  if (act === "stagger") return STAGGER_TICKS;
  return act in ACT_TICKS ? ACT_TICKS[act as keyof typeof ACT_TICKS] : 0;
}

function carryOut(
  creature: Creature,
  move: Move,
  { tactics, around }: { tactics: Tactics; around: Surroundings },
): void {
  const { act, actTick, prey } = creature;
  if (act === "windUp") {
    const lockTick = creature.isMarking ? MARKING_TICKS : move.windUpTicks - AIM_LOCK_TICKS;
    if (prey && actTick < lockTick) aim(creature, prey, tactics);
    if (actTick < move.windUpTicks) return;
    begin(creature, "attack");
    creature.isConcealed = false;
    looseVolley(creature, move, around);
  } else if (act === "attack") {
    const before: Point = { x: creature.x, y: creature.y };
    if (!creature.isMarking) moveBody(creature, creature.drift, obstaclesOf(creature, around));
    const isStopped = 2 * distance(before, creature) < distance({ x: 0, y: 0 }, creature.drift);
    if (tactics.rushes && isRush(move) && isStopped) crash(creature, around);
    else if (actTick < move.activeTicks) return;
    else if (creature.moves.length > 1) windUp(creature, creature.moves.slice(1));
    else begin(creature, "recover");
  } else if (actTick >= move.recoverTicks) {
    creature.waryTicks = tactics.restOf?.(creature, around) ?? around.random.within(WARY_TICKS);
    begin(creature, "idle");
  }
}

function settlePosture(creature: Creature): void {
  const { act, moves: [move], kind: { defence, family } } = creature;
  const { stand } = TACTICS[family];
  if (stand) return stand(creature);
  // Only death stops a blow that is already falling, or a blink.
  const isUnstoppable = act === "attack" || act === "blink" || creature.flinches >= TEMPER_FLINCHES;
  const bracing = isUnstoppable ? 2 * MOST_POISE : act === "windUp" ? move?.bracing : 0;
  takePosture(creature, postureOf(creature), { defence, bracing });
}

function postureOf(creature: Creature): Posture {
  const { act, mood, kind: { family } } = creature;
  if (mood === "gone" || creature.isConcealed && family === "burrower") return "beyond";
  if (act === "stagger") return "reeling";
  const isCovered = family === "shield_bearer" && mood === "hunting" &&
    (isAtLiberty(creature) || act === "notice");
  return isCovered ? "guard" : "open";
}
