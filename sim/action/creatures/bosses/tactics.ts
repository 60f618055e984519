import {
  distance,
  facingTowards,
  isWithin,
  PIXEL,
  TICKS_PER_SECOND,
  TILE,
} from "../../../core/mod.ts";
import { AILMENTS } from "../../../folk/harm.ts";
import { MOST_POISE, type Posture, relieve, takePosture } from "../../fighter.ts";
import {
  begin,
  type Creature,
  isAtLiberty,
  type Quarry,
  setMood,
  type Surroundings,
  type Tactics,
} from "../creature.ts";
import { blink } from "../families/caster.ts";
import { ACT_TICKS, MOST_AIM_PIXELS, TIERS } from "../kinds.ts";
import { hasLine } from "../senses.ts";
import { joinFray } from "../turns.ts";
import { assail } from "./assault.ts";
import { callHelpers, crowdOf, dismissHelpers, matchCrowd } from "./court.ts";
import { BOSS_DEATH_TICKS, BOSS_REEL_TICKS, ROAR } from "./phases.ts";
import { type Boss, bossOf, freshReign, phaseNow, STEADY_TICKS } from "./reign.ts";

/** As far from its post as it can aim, which is further than any arrow flies. */
const DOMAIN = MOST_AIM_PIXELS * PIXEL;

/** With nobody in sight and no blow for this long, the fight is over. */
const FORGETTING_TICKS = 6 * TICKS_PER_SECOND;

/** With nobody there it waits this long, so that being thrown out of the door undoes nothing. */
const LINGERING_TICKS = 3 * TICKS_PER_SECOND;

/** Between attacks, at tier 1 and at tier 4, with up to `stray` more. */
const REST_TICKS = { kindest: 54, hardest: 22, stray: 18 };

/** Each hero after the first takes this share off its rest. */
const HASTE_PER_HERO = 0.25;

const SHIELD_TURNING_TICKS = 50;
const BLINKING = { from: 2.5 * TILE, restTicks: 7 * TICKS_PER_SECOND };

/** It keeps one room, passes through phases as it is worn down, and neither flinches nor flees. */
export const BOSS: Tactics = {
  rushes: true,
  actTicks: { stagger: BOSS_REEL_TICKS, dead: BOSS_DEATH_TICKS },
  think(creature, around): void {
    const boss = bossOf(creature);
    if (boss.mood === "hunting") return rule(boss, around);
    const reach = boss.kind.sightTiles * TILE;
    const intruder = presentOf(boss)
      .find((hero) => isWithin(boss, hero, reach) && hasLine(boss, hero, around.walls));
    if (intruder) wake(boss, intruder, around);
  },
  fight: (creature, prey, around) => assail(bossOf(creature), prey, around),
  provoked(creature, by, around): void {
    const boss = bossOf(creature), { assailants } = boss.reign;
    if (!assailants.includes(by)) assailants.push(by);
    if (!boss.quarry.includes(by)) {
      Object.assign(boss.reign, { sniper: by, grudgeTicks: FORGETTING_TICKS });
    }
    boss.lostTicks = 0;
    matchCrowd(boss);
    if (boss.mood !== "hunting") wake(boss, by, around);
  },
  settle(creature, around): void {
    const boss = bossOf(creature), { reign, act, actTick } = boss;
    if (boss.mood === "gone") return dismissHelpers(boss);
    if (boss.mood === "homing" && act === "blink" && actTick === ACT_TICKS.blink - 1) {
      around.whisk(boss, boss.home);
      boss.facing = "south";
      return setMood(boss, "calm");
    }
    if (boss.mood !== "hunting") return;
    count(boss);
    if (act === "roar" && actTick === ROAR.peakTick) callHelpers(boss, around);
    else if (act === "blink" && actTick === ACT_TICKS.blink - 1) blink(boss, around);
    else if (act === "stagger") reign.steadyTicks = STEADY_TICKS - actTick;
    else if (act === "recover" && actTick === 0) turnOnAnother(boss, around);
    const isSpent = boss.health <= boss.maxHealth * phaseNow(boss).endsAt;
    // A blow that is falling is already on some screen, and a burrower must come up first.
    if (isSpent && act !== "attack" && act !== "roar" && !boss.isConcealed) changePhase(boss);
    holdShield(boss);
  },
  restOf(creature, { random }): number {
    const boss = bossOf(creature), { kindest, hardest, stray } = REST_TICKS;
    const hardness = (boss.kind.tier - TIERS.firstHour) / (TIERS.elite - TIERS.firstHour);
    const ticks = kindest + (hardest - kindest) * hardness + random.between(0, stray);
    return Math.round(ticks / phaseNow(boss).haste / (1 + HASTE_PER_HERO * (crowdOf(boss) - 1)));
  },
  stand(creature): void {
    const boss = bossOf(creature), { act, reign, kind: { defence } } = boss;
    if (act === "stagger") reign.steadyTicks ||= STEADY_TICKS;
    const isSteady = reign.steadyTicks > 0 || act === "attack" || act === "blink";
    takePosture(boss, postureOf(boss), { defence, bracing: isSteady ? 2 * MOST_POISE : 0 });
  },
};

function count(boss: Boss): void {
  const { reign } = boss;
  if (reign.helpers.some(isGone)) reign.helpers = reign.helpers.filter((each) => !isGone(each));
  if (reign.helpers.length === 0 && reign.recallTicks > 0) reign.recallTicks--;
  if (boss.waryTicks === 0 && isAtLiberty(boss)) reign.thwartedTicks++;
  if (reign.grudgeTicks > 0 && --reign.grudgeTicks === 0) reign.sniper = null;
  if (reign.steadyTicks === 0) return;
  reign.steadyTicks--;
  boss.strain = 0;
  boss.stamina = boss.kind.stamina;
}

function isGone({ mood }: Creature): boolean {
  return mood === "gone";
}

/** One who has struck it counts wherever they stand, so that a doorway is no refuge. */
function presentOf(boss: Boss): Quarry[] {
  const { quarry, reign: { sniper } } = boss;
  return [...new Set(sniper ? [...quarry, sniper] : quarry)].filter((hero) =>
    hero.act !== "fallen" && (isWithin(boss.home, hero, DOMAIN) || isWithin(boss, hero, DOMAIN / 2))
  );
}

function wake(boss: Boss, prey: Quarry, around: Surroundings): void {
  setMood(boss, "hunting");
  boss.waryTicks = 0;
  turnOn(boss, prey, around);
  boss.facing = boss.reign.shieldFacing = facingTowards(boss, prey);
  begin(boss, "roar");
}

function turnOn(boss: Boss, prey: Quarry, around: Surroundings): void {
  boss.prey = prey;
  joinFray(boss, prey, around);
}

/** Nobody in a crowd is left alone for long. */
function turnOnAnother(boss: Boss, around: Surroundings): void {
  const { assailants } = boss.reign;
  const others = presentOf(boss).filter((hero) => hero !== boss.prey && assailants.includes(hero));
  if (others.length > 0) turnOn(boss, around.random.pick(others), around);
}

function rule(boss: Boss, around: Surroundings): void {
  const { reign } = boss, present = presentOf(boss), phase = phaseNow(boss);
  const seen = present.filter((hero) => hasLine(boss, hero, around.walls));
  if (seen.length > 0) boss.lostTicks = 0;
  const choice = seen.length > 0 && !reign.assailants.some((each) => each === boss.prey)
    ? seen
    : present;
  const prey = choice.find((hero) => hero === boss.prey) ?? choice[0];
  if (boss.lostTicks > (prey ? FORGETTING_TICKS : LINGERING_TICKS)) return abdicate(boss);
  if (!prey) return void (boss.path = []);
  if (prey !== boss.prey) turnOn(boss, prey, around);
  reign.assailants = reign.assailants.filter((hero) => present.includes(hero));
  matchCrowd(boss);
  if (boss.isConcealed) return assail(boss, prey, around);
  if (reign.recallTicks === 0 && phase.helpers.length > 0) return begin(boss, "roar");
  if (phase.blinks && boss.knackTicks === 0 && distance(boss, prey) < BLINKING.from) {
    boss.knackTicks = BLINKING.restTicks;
    return begin(boss, "blink");
  }
  assail(boss, prey, around);
}

function changePhase(boss: Boss): void {
  boss.phase++;
  Object.assign(boss.reign, { deck: [], thwartedTicks: 0 });
  boss.strain = boss.waryTicks = 0;
  for (const ailment of AILMENTS) relieve(boss, ailment);
  begin(boss, "roar");
}

/** Everyone has gone or fallen, so it is whole again at its post. */
function abdicate(boss: Boss): void {
  dismissHelpers(boss);
  boss.reign = freshReign();
  boss.health = boss.maxHealth = boss.kind.health;
  boss.stamina = boss.kind.stamina;
  boss.phase = boss.strain = 0;
  boss.isConcealed = false;
  for (const ailment of AILMENTS) relieve(boss, ailment);
  setMood(boss, "homing");
  begin(boss, "blink");
}

/** Between attacks a shield comes round slowly, so that there is time for a blow at the side. */
function holdShield(boss: Boss): void {
  const { reign } = boss;
  if (!phaseNow(boss).isShielded) return;
  if (!isAtLiberty(boss) || --reign.turningTicks <= 0) {
    reign.shieldFacing = boss.facing;
    reign.turningTicks = SHIELD_TURNING_TICKS;
  } else boss.facing = reign.shieldFacing;
}

function postureOf(boss: Boss): Posture {
  const { act, mood, reign } = boss, { isWarded, isShielded } = phaseNow(boss);
  const isAway = mood === "gone" || mood === "homing" || boss.isConcealed || act === "roar";
  if (isAway || isWarded && reign.helpers.length > 0) return "beyond";
  if (act === "stagger") return "reeling";
  return isShielded && mood === "hunting" && reign.steadyTicks === 0 ? "guard" : "open";
}
