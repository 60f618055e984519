import {
  type Facing,
  type Point,
  type Random,
  type Spot,
  TICKS_PER_SECOND,
  TILE,
} from "../../core/mod.ts";
import { type Fighter, freshVitals } from "../fighter.ts";
import type { HeroAct, HeroState } from "../hero_state.ts";
import type { Move } from "../kinds.ts";
import type { Obstacles } from "../terrain.ts";
import type { Walker } from "../walking.ts";
import type { Attack, CreatureAct, CreatureDoing, CreatureKind } from "./kinds.ts";

/** What a creature can tell of a hero, or of a rival creature, by looking and listening. */
export interface Quarry extends Spot {
  id: number;
  facing: Facing;
  act: HeroAct | CreatureAct;
  actTick: number;
  /** Their lantern is burning. */
  isLit?: boolean;
}

/** `gone` has left the land for good, and only waits to be cleared away. */
export type Mood = "calm" | "hunting" | "fleeing" | "homing" | "gone";

/** A duellist's body, as `stepHero` knows it, and what it means to do with it. */
export interface Swordplay {
  hero: HeroState;
  /** The blows of the present string that have yet to begin. */
  blowsLeft: number;
  /** Ticks for which it stands open after a string. */
  spentTicks: number;
  /** The swings that it has seen one after another, and the ticks since the last began. */
  swingsSeen: number;
  sinceSwingTicks: number;
}

/** What a boss has in mind, from its waking until the fight is over. */
export interface Reign {
  /** The attacks that it has yet to make before it makes any again, the next one last. */
  deck: Attack[];
  /** Ticks for which it has been ready to attack, and has not. */
  thwartedTicks: number;
  /** Ticks for which nothing can make it reel, and a broken guard stays down. */
  steadyTicks: number;
  /** Those who have struck it, and are still there. */
  assailants: Quarry[];
  /** The last to strike it from where it may not go, and the ticks for which it bears the grudge. */
  sniper: Quarry | null;
  grudgeTicks: number;
  helpers: Creature[];
  /** Ticks until it calls helpers again. It counts only while it has none. */
  recallTicks: number;
  /** The way that its shield is held, and the ticks until it can come round. */
  shieldFacing: Facing;
  turningTicks: number;
}

export interface Creature extends Fighter, Walker, CreatureDoing {
  kind: CreatureKind;
  home: Spot;
  /** Its kind's health, unless it is a boss that faces a crowd. */
  maxHealth: number;
  mood: Mood;
  moodTicks: number;
  /** The heroes near enough to matter, whom it may hunt. Whoever steps it keeps this up. */
  quarry: readonly Quarry[];
  /** Whom it hunts, or runs from. */
  prey: Quarry | null;
  /** What it runs from. */
  dread: Point;
  /** The move under way, and then those that it leads to. */
  moves: readonly Move[];
  /** Units a tick: along its path, and in a leap. */
  pace: number;
  drift: Point;
  /** Ticks until it next looks around and chooses what to do. */
  thinkTicks: number;
  /** Ticks until it dares to attack again or, when calm, cares to stroll. */
  waryTicks: number;
  /** Ticks until it may look for a path again. */
  searchTicks: number;
  /** Ticks since it last sensed its prey, and the searches in a row that have found no way. */
  lostTicks: number;
  bafflements: number;
  /** Ticks since the first blow that it has not answered, and since the last blow. */
  grievanceTicks: number;
  unhurtTicks: number;
  /** The flinches since it last attacked. */
  flinches: number;
  hasFled: boolean;
  /** Underground, or in its disguise. */
  isConcealed: boolean;
  /** Ticks until it can next do what its family is known for: blink, dig or turn its shield. */
  knackTicks: number;
  /** The way round its prey that it likes to go. */
  hand: 1 | -1;
  swordplay: Swordplay | null;
  reign: Reign | null;
  /** The boss that called it. */
  master: Creature | null;
  /** While it is falling into water or a pit, where it was thrown from. */
  bank: Spot | null;
}

/** The land, as it bears on those who walk, fly, look or are thrown. */
export interface Footing {
  ground: Obstacles;
  air: Obstacles;
  /** What stops sight, missiles and a body that is thrown. */
  walls: Obstacles;
}

export interface Surroundings extends Footing {
  random: Random;
  isNight: boolean;
  /** The searches for a path that this tick can still afford. */
  searchesLeft: number;
  /** Whether a creature has no business there. */
  isBarred(creature: Creature, spot: Spot): boolean;
  creaturesNear(spot: Spot, units: number): readonly Creature[];
  /** Those who have lately hunted a hero. See `huntersOf`. */
  frays: WeakMap<Quarry, Creature[]>;
  loose(creature: Creature, shot: { move: Move; at: Point }): void;
  /** Puts it somewhere else, without its passing between. */
  whisk(creature: Creature, to: Spot): void;
  /** Wakes a boss's helper. Null if the lore no longer has that kind. */
  call(kind: string, whose: { at: Spot; master: Creature }): Creature | null;
}

/** A family's way of fighting. */
export interface Tactics {
  /** Chooses what to do about its prey, a few times a second. */
  fight(creature: Creature, prey: Quarry, around: Surroundings): void;
  /** Takes the place of all its moods. */
  think?(creature: Creature, around: Surroundings): void;
  /** Takes the place of the usual answer to a hero's blow, which may be to flee. */
  provoked?(creature: Creature, by: Quarry, around: Surroundings): void;
  /** Takes the place of the usual posture and poise. */
  stand?(creature: Creature): void;
  /** The ticks from the end of one attack until it dares another. */
  restOf?(creature: Creature, around: Surroundings): number;
  /** The acts that it takes its own time over. */
  actTicks?: Partial<Record<CreatureAct, number>>;
  /** Takes the place of strolling and looking out, while it is calm. */
  lurk?(creature: Creature, around: Surroundings): void;
  /** Runs after every tick. */
  settle?(creature: Creature, around: Surroundings): void;
  /** Takes the place of the usual tick, for as long as it hunts and is not reeling. */
  drive?(creature: Creature, prey: Quarry, around: Surroundings): void;
  /** A blow has reached it. */
  struck?(creature: Creature): void;
  /** Its lunges run their whole length, and do not end at its prey. */
  rushes?: boolean;
  /** It turns in its own time, and not to wherever it walks or aims. */
  holdsFacing?: boolean;
}

export function wakeCreature(kind: CreatureKind, home: Spot, random: Random): Creature {
  const isConcealed = kind.family === "ambusher" || kind.family === "burrower";
  return {
    space: home.space,
    x: home.x,
    y: home.y,
    ...freshVitals(kind),
    posture: kind.family === "burrower" ? "beyond" : "open",
    poise: kind.defence.poise,
    facing: "south",
    act: isConcealed ? "hidden" : "idle",
    actTick: 0,
    move: 0,
    lift: 0,
    aimX: 0,
    aimY: 0,
    isMarking: false,
    kind,
    home,
    mood: "calm",
    moodTicks: 0,
    quarry: [],
    prey: null,
    dread: home,
    moves: [],
    path: [],
    pace: 0,
    drift: { x: 0, y: 0 },
    thinkTicks: 0,
    waryTicks: random.between(TICKS_PER_SECOND, 3 * TICKS_PER_SECOND),
    searchTicks: 0,
    lostTicks: 0,
    bafflements: 0,
    grievanceTicks: 0,
    unhurtTicks: 0,
    flinches: 0,
    hasFled: false,
    isConcealed,
    knackTicks: 0,
    hand: random.chance(1 / 2) ? 1 : -1,
    swordplay: null,
    reign: null,
    master: null,
    phase: 0,
    maxHealth: kind.health,
    transit: "none",
    bank: null,
  };
}

export function begin(creature: Creature, act: CreatureAct): void {
  creature.act = act;
  creature.actTick = creature.thinkTicks = 0;
  creature.path = [];
  if (act === "windUp" || act === "attack" || act === "recover") return;
  creature.moves = [];
  creature.move = creature.aimX = creature.aimY = 0;
  creature.isMarking = false;
}

export function setMood(creature: Creature, mood: Mood): void {
  creature.mood = mood;
  creature.moodTicks =
    creature.lostTicks =
    creature.bafflements =
    creature.searchTicks =
      0;
  creature.path = [];
  if (mood !== "hunting" && mood !== "fleeing") creature.prey = null;
}

/** Whether it is between acts, and so can think and walk. */
export function isAtLiberty({ act }: Pick<Creature, "act">): boolean {
  return act === "idle" || act === "walk" || act === "graze" || act === "hidden";
}

/** Units a tick. */
export function runningPaceOf({ kind }: Creature): number {
  return kind.tilesPerSecond * TILE / TICKS_PER_SECOND;
}

export function obstaclesOf({ kind }: Creature, { air, ground }: Footing): Obstacles {
  return kind.isFlying ? air : ground;
}
