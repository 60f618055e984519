import {
  distance,
  facingTowards,
  isWithin,
  type Point,
  type Spot,
  TICKS_PER_SECOND,
  TILE,
} from "../../core/mod.ts";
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
import { TIERS } from "./kinds.ts";
import { hasLine, senses } from "./senses.ts";
import { hasWayTo, makeFor, maySearch, retreat, stepTo } from "./steering.ts";
import { joinFray } from "./turns.ts";

const ROAM_TILES = 3;
const REST_TICKS = { least: 90, most: 360 };
const CALL_REACH = 9 * TILE;

/** It takes up a hunt only this near to home, and gives one up this far from it. */
const TERRITORY = 14 * TILE;
const LEASH = 22 * TILE;
const CLOSE_QUARTERS = 3 * TILE;

/** One that has run for a while and is still this near has nowhere to go. */
const PEN_REACH = 5 * TILE;

const FORGETTING_TICKS = 6 * TICKS_PER_SECOND;
const MOST_BAFFLEMENTS = 3;

/** One that is still being struck after this long, and has not struck back, runs. */
const PATIENCE_TICKS = 4 * TICKS_PER_SECOND;

/** One that can neither strike back nor get away for this long leaves the land. */
const DESPAIR_TICKS = 8 * TICKS_PER_SECOND;
const SMARTING_TICKS = 3 * TICKS_PER_SECOND;

const FLIGHT_TICKS = { least: 2 * TICKS_PER_SECOND, most: 6 * TICKS_PER_SECOND };

/** Further than an arrow flies. */
const SAFE_DISTANCE = 14 * TILE;

/** At home, it gets back this share of its health each time that it thinks. */
const MENDING = 0.02;

/** Looks around, and chooses what to do next. */
export function think(creature: Creature, tactics: Tactics, around: Surroundings): void {
  switch (creature.mood) {
    case "calm":
      mend(creature);
      if (tactics.lurk) tactics.lurk(creature, around);
      else if (!lookOut(creature, around)) stroll(creature, around);
      return;
    case "hunting":
      if (creature.prey && keepsHunting(creature, creature.prey, around)) {
        tactics.fight(creature, creature.prey, around);
      }
      return;
    case "fleeing":
      return runAway(creature, around);
    case "homing":
      return goHome(creature, around);
  }
}

/** Takes up the hunt, and calls those of its kind who are near. */
export function rouse(creature: Creature, prey: Quarry, around: Surroundings): void {
  hunt(creature, prey, around);
  for (const other of around.creaturesNear(creature, CALL_REACH)) {
    const isAtEase = other.mood === "calm" && !other.isConcealed && isAtLiberty(other);
    if (!isAtEase || other.kind.family !== creature.kind.family) continue;
    if (!mayHunt(other, prey)) continue;
    hunt(other, prey, around);
    startle(other, prey);
  }
}

/** It has been struck by a hero. */
export function provoke(creature: Creature, by: Quarry, around: Surroundings): void {
  const { kind, health, mood } = creature;
  creature.grievanceTicks ||= 1;
  creature.unhurtTicks = creature.waryTicks = 0;
  const isCowed = !creature.hasFled && health < kind.health * kind.fleesBelow;
  creature.hasFled ||= isCowed;
  if (isCowed || kind.tier === TIERS.harmless || !mayHunt(creature, by)) flee(creature, by, by);
  else if (mood === "fleeing") creature.prey = by;
  else if (creature.prey !== by) rouse(creature, by, around);
}

/** A loud noise: foes come to look, and grazers bolt. */
export function alarm(creature: Creature, noise: Spot, around: Surroundings): void {
  if (creature.mood !== "calm" || creature.isConcealed || !isAtLiberty(creature)) return;
  if (creature.kind.family === "boss") return;
  if (creature.kind.tier === TIERS.harmless) return flee(creature, noise, null);
  startle(creature, noise);
  makeFor(creature, noise, { gait: "prowl", around });
  creature.waryTicks = REST_TICKS.most;
}

export function flee(creature: Creature, { x, y }: Point, prey: Quarry | null): void {
  if (creature.mood !== "fleeing") setMood(creature, "fleeing");
  creature.prey = prey;
  creature.dread = { x, y };
}

/** Whether it goes on with the hunt. If not, it has been set to do something else. */
export function keepsHunting(creature: Creature, prey: Quarry, around: Surroundings): boolean {
  if (senses(creature, prey, around)) creature.lostTicks = 0;
  const isAggrieved = creature.grievanceTicks > 0;
  const isHopeless = !mayHunt(creature, prey) || creature.bafflements >= MOST_BAFFLEMENTS;
  if (
    isAggrieved && (isHopeless || creature.grievanceTicks - creature.unhurtTicks > PATIENCE_TICKS)
  ) {
    flee(creature, prey, prey);
  } else if (isHopeless || creature.lostTicks > FORGETTING_TICKS) setMood(creature, "homing");
  return creature.mood === "hunting";
}

/** The first hero whom it senses within its territory. */
export function intruderOn(creature: Creature, around: Surroundings): Quarry | undefined {
  return creature.quarry.find((hero) =>
    isWithin(creature.home, hero, TERRITORY) && senses(creature, hero, around)
  );
}

export function stroll(creature: Creature, around: Surroundings): void {
  if (creature.path.length > 0 || creature.waryTicks > 0) return;
  const { home } = creature, { random } = around;
  if (!isWithin(creature, home, 2 * ROAM_TILES * TILE)) return setMood(creature, "homing");
  const stray = (): number => random.between(-ROAM_TILES * TILE, ROAM_TILES * TILE);
  if (stepTo(creature, { x: home.x + stray(), y: home.y + stray() }, { gait: "stroll", around })) {
    creature.waryTicks = random.within(REST_TICKS);
  }
}

function lookOut(creature: Creature, around: Surroundings): boolean {
  const intruder = intruderOn(creature, around);
  if (!intruder) return false;
  rouse(creature, intruder, around);
  startle(creature, intruder);
  return true;
}

function hunt(creature: Creature, prey: Quarry, around: Surroundings): void {
  setMood(creature, "hunting");
  creature.prey = prey;
  creature.waryTicks = 0;
  joinFray(creature, prey, around);
}

function startle(creature: Creature, by: Point): void {
  if (!creature.isConcealed) begin(creature, "notice");
  creature.facing = facingTowards(creature, by);
}

function mayHunt(creature: Creature, prey: Quarry): boolean {
  return prey.act !== "fallen" && creature.quarry.includes(prey) &&
    (isWithin(creature.home, prey, LEASH) || isWithin(creature, prey, CLOSE_QUARTERS));
}

function mend(creature: Creature): void {
  const { health } = creature.kind;
  creature.health = Math.min(health, creature.health + Math.ceil(health * MENDING));
  if (creature.health === health) creature.hasFled = false;
}

function runAway(creature: Creature, around: Surroundings): void {
  const { prey, moodTicks, kind } = creature;
  if (prey?.space === creature.space) creature.dread = { x: prey.x, y: prey.y };
  const apart = distance(creature, creature.dread), isFoe = kind.tier !== TIERS.harmless;
  const isSmarting = creature.grievanceTicks > 0 && creature.unhurtTicks < SMARTING_TICKS;
  if (moodTicks > FLIGHT_TICKS.least) {
    // One that is run down turns at bay, unless a fence or a drop lies between.
    const isAtBay = isFoe && prey && apart < CLOSE_QUARTERS && mayHunt(creature, prey) &&
      hasLine(creature, prey, obstaclesOf(creature, around));
    if (isAtBay && creature.grievanceTicks <= DESPAIR_TICKS) return hunt(creature, prey, around);
    if (!isSmarting && (apart > SAFE_DISTANCE || moodTicks > FLIGHT_TICKS.most)) {
      creature.grievanceTicks = 0;
      if (!isFoe) creature.home = { space: creature.space, x: creature.x, y: creature.y };
      return setMood(creature, "homing");
    }
  }
  if (
    isFoe && isSmarting && moodTicks > FLIGHT_TICKS.least && creature.grievanceTicks > DESPAIR_TICKS
  ) return slipAway(creature);
  // In a pen there is always one more step to take, and it would run to and fro in it.
  const isPenned = isFoe && creature.grievanceTicks > 0 && moodTicks > SMARTING_TICKS &&
    apart < PEN_REACH;
  if (isPenned && prey && maySearch(creature, around) && !hasWayTo(creature, prey, around)) {
    return slipAway(creature);
  }
  const gait = creature.health < kind.health / 2 ? "limp" : "run";
  const hasSearch = creature.searchTicks === 0 && around.searchesLeft > 0;
  const isCornered = !retreat(creature, creature.dread, { gait, around }) && hasSearch;
  // With nowhere to run it must not stand and be shot: it turns, or else is gone.
  if (isCornered && isFoe && prey && creature.grievanceTicks > 0) {
    const mayTurn = creature.grievanceTicks <= DESPAIR_TICKS && mayHunt(creature, prey);
    if (mayTurn && hasWayTo(creature, prey, around)) hunt(creature, prey, around);
    else slipAway(creature);
  }
}

function slipAway(creature: Creature): void {
  setMood(creature, "gone");
  begin(creature, "blink");
}

function goHome(creature: Creature, around: Surroundings): void {
  const isLost = creature.bafflements >= MOST_BAFFLEMENTS;
  if (isLost) creature.home = { space: creature.space, x: creature.x, y: creature.y };
  if (isWithin(creature, creature.home, TILE)) return setMood(creature, "calm");
  // It has just given someone up, and would look a fool if it noticed them again at once.
  if (creature.moodTicks > SMARTING_TICKS && lookOut(creature, around)) return;
  if (creature.path.length === 0) makeFor(creature, creature.home, { gait: "prowl", around });
}
