import { frontalityOf } from "../action/blows.ts";
import { isOutOfReach, TIERS } from "../action/creatures/mod.ts";
import { isFree, type Keys, NO_KEYS } from "../action/hero.ts";
import { fitsAt } from "../action/movement.ts";
import { ticksOf } from "../action/moves.ts";
import { CANCEL_TICKS } from "../action/wishes.ts";
import {
  AHEAD,
  distance,
  isWithin,
  PIXEL,
  type Point,
  stepTowards,
  TICKS_PER_SECOND,
  TILE,
} from "../core/mod.ts";
import { attackOf, breedOf } from "../game/foresight.ts";
import type { CreatureView } from "../game/protocol.ts";
import type { Bot, Plan } from "./bot.ts";
import { dodgeAndPunish } from "./dodging.ts";
import { evade, fateOf, FORESEEN_TICKS, isSafeFor } from "./evasion.ts";
import { keysTowards } from "./footwork.ts";
import { remedyFor } from "./mending.ts";
import { type Peril, perilsOf } from "./perils.ts";
import { foesOf, isInReach, nearestFoe, pursuitBy, tapAt } from "./swordplay.ts";

/** It gives up when no foe has been hurt for this long. */
const PATIENCE_TICKS = 60 * TICKS_PER_SECOND;

/** Below this share of its health, it looks for a pause to heal in. */
const HURT = 0.5;

const DUELLING_REACH = 6 * TILE;
const MENACE_REACH = 5 * TILE;

/** It waits this far from one that cannot be hurt, and goes round a shield this far out. */
const WAITING_GAP = 2.5 * TILE;
const FLANKING_GAP = 26 * PIXEL;

/** A cosine, a little wider than a guard covers. */
const SHIELDED = 0.2;

/** A roll needs this long to begin. */
const SPARE_TICKS = 4;

/**
 * Fights until no foe is in sight, as one who knows them would: it reads tells, walks or rolls out
 * from under them, goes round shields, keeps breath for a roll, and heals with what it carries. False
 * if it fell, or could not hurt them. It goes only for those `among`, but dodges any.
 */
export function* fight(
  bot: Bot,
  { among = () => true }: { among?: (foe: CreatureView) => boolean } = {},
): Plan<boolean> {
  const towards = pursuitBy(bot);
  let duel: Plan | null = null, lastHealth = Infinity, asked: string | undefined;
  for (let left = PATIENCE_TICKS; left > 0 && bot.hero.act !== "fallen"; left--) {
    const foes = foesOf(bot), marks = foes.filter(among), foe = markAmong(bot, marks);
    if (!foe) return true;
    const health = marks.reduce((sum, each) => sum + each.health, 0);
    if (health < lastHealth) left = PATIENCE_TICKS;
    lastHealth = health;
    const { hero, rules } = bot, perils = perilsOf(bot, foes);
    const remedy = hero.health < HURT * rules.maxHealth ? remedyFor(bot) : undefined;
    if (remedy && remedy !== rules.held && remedy !== asked) {
      bot.view.ask({ kind: "hold", good: asked = remedy });
    } else if (remedy === rules.held) asked = undefined;
    const isDuelling = breedOf(foe, rules)?.family === "duellist" &&
      isWithin(hero, foe, DUELLING_REACH);
    duel = isDuelling ? duel ?? dodgeAndPunish(bot) : null;
    const duelling = duel?.next().value;
    if (!isSafeFor(bot, perils, FORESEEN_TICKS) && !(isDuelling && foes.length === 1)) {
      yield evade(bot, { perils, goal: standFor(bot, foe) });
    } else if (
      remedy === rules.held && hasPause(bot, {
        foes: foes.filter((each) => among(each) || isWithin(hero, each, MENACE_REACH)),
        perils,
      })
    ) {
      yield { ...NO_KEYS, item: !hero.heldItem };
    } else if (duelling) yield duelling;
    else yield press(bot, foe, { perils, towards });
  }
  return false;
}

/** The nearest that can be hurt, but a boss's helpers before their master. */
function markAmong(bot: Bot, foes: CreatureView[]): CreatureView | undefined {
  const open = foes.filter(({ posture }) => posture !== "beyond");
  const lesser = open.filter((foe) =>
    breedOf(foe, bot.rules)?.family !== "boss" && isWithin(bot.hero, foe, MENACE_REACH)
  );
  return nearestFoe(bot, lesser) ?? nearestFoe(bot, open) ?? nearestFoe(bot, foes);
}

/** Whether nothing could land before what it holds has gone down. */
function hasPause(bot: Bot, { foes, perils }: { foes: CreatureView[]; perils: Peril[] }): boolean {
  const { hero, rules } = bot;
  if (!rules.tool || !isFree(hero)) return false;
  const needed = ticksOf(rules.tool);
  return isSafeFor(bot, perils, needed) && foes.every((foe) => {
    const isBoss = breedOf(foe, rules)?.family === "boss";
    if (!isBoss && !isWithin(hero, foe, MENACE_REACH)) return true;
    if (foe.act === "recover") return foe.actTick < (attackOf(foe, rules)?.recoverTicks ?? 0) / 2;
    const isMinor = !isBoss && (breedOf(foe, rules)?.tier ?? 0) <= TIERS.firstHour;
    return foe.act === "stagger" || foe.act === "roar" || isMinor && foe.act !== "windUp";
  });
}

function isShielded({ hero }: Bot, foe: CreatureView): boolean {
  return foe.posture === "guard" && frontalityOf(hero, foe) > SHIELDED;
}

/** Where it would like to be: at a foe, or round the side of a shield. */
function standFor(bot: Bot, foe: CreatureView): Point {
  if (foe.posture !== "guard") return foe;
  const ahead = AHEAD[foe.facing], { hero, view } = bot;
  const flanks = [1, -1].map((hand) => ({
    space: foe.space,
    x: foe.x + (hand * ahead.y - ahead.x / 4) * FLANKING_GAP,
    y: foe.y - (hand * ahead.x + ahead.y / 4) * FLANKING_GAP,
  })).filter((flank) => fitsAt(flank, view.land.terrain));
  return flanks.sort((a, b) => distance(hero, a) - distance(hero, b))[0] ?? foe;
}

function press(
  bot: Bot,
  foe: CreatureView,
  { perils, towards }: { perils: Peril[]; towards(goal: Point): Keys },
): Keys {
  const { hero, rules: { weapon, roll } } = bot, move = weapon.combo[hero.link] ?? weapon.combo[0];
  const warily = (keys: Keys): Keys => {
    const { struckAt } = fateOf(bot, { way: keys, walkTicks: 3 }, { perils });
    return struckAt === Infinity ? keys : NO_KEYS;
  };
  if (foe.posture === "beyond") {
    if (!isWithin(hero, foe, WAITING_GAP)) return warily(towards(foe));
    // A burrower that has heard nothing comes up only for footsteps.
    const step = stepTowards(foe, hero, TILE);
    return foe.act === "hidden"
      ? warily(keysTowards(hero, { x: hero.x + step.y, y: hero.y - step.x }))
      : NO_KEYS;
  }
  const stand = isShielded(bot, foe) ? standFor(bot, foe) : foe;
  // A shield that turns as fast as it can be gone round must be battered down.
  const canFlank = stand !== foe && (foe.act === "recover" || foe.act === "attack");
  if (canFlank || !isInReach(bot, foe)) return warily(towards(canFlank ? stand : foe));
  const hasBreath = hero.stamina >= move.stamina + roll.stamina / 2;
  const hasTime = isSafeFor(bot, perils, ticksOf(move) - CANCEL_TICKS + SPARE_TICKS);
  const canStrike = isFree(hero) && hasBreath && hasTime && !isOutOfReach(foe, move);
  return canStrike ? tapAt(bot, foe) : NO_KEYS;
}
