import type { Point, Spot } from "../core/mod.ts";
import { type Fighter, freshVitals } from "./fighter.ts";
import { NO_TOOLS, type ToolState } from "./tools/tool_state.ts";
import { UNWARPED, type WarpState } from "./weird/warp_state.ts";

export const HERO_ACTS = [
  "idle",
  "walk",
  "attack",
  "roll",
  "use",
  "charge",
  "guard",
  "hurt",
  "stagger",
  "fallen",
] as const;
export type HeroAct = typeof HERO_ACTS[number];

export const WISHES = ["none", "attack", "roll", "guard", "item"] as const;
export type Wish = typeof WISHES[number];

/** The keys that a player holds during one tick. `x` and `y` count only by their sign. */
export interface Keys {
  x: number;
  y: number;
  attack: boolean;
  roll: boolean;
  guard: boolean;
  item: boolean;
}

export const NO_KEYS: Readonly<Keys> = {
  x: 0,
  y: 0,
  attack: false,
  roll: false,
  guard: false,
  item: false,
};

/** What others need in order to draw a hero. */
export interface HeroDoing {
  act: HeroAct;
  /** Stays 0 while idle or walking, so that a snapshot has nothing to say. */
  actTick: number;
  /** The tag of the move under way or being charged, and otherwise 0. */
  move: number;
  /** Walking slowly, behind a guard or with a charge. */
  isStepping: boolean;
  /** The charge is full. */
  isCharged: boolean;
  /** The attack under way was made without the stamina for it, and is feeble. */
  isWinded: boolean;
}

/** All that a hero's next tick depends on. The client predicts it, and the server corrects it. */
export interface HeroState extends Fighter, HeroDoing, ToolState, WarpState {
  /** Ticks until stamina starts to come back. */
  breathTicks: number;
  /** Counts down from a press that found too little stamina, for the screen to show. */
  gaspTicks: number;
  /** Ticks for which a hero who was hurt cannot be hurt again. */
  mercyTicks: number;
  /** The body whose blow was last met, and the ticks until that blow is surely over. */
  metFrom: number;
  metTicks: number;
  /** Counts down from the raising of a guard. Until it has, a guard raised anew does not parry. */
  parryTicks: number;
  /** The place in the combo that an attack would take, for as long as `linkTicks` last. */
  link: number;
  linkTicks: number;
  /** A press that waits for the present move to end. */
  wish: Wish;
  wishTicks: number;
  heldAttack: boolean;
  heldRoll: boolean;
  heldGuard: boolean;
  heldItem: boolean;
  /** Which of the eight ways a roll, a shot or a throw goes. */
  aimX: number;
  aimY: number;
}

/** How long a fallen hero lies before they wake. It is also the most that `actTick` counts to. */
export const FALLEN_TICKS = 180;

export function restingHero(
  { space, x, y }: Spot,
  measures: { health: number; stamina: number },
): HeroState {
  return {
    space,
    x,
    y,
    ...freshVitals(measures),
    ...NO_TOOLS,
    ...UNWARPED,
    facing: "south",
    act: "idle",
    actTick: 0,
    move: 0,
    isStepping: false,
    isCharged: false,
    isWinded: false,
    breathTicks: 0,
    gaspTicks: 0,
    mercyTicks: 0,
    metFrom: 0,
    metTicks: 0,
    parryTicks: 0,
    link: 0,
    linkTicks: 0,
    wish: "none",
    wishTicks: 0,
    heldAttack: false,
    heldRoll: false,
    heldGuard: false,
    heldItem: false,
    aimX: 0,
    aimY: 1,
  };
}

export function isFree({ act }: Pick<HeroState, "act">): boolean {
  return act === "idle" || act === "walk";
}

export function aimOf({ aimX, aimY }: HeroState): Point {
  return { x: aimX, y: aimY };
}

export function beginAct(hero: HeroState, act: HeroAct, move = 0): void {
  hero.act = act;
  hero.actTick = 0;
  hero.move = move;
  hero.isStepping = hero.isCharged = hero.isWinded = false;
}
