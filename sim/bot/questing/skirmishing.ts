import { isFree, NO_KEYS } from "../../action/hero.ts";
import { hasLine } from "../../action/creatures/senses.ts";
import { TIERS } from "../../action/creatures/kinds.ts";
import { itemIn } from "../../action/things/things.ts";
import { distance, isWithin, TICKS_PER_SECOND, TILE } from "../../core/mod.ts";
import { breedOf } from "../../game/foresight.ts";
import type { CreatureView } from "../../game/protocol.ts";
import type { Bot, Plan } from "../bot.ts";
import { hold, waitFor } from "../footwork.ts";
import { foesOf, isInReach, nearestFoe, tapAt } from "../swordplay.ts";
import type { Quester } from "./quester.ts";

const BOUT_TICKS = 20 * TICKS_PER_SECOND;
const MENACE_REACH = 3 * TILE;
const SLING_REACH = 8 * TILE;
const CHASING_REACH = 1.2 * TILE;

/** It eats once its health is below this share. */
const HUNGRY = 0.5;

const LOOT_REACH = 8 * TILE;
const LOOT_TICKS = 5 * TICKS_PER_SECOND;

/** Goes for one creature until it is dead or out of sight, for one bout at most. */
export function* slay({ bot, traveller }: Quester, { id }: CreatureView): Plan<boolean> {
  for (let left = BOUT_TICKS; left > 0 && bot.hero.act !== "fallen"; left--) {
    const foe = bot.sees("creature").find((each) => each.id === id);
    if (!foe || foe.act === "dead") return true;
    const nearer = nearestFoe(bot), target = nearer && isInReach(bot, nearer) ? nearer : foe;
    yield isInReach(bot, target)
      ? tapAt(bot, target)
      : traveller.towards(foe, CHASING_REACH) ?? NO_KEYS;
  }
  return false;
}

/** A foe at its heels that a newcomer can beat; or, where it must stay, any that is attacking. */
function menaceTo({ bot, passedOver }: Quester, mustStay: boolean): CreatureView | undefined {
  const { hero, rules, view } = bot;
  const isMenace = (foe: CreatureView): boolean =>
    isWithin(hero, foe, MENACE_REACH)
      ? mustStay || (breedOf(foe, rules)?.tier ?? 0) <= TIERS.firstHour
      : mustStay && foe.act === "windUp" && isWithin(hero, foe, SLING_REACH);
  return nearestFoe(
    bot,
    foesOf(bot).filter((foe) =>
      isMenace(foe) && !passedOver.has(foe.id) && hasLine(hero, foe, view.land.terrain)
    ),
  );
}

function* eat(bot: Bot): Plan {
  const { catalogue } = bot.rules;
  const food = bot.view.goods?.find(({ good }) => itemIn(catalogue, good)?.use?.heals);
  if (!food) return;
  bot.view.ask({ kind: "hold", good: food.good });
  if (!(yield* waitFor(() => bot.rules.held === food.good && isFree(bot.hero)))) return;
  yield* hold({ item: true }, 1);
  yield* waitFor(() => isFree(bot.hero));
}

/** Call between strides: fights what has come at it, and eats if it is hurt. */
export function* keepAlive(quester: Quester, { mustStay = false } = {}): Plan {
  const { bot } = quester, foe = menaceTo(quester, mustStay);
  if (foe) {
    if (!(yield* slay(quester, foe))) quester.passedOver.add(foe.id);
  } else if (bot.hero.act !== "fallen" && bot.hero.health < HUNGRY * bot.rules.maxHealth) {
    if (!foesOf(bot).some((each) => isWithin(bot.hero, each, 2 * MENACE_REACH))) yield* eat(bot);
  }
}

/** Walks over the nearest thing that lies on the ground close by. False if nothing does. */
export function* pickUp({ bot, traveller, passedOver }: Quester): Plan<boolean> {
  const [loot] = bot.sees("loot")
    .filter((each) => isWithin(bot.hero, each, LOOT_REACH) && !passedOver.has(each.id))
    .sort((a, b) => distance(bot.hero, a) - distance(bot.hero, b));
  if (!loot) return false;
  for (let left = LOOT_TICKS; left > 0; left--) {
    if (!bot.sees("loot").some(({ id }) => id === loot.id)) return true;
    yield traveller.towards(loot, TILE) ?? NO_KEYS;
  }
  passedOver.add(loot.id);
  return true;
}
