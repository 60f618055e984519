import { AHEAD, distance, facingTowards, PIXEL, type Point, TILE } from "../../../core/mod.ts";
import { frontalityOf } from "../../blows.ts";
import { type Fighter, freshVitals, takePosture } from "../../fighter.ts";
import { moveOf, stepHero } from "../../hero.ts";
import { beginAct, isFree, type Keys, NO_KEYS, restingHero } from "../../hero_state.ts";
import type { Move } from "../../kinds.ts";
import { covers, phaseOf, sweepOf } from "../../moves.ts";
import { BREATH_TICKS } from "../../wishes.ts";
import {
  begin,
  type Creature,
  type Quarry,
  type Surroundings,
  type Swordplay,
  type Tactics,
} from "../creature.ts";
import type { CreatureAct, Schooling } from "../kinds.ts";
import { keepsHunting } from "../moods.ts";
import { hasLine } from "../senses.ts";
import { makeFor } from "../steering.ts";
import { hasTurn } from "../turns.ts";

/** It answers what it saw a quarter of a second ago, as a person would. */
const REACTION_TICKS = 15;
const THINK_TICKS = 10;

/** Swings that come no further apart than this are a rhythm, which it can read. */
const RHYTHM_TICKS = 45;

/** It parries this long after a swing began, when a sword's next is about to land. */
const PARRY_BEAT_TICKS = 19;

/** It stops turning this long before its stance ends. */
const COMMITTING_TICKS = 12;
const STANCE_POISE = 70;

const SPENT_TICKS = 46;
const WARY_TICKS = { least: 30, most: 75 };

/** Within this it keeps its guard up, and while it is wary it stays beyond `MEASURE`. */
const GUARDED_REACH = 3 * TILE;
const MEASURE = 2 * TILE;
const STEERING_SLACK = 2 * PIXEL;
const POINT: Readonly<Point> = { x: 0, y: 0 };

const SHARED = [
  "x",
  "y",
  "facing",
  ...Object.keys(freshVitals({ health: 0, stamina: 0 })),
] as (keyof Fighter)[];

interface Bout {
  creature: Creature;
  prey: Quarry;
  play: Swordplay;
  schooling: Schooling;
  around: Surroundings;
}

/**
 * It has a hero's body, and fights by pressing a hero's keys. Its blows are as quick as a hero's, so
 * it takes a stance before each string of them, and stands spent after it.
 */
export const DUELLIST: Tactics = {
  fight: (creature, prey, around) => makeFor(creature, prey, { gait: "run", around }),
  drive(creature, prey, around): void {
    const { schooling } = creature.kind;
    if (!schooling) return;
    const play = creature.swordplay ??= {
      hero: restingHero(creature, creature.kind),
      blowsLeft: 0,
      spentTicks: 0,
      swingsSeen: 0,
      sinceSwingTicks: 0,
    };
    const bout = { creature, prey, play, schooling, around };
    share(creature, play.hero);
    watch(bout);
    const keys = keysOf(bout), { hero } = play;
    if (creature.mood !== "hunting") return begin(creature, "idle");
    const { ground: obstacles, walls } = around;
    stepHero(hero, keys, { prowess: schooling.prowess, obstacles, walls });
    share(hero, creature);
    show(bout);
  },
  struck({ swordplay: play, act, impact }): void {
    if (!play) return;
    if (impact === "blocked") play.hero.breathTicks = BREATH_TICKS;
    if (act !== "hurt" && act !== "stagger") return;
    beginAct(play.hero, "idle");
    play.blowsLeft = play.spentTicks = play.hero.link = 0;
  },
};

function share(from: Fighter, to: Fighter): void {
  for (const key of SHARED) (to as Record<keyof Fighter, unknown>)[key] = from[key];
}

function watch({ prey, play }: Bout): void {
  if (++play.sinceSwingTicks > RHYTHM_TICKS) play.swingsSeen = 0;
  const isNew = prey.act === "attack" && prey.actTick < play.sinceSwingTicks - 1 &&
    prey.actTick < REACTION_TICKS && play.sinceSwingTicks > REACTION_TICKS;
  if (!isNew) return;
  play.swingsSeen++;
  play.sinceSwingTicks = prey.actTick;
}

function keysOf(bout: Bout): Keys {
  const { creature, play } = bout;
  if (creature.act === "stance") return holdStance(bout);
  if (play.hero.act === "attack") {
    // A press is remembered only for a moment, so it drums on the key until the next blow begins.
    return { ...NO_KEYS, attack: play.blowsLeft > 0 && !play.hero.heldAttack };
  }
  return play.spentTicks > 0 || play.hero.act === "roll" ? NO_KEYS : fence(bout);
}

function holdStance({ creature, prey, play, schooling }: Bout): Keys {
  const left = schooling.stanceTicks - ++creature.actTick;
  if (left > COMMITTING_TICKS) play.hero.facing = facingTowards(creature, prey);
  return { ...NO_KEYS, attack: left <= 0 };
}

/** Between strings: it guards, measures its distance, and looks for its moment. */
function fence(bout: Bout): Keys {
  const { creature, prey, play, schooling: { prowess }, around } = bout, { hero } = play;
  const apart = distance(creature, prey), facing = facingTowards(creature, prey);
  const [opener] = prowess.weapon.combo;
  const isReady = hasTurn(creature, prey, around) && hero.stamina >= opener.stamina;
  if (--creature.thinkTicks <= 0) {
    creature.thinkTicks = THINK_TICKS;
    if (!keepsHunting(creature, prey, around)) return NO_KEYS;
    DUELLIST.fight(creature, prey, around);
  }
  const isOpen = apart < GUARDED_REACH && hasLine(creature, prey, around.ground);
  const isRead = play.swingsSeen > 0 && play.sinceSwingTicks === REACTION_TICKS + 1 && isOpen;
  if (isRead && !prowess.defence.guard.isShield && hero.stamina > prowess.roll.stamina * 2) {
    return { ...NO_KEYS, ...headingOf(prey, creature), roll: true };
  }
  // A guard that is dropped and raised anew is a parry, timed for the next swing of the rhythm.
  const toParry = play.swingsSeen > 1 && isOpen ? PARRY_BEAT_TICKS - play.sinceSwingTicks : NaN;
  if (toParry === 1) return NO_KEYS;
  if (isReady && isOpen && toParry !== 0 && reaches(creature, prey, opener)) {
    return takeStance(bout);
  }
  if (!isOpen) return { ...NO_KEYS, ...alongPath(creature) };
  if (hero.act !== "guard") {
    // Any other guard is raised as by a key that was never let go, or it would parry by luck.
    hero.heldGuard = toParry !== 0;
    hero.facing = facing;
    return { ...NO_KEYS, guard: true };
  }
  if (frontalityOf(prey, creature) < 1 / 2 && creature.thinkTicks === THINK_TICKS) return NO_KEYS;
  const way = isReady ? headingOf(creature, prey) : apart < MEASURE && headingOf(prey, creature);
  return { ...NO_KEYS, ...way, guard: true };
}

function reaches(creature: Creature, prey: Quarry, move: Move): boolean {
  const facing = facingTowards(creature, prey), ahead = AHEAD[facing];
  const lunge = move.lungePixels * PIXEL / 2, { space, x, y } = creature;
  const landing = { space, facing, x: x + ahead.x * lunge, y: y + ahead.y * lunge };
  return covers(sweepOf(landing, move), prey, POINT) ||
    covers(sweepOf({ space, facing, x, y }, move), prey, POINT);
}

function takeStance({ creature, prey, play, schooling, around }: Bout): Keys {
  const { combo } = schooling.prowess.weapon;
  begin(creature, "stance");
  creature.move = combo[0].tag;
  play.hero.facing = facingTowards(creature, prey);
  play.hero.link = 0;
  play.blowsLeft = around.random.between(Math.min(2, combo.length), combo.length);
  return NO_KEYS;
}

function alongPath(creature: Creature): Point {
  const [next] = creature.path;
  if (!next) return POINT;
  if (distance(creature, next) < 2 * STEERING_SLACK) creature.path.shift();
  return headingOf(creature, next);
}

function headingOf(from: Point, to: Point): Point {
  const way = (gap: number): number => Math.abs(gap) > STEERING_SLACK ? Math.sign(gap) : 0;
  return { x: way(to.x - from.x), y: way(to.y - from.y) };
}

/** Tells what the hero's body is doing in a creature's terms. */
function show(bout: Bout): void {
  const { creature, play, schooling: { prowess }, around } = bout, { hero } = play;
  const move = hero.act === "attack" ? moveOf(hero, prowess) : null;
  if (!move && creature.act === "stance") {
    const bracing = STANCE_POISE;
    return takePosture(creature, "open", { defence: prowess.defence, bracing });
  }
  if (move) {
    if (hero.actTick === 0) play.blowsLeft--;
    const next = prowess.weapon.combo.find(({ id }) => id === move.next);
    if (!next || hero.stamina < next.stamina) play.blowsLeft = 0;
    const phase = phaseOf(move, hero.actTick);
    // It is never shown as open to a blow while another of its own is on the way.
    const coming = phase === "windUp" ? move : phase === "recover" && play.blowsLeft > 0 && next;
    showAct(creature, coming ? "windUp" : phase === "active" ? "attack" : "recover");
    creature.move = (coming || move).tag;
    creature.moves = [coming || move];
    play.spentTicks = SPENT_TICKS;
  } else if (play.spentTicks > 0) {
    showAct(creature, "recover");
    play.swingsSeen = 0;
    if (--play.spentTicks === 0) creature.waryTicks = around.random.within(WARY_TICKS);
  } else {
    creature.move = hero.move;
    creature.moves = [];
    showAct(creature, isFree(hero) || hero.act === "roll" ? hero.act as CreatureAct : "guard");
    if (hero.act !== "roll") creature.actTick = 0;
  }
}

function showAct(creature: Creature, act: CreatureAct): void {
  creature.actTick = creature.act === act ? creature.actTick + 1 : 0;
  creature.act = act;
}
