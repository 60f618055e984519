import {
  distance,
  facingTowards,
  isWithin,
  PIXEL,
  type Point,
  type Random,
  type Spot,
  stepTowards,
  TICKS_PER_SECOND,
  TILE,
} from "../core/mod.ts";
import { type Outcome, STAGGER_TICKS } from "./blows.ts";
import {
  type Defence,
  endure,
  freshVitals,
  NO_DEFENCE,
  takePosture,
  type Vitals,
} from "./fighter.ts";
import type { CreatureKind, Move } from "./kinds.ts";
import { isWayClear, moveBody } from "./movement.ts";
import { lungeSpeedOf } from "./moves.ts";
import { findPath } from "./paths.ts";
import type { Obstacles } from "./terrain.ts";
import { followPath, turnTowards, type Walker } from "./walking.ts";

export const CREATURE_ACTS = [
  "idle",
  "walk",
  "notice",
  "windUp",
  "attack",
  "recover",
  "hurt",
  "stagger",
  "dead",
] as const;
export type CreatureAct = typeof CREATURE_ACTS[number];

export interface Creature extends Walker, Vitals {
  defence: Defence;
  kind: CreatureKind;
  attack: Move;
  home: Spot;
  act: CreatureAct;
  actTick: number;
  /** The body that it hunts. */
  prey: number | null;
  /** Ticks until it next looks around and chooses where to go. */
  thinkTicks: number;
  /** Ticks until it dares to attack again. */
  waryTicks: number;
  /** Units a tick, in a leap or a knockback. */
  drift: Point;
}

export interface Surroundings {
  obstacles: Obstacles;
  random: Random;
  /** Those that may be hunted. */
  quarry: readonly (Spot & { id: number })[];
}

export const DYING_TICKS = 48;
const NOTICE_TICKS = 30;
const HURT_TICKS = 16;
const THINK_TICKS = 12;
const WARY_TICKS = { least: 25, most: 70 };
const REST_TICKS = { least: 60, most: 240 };
const ROAM_TILES = 3;
const LEASH_TILES = 20;
const PATH_TILES = 400;

/** A leap ends this far short, so that the creature lands at its prey and not on top of them. */
const LANDING_GAP = 8 * PIXEL;

/** A creature stops turning this long before it leaps, so that a sidestep can beat it. */
const AIM_LOCK_TICKS = 14;

export function wakeCreature(
  kind: CreatureKind,
  { attack, home }: Pick<Creature, "attack" | "home">,
): Creature {
  return {
    ...home,
    kind,
    attack,
    home,
    ...freshVitals({ health: kind.health, stamina: 0 }),
    defence: NO_DEFENCE,
    facing: "south",
    act: "idle",
    actTick: 0,
    path: [],
    prey: null,
    thinkTicks: 0,
    waryTicks: 0,
    drift: { x: 0, y: 0 },
  };
}

export function stepCreature(creature: Creature, around: Surroundings): void {
  const { attack, act } = creature;
  endure(creature, around.obstacles);
  const prey = around.quarry.find(({ id }) => id === creature.prey);
  if (act === "idle" || act === "walk") return roam(creature, prey, around);
  const tick = ++creature.actTick;
  switch (act) {
    case "notice":
      if (tick >= NOTICE_TICKS) begin(creature, "idle");
      return;
    case "windUp":
      if (prey && tick < attack.windUpTicks - AIM_LOCK_TICKS) aim(creature, prey);
      if (tick >= attack.windUpTicks) begin(creature, "attack");
      return;
    case "attack":
      moveBody(creature, creature.drift, around.obstacles);
      if (tick >= attack.activeTicks) begin(creature, "recover");
      return;
    case "recover":
      if (tick < attack.recoverTicks) return;
      creature.waryTicks = around.random.within(WARY_TICKS);
      return begin(creature, "idle");
    case "hurt":
    case "stagger":
      if (tick >= (act === "hurt" ? HURT_TICKS : STAGGER_TICKS)) begin(creature, "idle");
  }
}

/** Acts out an outcome that the creature has borne. */
export function hurtCreature(creature: Creature, { reaction }: Outcome, by: { id: number }): void {
  creature.prey = by.id;
  if (reaction === "none") return;
  begin(creature, reaction === "fall" ? "dead" : reaction === "flinch" ? "hurt" : "stagger");
}

/** Its blow has been parried. */
export function staggerCreature(creature: Creature): void {
  if (creature.act !== "dead") begin(creature, "stagger");
}

function begin(creature: Creature, act: CreatureAct): void {
  creature.act = act;
  creature.actTick = 0;
  const posture = act === "dead" ? "beyond" : act === "stagger" ? "reeling" : "open";
  const bracing = act === "attack" ? creature.attack.bracing : 0;
  takePosture(creature, posture, { defence: creature.defence, bracing });
  creature.path = [];
  creature.thinkTicks = 0;
}

function aim(creature: Creature, prey: Point): void {
  creature.facing = facingTowards(creature, prey);
  const { attack } = creature, gap = Math.max(0, distance(creature, prey) - LANDING_GAP);
  const speed = Math.min(lungeSpeedOf(attack), Math.round(gap / attack.activeTicks));
  creature.drift = stepTowards(creature, prey, speed);
}

function roam(creature: Creature, prey: Spot | undefined, around: Surroundings): void {
  if (creature.waryTicks > 0) creature.waryTicks--;
  if (--creature.thinkTicks <= 0) {
    creature.thinkTicks = THINK_TICKS;
    if (prey) hunt(creature, prey, around);
    else wander(creature, around);
    if (creature.act !== "idle" && creature.act !== "walk") return;
  }
  const running = creature.kind.tilesPerSecond * TILE / TICKS_PER_SECOND;
  const pace = prey && creature.waryTicks === 0 ? running : running / 2;
  creature.act = creature.path.length > 0 ? "walk" : "idle";
  followPath(creature, Math.round(pace), around.obstacles);
  if (prey && creature.act === "idle") turnTowards(creature, prey);
}

function hunt(creature: Creature, prey: Spot, { obstacles, random }: Surroundings): void {
  const isClear = isWayClear(creature, prey, obstacles);
  const { lungePixels, reachPixels } = creature.attack;
  const range = (lungePixels + reachPixels / 2) * PIXEL;
  if (!isWithin(creature.home, prey, LEASH_TILES * TILE)) {
    creature.prey = null;
  } else if (isClear && creature.waryTicks > 0) {
    // It circles at the edge of its leap, which gives the player a moment to breathe.
    if (creature.path.length > 0) return;
    const out = stepTowards(prey, creature, range), side = random.pick([-0.5, 0.5]);
    const x = Math.round(prey.x + out.x - out.y * side);
    creature.path = [{ x, y: Math.round(prey.y + out.y + out.x * side) }];
  } else if (isClear && distance(creature, prey) <= range) {
    begin(creature, "windUp");
    aim(creature, prey);
  } else {
    const path = isClear ? [prey] : findPath(creature, prey, { obstacles, mostTiles: PATH_TILES });
    if (!path) creature.prey = null;
    creature.path = (path?.length === 0 ? [prey] : path ?? []).map(({ x, y }) => ({ x, y }));
  }
}

function wander(creature: Creature, { obstacles, random, quarry }: Surroundings): void {
  const { home, kind } = creature;
  const search = { obstacles, mostTiles: PATH_TILES };
  const seen = quarry.find((body) =>
    isWithin(creature, body, kind.sightTiles * TILE) &&
    isWithin(home, body, LEASH_TILES * TILE) && findPath(creature, body, search)
  );
  creature.prey = seen?.id ?? null;
  if (seen) {
    begin(creature, "notice");
    creature.facing = facingTowards(creature, seen);
    creature.waryTicks = 0;
  } else if (creature.path.length === 0 && creature.waryTicks === 0) {
    const stray = (): number => random.between(-ROAM_TILES, ROAM_TILES) * TILE;
    creature.path = findPath(creature, { x: home.x + stray(), y: home.y + stray() }, search) ?? [];
    creature.waryTicks = random.within(REST_TICKS);
  }
}
