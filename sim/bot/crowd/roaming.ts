/** How a light bot spends its day: it walks its round, fights what it meets, talks and chats. */
import { NO_KEYS } from "../../action/hero.ts";
import { findPath } from "../../action/paths.ts";
import {
  AHEAD,
  centreOf,
  distance,
  facingTowards,
  isWithin,
  OVERWORLD,
  type Point,
  type Random,
  type Spot,
  TICKS_PER_SECOND,
  TILE,
} from "../../core/mod.ts";
import { type BodyView, TALK_REACH } from "../../game/protocol.ts";
import { CHUNK, Ground } from "../../land/mod.ts";
import type { Plan } from "../bot.ts";
import { hold, keysTowards, waitFor } from "../footwork.ts";
import type { LightBot } from "./light_bot.ts";

const NOTICE_REACH = 9 * TILE;
const SWORD_REACH = 1.4 * TILE;
const WAYPOINT_REACH = TILE / 4;
const STOP_REACH = 2 * TILE;
/** A stop further off than this is given up, as after waking at home. */
const ROUND_REACH = 48 * TILE;
const STROLL_TILES = 10;
const PATH_TILES = 400;
/** It walks for this long, and then looks about again. */
const LEG_TICKS = 2 * TICKS_PER_SECOND;
const CHASE_TICKS = TICKS_PER_SECOND / 2;
const TAP_TICKS = 6;
const ROLL_SHARE = 0.1;
const READING_TICKS = 1.5 * TICKS_PER_SECOND;
const MOST_TURNS = 3;
/** Counted in legs and bouts, which makes each about twice a minute. */
const TALK_SHARE = 0.08;
const CHAT_SHARE = 0.03;

/** Never ends. `round` lists the stops that it walks between, there and back. */
export function* roam(bot: LightBot, round: Spot[], random: Random): Plan {
  const stops = [...round, ...round.toReversed()];
  for (let next = 0;;) {
    if (random.chance(CHAT_SHARE)) {
      bot.ask({ kind: "chat", text: `I am at ${tileNameOf(bot.at)}.` });
    }
    const foe = nearest(bot, "creature"), villager = nearest(bot, "villager");
    if (foe && (yield* fight(bot, foe, random))) continue;
    if (villager && random.chance(TALK_SHARE)) yield* talk(bot, villager, random);
    const stop = stops[next % stops.length];
    const goal = bot.at.space !== OVERWORLD
      ? doorwayOf(bot)
      : stop && isWithin(bot.at, stop, ROUND_REACH)
      ? stop
      : undefined;
    const hasWalked = goal !== undefined && (yield* walk(bot, goal, LEG_TICKS));
    if (!hasWalked || isWithin(bot.at, goal, STOP_REACH)) next++;
    if (!hasWalked) yield* stroll(bot, random);
  }
}

function tileNameOf({ x, y }: Point): string {
  return `${Math.floor(x / TILE)}, ${Math.floor(y / TILE)}`;
}

function nearest({ at, others }: LightBot, type: "creature" | "villager"): BodyView | undefined {
  let best: BodyView | undefined, least = NOTICE_REACH;
  for (const body of others) {
    if (body.type !== type || body.act === "dead" || distance(at, body) >= least) continue;
    [best, least] = [body, distance(at, body)];
  }
  return best;
}

function doorwayOf({ at: { space }, commons }: LightBot): Spot | undefined {
  for (let y = 0; y < CHUNK; y++) {
    for (let x = 0; x < CHUNK; x++) {
      if (commons.terrain.groundAt({ space, x, y }) === Ground.doorway) {
        return centreOf([x, y], space);
      }
    }
  }
}

/** Walks towards a goal for a while, and says whether it knew a way. */
function* walk(bot: LightBot, goal: Point, ticks: number): Plan<boolean> {
  const { at } = bot, { space } = at;
  const path = findPath(at, goal, { obstacles: bot.commons.terrain, mostTiles: PATH_TILES });
  if (!path?.length) return false;
  for (let left = ticks, next = path.shift(); next && left > 0 && at.space === space; left--) {
    yield keysTowards(at, next);
    if (distance(at, next) <= WAYPOINT_REACH) next = path.shift();
  }
  return true;
}

function* stroll(bot: LightBot, random: Random): Plan {
  const stray = (): number => random.between(-STROLL_TILES, STROLL_TILES) * TILE;
  const goal = { x: bot.at.x + stray(), y: bot.at.y + stray() };
  if (!(yield* walk(bot, goal, LEG_TICKS))) yield* hold({}, CHASE_TICKS);
}

/** Closes in, or strikes or rolls once. Says whether the foe could be got at. */
function* fight(bot: LightBot, foe: Spot, random: Random): Plan<boolean> {
  if (!isWithin(bot.at, foe, SWORD_REACH)) return yield* walk(bot, foe, CHASE_TICKS);
  const ahead = AHEAD[facingTowards(bot.at, foe)], roll = random.chance(ROLL_SHARE);
  yield { ...NO_KEYS, ...ahead };
  yield* hold({ roll, attack: !roll }, TAP_TICKS);
  yield* hold({}, 2 * TAP_TICKS);
  return true;
}

function* talk(bot: LightBot, villager: BodyView, random: Random): Plan {
  if (!isWithin(bot.at, villager, TALK_REACH)) yield* walk(bot, villager, LEG_TICKS);
  bot.ask({ kind: "talk", body: villager.id });
  yield* waitFor(() => bot.dialogue, TICKS_PER_SECOND);
  for (let left = MOST_TURNS; left > 0 && bot.dialogue; left--) {
    const { turn, choices } = bot.dialogue;
    yield* hold({}, READING_TICKS);
    if (choices.length === 0) break;
    bot.ask({ kind: "choose", turn, choice: random.below(choices.length) });
    yield* waitFor(() => bot.dialogue?.turn !== turn, TICKS_PER_SECOND);
  }
  bot.ask({ kind: "leave" });
}
