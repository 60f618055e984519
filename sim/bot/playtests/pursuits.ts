// Five things that a god may favour. Every bot does each in the same place and the same way.
import { TIERS } from "../../action/creatures/kinds.ts";
import { NO_KEYS } from "../../action/hero.ts";

import { creaturesOf } from "../../action/vocabulary.ts";
import {
  centreOf,
  COIN,
  isWithin,
  TICKS_PER_SECOND,
  TILE,
  type Tile,
  tileOf,
} from "../../core/mod.ts";
import { routesFrom } from "../../folk/economy/roads.ts";
import { breedOf } from "../../game/foresight.ts";
import type { CreatureView } from "../../game/protocol.ts";
import type { World } from "../../game/world.ts";
import { around, tilesIn } from "../../land/area.ts";
import type { SettlementPlan } from "../../land/mod.ts";
import { PROP_RULES } from "../../land/tile_rules.ts";
import { factionKindsOf } from "../../society/factions/kinds.ts";
import type { Pursuit } from "../../society/faiths/nouns.ts";
import type { Plan } from "../bot.ts";
import { command } from "../errands.ts";
import { hold } from "../footwork.ts";
import { cutNearest } from "../questing/procuring.ts";
import type { Quester } from "../questing/quester.ts";
import { pickUp, slay } from "../questing/skirmishing.ts";
import { type Creed, forbids, invoking } from "../society/devoting.ts";
import { MINUTE, takeRoad } from "../society/reading.ts";
import { foesOf, nearestFoe } from "../swordplay.ts";
import { takePlace } from "./staging.ts";

const PACK = 4, HARRIERS = 1;
/** Game is scarce: a herd is met only so often, grazing apart, and is soon lost. */
const HERD = {
  spots: [[6, 0], [5, 4], [5, -4], [2, 6], [2, -6]],
  everyTicks: 20 * TICKS_PER_SECOND,
  chaseTicks: 10 * TICKS_PER_SECOND,
} as const;
const LULL_TICKS = 10 * TICKS_PER_SECOND;
const FIELD_REACH = 8 * TILE;
/** So many things to cut within three tiles are worth a miracle. */
const THICK = 4;

export interface Ground {
  world: World;
  quester: Quester;
  creed: Creed;
  town: SettlementPlan;
  /** Open country, for fights and hunts. */
  field: Tile;
  ticks: number;
}

/** The stoutest that a newcomer meets of a family. */
function kindOf({ world }: Ground, family: string): string {
  const [kind] = [...creaturesOf(world.lore).values()]
    .filter((it) => it.family === family && it.tier <= TIERS.firstHour)
    .sort((a, b) => b.health - a.health);
  if (!kind) throw new Error(`The lore has no ${family} for a newcomer.`);
  return kind.id;
}

/** Carries out a plan again and again for the length of a trial, and drops it at the bell. */
function* timed({ quester, ticks }: Ground, step: () => Plan<unknown>): Plan {
  const until = quester.now + ticks;
  while (quester.now < until) {
    for (const keys of step()) {
      if (quester.now >= until) return;
      yield keys;
    }
    yield NO_KEYS;
  }
}

/** Keeps a bot on its feet by the console, and tallies what it has lost and not had back. */
function* tended({ quester: { bot } }: Ground, plan: Plan): Plan<number> {
  let lost = 0;
  for (const keys of plan) {
    if (bot.hero.health < bot.rules.maxHealth * 0.4) {
      lost += bot.rules.maxHealth - bot.hero.health;
      yield* command(bot, "heal");
      yield* hold({}, 2);
    }
    yield keys;
  }
  return lost + bot.rules.maxHealth - bot.hero.health;
}

function* killsIn(ground: Ground, kind: string, plan: Plan<unknown>): Plan<number> {
  let kills = 0;
  ground.world.events.listen((it) =>
    kills += Number(it.kind === "hero_killed" && it.creature === kind)
  );
  yield* plan;
  return kills * MINUTE / ground.ticks;
}

function isBeset({ quester: { bot } }: Ground, count = 1): boolean {
  return foesOf(bot).filter((foe) => isWithin(bot.hero, foe, 4.5 * TILE)).length >= count;
}

export const TRIALS: Record<Pursuit, { unit: string; play(ground: Ground): Plan<number> }> = {
  war: {
    unit: "foes felled a minute",
    *play(ground): Plan<number> {
      const { quester, field } = ground,
        { bot } = quester,
        kinds = factionKindsOf(ground.world.lore).values();
      const kind = kinds.find(({ nature }) => nature === "house")?.militia ??
        kindOf(ground, "charger");
      yield* takePlace(bot, field);
      const band = (): CreatureView[] =>
        foesOf(bot).filter((it) => breedOf(it, bot.rules)?.id === kind);
      // Each that falls is replaced, so that the time goes on fighting and not on looking for a foe.
      const fighting = timed(ground, function* (): Plan {
        const lacking = PACK - band().length, foe = nearestFoe(bot, band());
        if (!isWithin(bot.hero, centreOf(field), FIELD_REACH)) {
          yield* command(bot, `teleport ${field.join(" ")}`);
        }
        if (lacking > 0) {
          yield* command(bot, `spawn ${lacking} ${kind} at ${field.join(" ")}`);
          yield* hold({}, TICKS_PER_SECOND / 5);
        } else if (foe) yield* slay(quester, foe);
      });
      const isMoment = (): boolean => isBeset(ground, Math.max(1, Math.min(2, foesOf(bot).length)));
      return yield* killsIn(ground, kind, tended(ground, invoking(quester, fighting, isMoment)));
    },
  },
  warding: {
    unit: "seconds stood, without striking back, for each 100 health lost",
    *play(ground): Plan<number> {
      const { quester, field, ticks } = ground, { bot } = quester;
      yield* takePlace(bot, field);
      let harriedAt = quester.now;
      const standing = timed(ground, function* (): Plan {
        if (!isWithin(bot.hero, centreOf(field), 4 * TILE)) {
          yield* command(bot, `teleport ${field.join(" ")}`);
        }
        if (foesOf(bot).some(({ act }) => act === "windUp")) harriedAt = quester.now;
        // A foe that has lost interest would pass for a boon, and a beast that wandered in for a curse.
        const isSpoilt = quester.now > harriedAt + LULL_TICKS || isBeset(ground, HARRIERS + 1);
        if (foesOf(bot).length === 0 || isSpoilt) {
          harriedAt = quester.now;
          yield* command(bot, "clear");
          yield* command(bot, `spawn ${HARRIERS} ${kindOf(ground, "pack")}`);
        }
        yield* hold({}, TICKS_PER_SECOND / 2);
      });
      const isMoment = (): boolean =>
        isBeset(ground) && bot.hero.health < 0.7 * bot.rules.maxHealth;
      const lost = yield* tended(ground, invoking(quester, standing, isMoment));
      return 100 * ticks / TICKS_PER_SECOND / Math.max(1, lost);
    },
  },
  gathering: {
    unit: "goods gathered a minute",
    *play(ground): Plan<number> {
      const { quester, creed, town, ticks } = ground, { bot } = quester;
      const held = (): number =>
        (bot.view.goods ?? []).reduce(
          (sum, { good, count }) => sum + (good === COIN ? 0 : count),
          0,
        );
      const isWanted = (harvest = ""): boolean =>
        !forbids(creed, "cutting", harvest) &&
        bot.rules.catalogue.sources.some(({ harvests }) => harvests.some((it) => it === harvest));
      yield* takePlace(bot, town.wood);
      const before = held();
      const gathering = timed(ground, function* (): Plan {
        if (foesOf(bot).length > 0) yield* command(bot, "clear");
        if (!(yield* pickUp(quester))) {
          yield* cutNearest(quester, (it) => isWanted(PROP_RULES[it].cut?.harvest));
        }
      });
      const isMoment = (): boolean =>
        tilesIn(around([tileOf(bot.hero.x), tileOf(bot.hero.y)], 3)).filter(([x, y]) =>
          isWanted(
            PROP_RULES[bot.view.land.terrain.propAt({ space: bot.hero.space, x, y })].cut?.harvest,
          )
        ).length >= THICK;
      yield* invoking(quester, gathering, isMoment);
      return (held() - before) * MINUTE / ticks;
    },
  },
  hunting: {
    unit: "game taken a minute",
    *play(ground): Plan<number> {
      const { quester, creed, field } = ground, { bot } = quester, kind = kindOf(ground, "grazer");
      if (forbids(creed, "hunting", kind)) return 0;
      const quarry = (): CreatureView | undefined =>
        nearestFoe(bot, bot.sees("creature").filter(({ act }) => act !== "dead"));
      const chase = function* (): Plan {
        const game = quarry();
        if (game) yield* slay(quester, game);
      };
      const hunting = timed(ground, function* (): Plan {
        const next = quester.now + HERD.everyTicks;
        yield* command(bot, `teleport ${field.join(" ")}`);
        yield* command(bot, "clear");
        for (const [x, y] of HERD.spots) {
          yield* command(bot, `spawn ${kind} at ${field[0] + x} ${field[1] + y}`);
        }
        yield* timed({ ...ground, ticks: HERD.chaseTicks }, chase);
        yield* command(bot, "clear");
        yield* hold({}, next - quester.now);
      });
      yield* takePlace(bot, field);
      const isMoment = (): boolean => bot.sees("creature").length >= HERD.spots.length;
      return yield* killsIn(ground, kind, tended(ground, invoking(quester, hunting, isMoment)));
    },
  },
  wayfaring: {
    unit: "tiles of road a minute",
    *play({ world, quester, town, ticks }): Plan<number> {
      const [route] = routesFrom(world, town.id).toSorted((a, b) => b.tiles - a.tiles);
      if (!route) throw new Error("No road leaves the settlement.");
      yield* takePlace(quester.bot, town.centre);
      const began = quester.now, { bot } = quester;
      const walking = takeRoad(quester, {
        plan: world.plan,
        from: town.id,
        route,
        mostTicks: ticks,
      });
      const unhindered = (function* (): Plan<number> {
        for (let step = walking.next();; step = walking.next()) {
          if (step.done) return step.value;
          if (quester.now % TICKS_PER_SECOND === 0) {
            bot.view.ask({ kind: "command", text: "clear" });
          }
          yield step.value;
        }
      })();
      const tiles = yield* invoking(quester, unhindered, () => bot.hero.act === "walk");
      return tiles * MINUTE / (quester.now - began);
    },
  },
};
