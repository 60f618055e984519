import { TIERS } from "../../action/creatures/kinds.ts";
import { isFree, NO_KEYS } from "../../action/hero.ts";
import { creaturesOf } from "../../action/vocabulary.ts";
import {
  AHEAD,
  distance,
  facingTowards,
  type Random,
  Seed,
  TICKS_PER_SECOND,
  TILE,
  type Tile,
} from "../../core/mod.ts";
import { attackOf, breedOf } from "../../game/foresight.ts";
import type { Bot, Plan } from "../bot.ts";
import { command } from "../errands.ts";
import { hold, keysTowards, waitFor } from "../footwork.ts";
import type { Sandbox } from "../sandbox.ts";
import { brawl, foesOf, nearestFoe } from "../swordplay.ts";
import { Flooding } from "./flooding.ts";
import type { Playtest, Trials } from "./playtest.ts";
import { takePlace } from "./staging.ts";
import { Survey } from "./survey.ts";

export const LINK = { roundTripMs: 150, jitterMs: 30 };
const MINUTE_MS = 60_000;
const ROAMING_MS = 5 * MINUTE_MS;
const BLOWS = 400;
const BITES = 100;
const ROAMING_REACH = 12 * TILE;
const PACING_REACH = 2 * TILE;
const SWINGING_REACH = 4 * TILE;
const SKIRMISH_MOVES = 20;

/** Long enough for any blow that is on its way to have been judged. */
const SETTLING_MS = 1000;
/** A blow has crossed the link by now, and the swing after it has not. */
const JUDGING_TICKS = 18;

/** Prediction, fairness and flooding, at 150 ms round trip with 30 ms of jitter. */
export const NETWORK: Playtest = {
  play(trials): Record<string, number> {
    const { run } = trials, staged = { console: true };
    const noRewind = { ...staged, settings: { maxRewindMs: 0 } };
    const lone = run("roaming", (sandbox) => roam(sandbox, trials));
    const hits = run("hitting", (sandbox) => hunt(sandbox, trials), staged);
    const hitsNoRewind = run("hitting-no-rewind", (sandbox) => hunt(sandbox, trials), noRewind);
    const dodges = run("dodging", (sandbox) => dodge(sandbox, trials), staged);
    const dodgesNoRewind = run("dodging-no-rewind", (sandbox) => dodge(sandbox, trials), noRewind);
    const honest = run("pacing", (sandbox) => pace(sandbox, { times: 1 }));
    const flooder = run("flooding", (sandbox) => pace(sandbox, { times: 10 }));
    return {
      correctedShare: lone.corrections / lone.snapshots,
      snapshots: lone.snapshots,
      fairHitShare: hits.landed / hits.seen,
      blows: hits.seen,
      fairHitShareNoRewind: hitsNoRewind.landed / hitsNoRewind.seen,
      fairDodgeShare: dodges.spared / dodges.seen,
      dodges: dodges.seen,
      fairDodgeShareNoRewind: dodgesNoRewind.spared / dodgesNoRewind.seen,
      floodSpeedRatio: flooder.tiles / honest.tiles,
      floodInputRatio: flooder.inputs / honest.inputs,
    };
  },
};

/** Walks, rolls, swings, charges and guards at random, into the village's walls and doors alike. */
function* fidget(bot: Bot, random: Random): Plan {
  const start = { ...bot.hero };
  while (true) {
    const isStraying = bot.hero.space === start.space && distance(bot.hero, start) > ROAMING_REACH;
    const { x, y } = isStraying
      ? keysTowards(bot.hero, start)
      : { x: random.between(-1, 1), y: random.between(-1, 1) };
    yield* hold(
      { x, y, attack: random.chance(0.3), roll: random.chance(0.2) },
      random.between(1, 4),
    );
    const held = { attack: random.chance(0.15), guard: random.chance(0.15) };
    yield* hold({ x, y, ...held }, random.between(4, 60));
  }
}

function roam(
  sandbox: Sandbox,
  { seed, length }: Trials,
): { snapshots: number; corrections: number } {
  const bot = sandbox.join("Rover", LINK).client;
  bot.follow(fidget(bot, new Seed(seed).stream("fidgeting")));
  sandbox.run(ROAMING_MS * length);
  return bot.view.net.stats;
}

interface Stage {
  creature: string;
  glade: Tile;
}

/** Has the console heal the bot and set one creature on it. */
function* meetFoe(bot: Bot, { creature, glade }: Stage): Plan {
  yield* waitFor(() => isFree(bot.hero));
  yield* command(bot, "heal");
  const kinds = foesOf(bot).map((foe) => breedOf(foe, bot.rules)?.id);
  if (kinds.length === 1 && kinds[0] === creature) return;
  // Whatever has wandered in would land blows of its own.
  yield* kinds.length > 0 ? takePlace(bot, glade) : command(bot, `teleport ${glade.join(" ")}`);
  yield* command(bot, `spawn ${creature}`);
  yield* waitFor(() => nearestFoe(bot));
}

/** In the wild, since villagers would rout the creature while a blow was on its way. */
function setStage(sandbox: Sandbox, bot: Bot, { lore, plan, seed }: Trials): Stage {
  // A young pack hunter comes straight in and leaps, and one bite is far from fatal.
  const [creature = ""] = [...creaturesOf(lore).values()]
    .filter(({ family, tier }) => family === "pack" && tier === TIERS.firstHour)
    .sort((a, b) => b.health - a.health).map(({ id }) => id);
  const random = new Seed(seed).stream("staging");
  const glade = random.pick(new Survey(plan, random).arenas()).tile;
  sandbox.play(bot, takePlace(bot, glade));
  return { creature, glade };
}

/** Circles and backs off at random, and swings whenever it likes at whatever is close. */
function* skirmish(bot: Bot, random: Random): Plan {
  const start = { ...bot.hero };
  for (let left = SKIRMISH_MOVES, foe; left > 0 && (foe = nearestFoe(bot)); left--) {
    if (distance(bot.hero, foe) < SWINGING_REACH && random.chance(0.5)) {
      yield { ...NO_KEYS, ...AHEAD[facingTowards(bot.hero, foe)], attack: true };
    }
    const aim = random.chance(0.4)
      ? foe
      : { x: start.x + stray(random), y: start.y + stray(random) };
    yield* hold(keysTowards(bot.hero, aim), random.between(3, 12));
  }
}

function stray(random: Random): number {
  return random.between(-PACING_REACH, PACING_REACH);
}

/** Counts the blows that the bot's screen shows hitting a moving creature, and those that land. */
function hunt(sandbox: Sandbox, trials: Trials): { seen: number; landed: number } {
  const bot = sandbox.join("Hunter", LINK).client, stage = setStage(sandbox, bot, trials);
  const random = new Seed(trials.seed).stream("skirmishing");
  const blows: { body: number; time: number; isMoving: boolean }[] = [];
  bot.onHit = ({ id, act }) =>
    blows.push({
      body: id,
      time: sandbox.game.world.time,
      isMoving: act === "walk" || act === "attack",
    });
  const wanted = BLOWS * trials.length,
    seen = (): number => blows.filter((blow) => blow.isMoving).length;
  for (let rounds = 10 * wanted; rounds > 0 && seen() < wanted; rounds--) {
    sandbox.play(bot, meetFoe(bot, stage));
    sandbox.play(bot, skirmish(bot, random));
  }
  sandbox.run(SETTLING_MS);
  // One swing can reach several bodies, so each blow is matched by its own, and uses up its match.
  const struck = sandbox.events.filter((event) => event.kind === "hero_struck");
  const landed = blows.filter(({ body, time, isMoving }) => {
    const at = struck.findIndex((event) =>
      event.body === body && event.time >= time && event.time <= time + JUDGING_TICKS
    );
    if (at >= 0) struck.splice(at, 1);
    return isMoving && at >= 0;
  });
  return { seen: seen(), landed: landed.length };
}

/** Counts the leaps that the bot meets with a roll at the last moment, and those that spare it. */
function dodge(sandbox: Sandbox, trials: Trials): { seen: number; spared: number } {
  const bot = sandbox.join("Tumbler", LINK).client, stage = setStage(sandbox, bot, trials);
  const count = { seen: 0, spared: 0 }, wanted = BITES * trials.length;
  const isTelling = (): boolean => nearestFoe(bot)?.act === "windUp";
  for (let rounds = 3 * wanted; rounds > 0 && count.seen < wanted; rounds--) {
    sandbox.play(bot, meetFoe(bot, stage));
    sandbox.runUntil(() => !isTelling(), SETTLING_MS);
    if (!sandbox.runUntil(isTelling, 10 * SETTLING_MS)) {
      sandbox.play(bot, brawl(bot));
      continue;
    }
    const from = sandbox.events.length;
    sandbox.play(bot, rollThroughLeap(bot));
    count.seen++;
    if (!sandbox.events.slice(from).some(({ kind }) => kind === "hero_hurt")) count.spared++;
  }
  return count;
}

/** Times a roll so that it can first not be hit on the tick that its screen shows the leap begin. */
export function* rollThroughLeap(bot: Bot): Plan {
  const ticksToLeap = (): number => {
    const foe = nearestFoe(bot), move = foe && attackOf(foe, bot.rules);
    return foe?.act === "windUp" && move ? move.windUpTicks - foe.actTick : 0;
  };
  yield* waitFor(() => ticksToLeap() <= bot.rules.roll.windUpTicks);
  yield { ...keysTowards(bot.hero, nearestFoe(bot) ?? bot.hero), roll: true };
  yield* hold({}, TICKS_PER_SECOND * 0.75);
}

/** Paces across the square, turning where the server says that it is, and measures on the server. */
function pace(
  sandbox: Sandbox,
  { times }: { times: number },
): { tiles: number; inputs: number } {
  const flooding = new Flooding(times), name = "Pacer";
  const bot = sandbox.join(name, { ...LINK, tamper: (link) => flooding.tamper(link) }).client;
  bot.follow((function* (): Plan {
    const { net } = bot.view, middle = bot.hero.x, id = net.getWorldState()?.playerId;
    for (let way = 1;; yield { ...NO_KEYS, x: way }) {
      const x = net.latestWorldState().find((body) => body.id === id)?.x ?? middle;
      if ((x - middle) * way > PACING_REACH) way = -way;
    }
  })());
  sandbox.run(SETTLING_MS);
  const endMs = sandbox.nowMs + MINUTE_MS, inputsBefore = flooding.sentInputs;
  let tiles = 0, last = sandbox.game.sheetOf(name);
  sandbox.runUntil(() => {
    const now = sandbox.game.sheetOf(name);
    if (now && last) tiles += distance(last, now);
    last = now;
    return sandbox.nowMs >= endMs;
  }, 2 * MINUTE_MS);
  return { tiles, inputs: flooding.sentInputs - inputsBefore };
}
