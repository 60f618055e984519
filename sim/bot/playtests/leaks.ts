/** Bots bring each leak out of a site and cure it, and others go about the land while they do. */
import { NO_KEYS } from "../../action/hero.ts";
import {
  type Amount,
  centreOf,
  COIN,
  OVERWORLD,
  type Random,
  Seed,
  TICKS_PER_SECOND,
  TILE,
  type WorldEvent,
} from "../../core/mod.ts";
import { MOST_IN_A_PLACE } from "../../folk/kit.ts";
import { apart, around, cheapestFirst, tilesIn } from "../../land/area.ts";
import { Ground, Prop, type SettlementPlan, type SitePlan } from "../../land/mod.ts";
import { type LeakKind, leaksOf } from "../../story/leaks/declaration.ts";
import { hauntsIn } from "../../story/weird/placing.ts";
import type { Bot, Plan } from "../bot.ts";
import { delverOf, expedition, goInto } from "../delving/expedition.ts";
import { fendOff } from "../delving/fending.ts";
import { command, takeLeave, talkTo } from "../errands.ts";
import { hold, waitFor, walkTo } from "../footwork.ts";
import { Quester } from "../questing/mod.ts";
import { buy, procure } from "../questing/procuring.ts";
import type { Sandbox } from "../sandbox.ts";
import type { Trials } from "./playtest.ts";

const minutes = (count: number): number => count * 60 * TICKS_PER_SECOND;
const CURING_MS = 30 * 60_000;
const CROWD = { delvers: 3, bystanders: 6, minutes: 30, staysTicks: minutes(1.5) };
const CONTROL = { bots: 2, minutes: 4, days: 14 };
const MOST_ERRANDS = 120;
const PURSE = 40;

/** The console stands in for the road. */
function* travelTo(bot: Bot, { centre }: Pick<SettlementPlan, "centre">): Plan {
  yield* command(bot, `teleport ${centre.join(" ")}`);
  yield* waitFor(() => bot.hero.space === OVERWORLD && bot.isReady);
  yield* hold({}, TICKS_PER_SECOND);
}

function isInBlight({ view }: Bot): boolean {
  return view.leaks.some(({ is }) => is === "omen" || is === "blight");
}

/** Does what anyone does in a village: passes the well, has a word, and buys a loaf. */
function* callAt(bot: Bot, town: SettlementPlan): Plan {
  const { terrain } = bot.view.land;
  yield* travelTo(bot, town);
  const water = cheapestFirst(tilesIn(around(town.centre, 20)), (tile) => apart(tile, town.centre))
    .find(([x, y]) => {
      const square = { space: OVERWORLD, x, y }, prop = terrain.propAt(square);
      return prop === Prop.well || prop === Prop.sweepWell ||
        terrain.groundAt(square) === Ground.water;
    });
  if (water) yield* walkTo(bot, centreOf(water), 2 * TILE);
  yield* hold({}, TICKS_PER_SECOND);
  const [villager] = bot.sees("villager");
  if (villager && (yield* talkTo(bot, villager.id))) {
    yield* hold({}, TICKS_PER_SECOND);
    yield* takeLeave(bot);
  }
  if (isInBlight(bot) || !bot.view.leaks.some(({ is }) => is === "carried")) return;
  yield* obtain(bot, { good: "bread", count: bot.holds("bread") + 1 }, buy);
}

function* obtain(bot: Bot, want: Amount, by: typeof buy = procure): Plan<boolean> {
  const quester = new Quester(bot, { whim: want.good });
  for (let left = MOST_ERRANDS; left > 0 && bot.holds(want.good) < want.count; left--) {
    if (!(yield* by(quester, want))) break;
  }
  return bot.holds(want.good) >= want.count;
}

/** Goes by its screen: looks into the swirl, finds what that asks for, and offers it. */
function* cure(bot: Bot, town: SettlementPlan): Plan {
  const { view } = bot;
  function* rite(): Plan {
    yield* travelTo(bot, town);
    const addressee = view.inReach();
    if (addressee) view.ask(addressee.request);
    yield* waitFor(() => view.dialogue);
    yield* takeLeave(bot);
    yield* hold({}, TICKS_PER_SECOND);
  }
  if (!view.leaks[0]?.cure) yield* rite();
  const remedy = view.leaks[0]?.cure?.remedy;
  if (!remedy) return;
  if (!(yield* obtain(bot, remedy))) {
    yield* travelTo(bot, { centre: town.wood });
    yield* obtain(bot, remedy);
  }
  yield* rite();
}

/** Stays until the weird has done its worst, since some leaks ride out only after that. */
function* endure(bot: Bot): Plan {
  for (let left = minutes(4); left > 0 && bot.view.weird.spell?.stage !== "shock"; left--) {
    if (!(yield* fendOff(bot))) yield* hold({}, 1);
  }
}

/** One bot lets a leak out, and a second sees it come, finds its remedy and cures it. */
function followLeak(
  sandbox: Sandbox,
  kind: LeakKind,
  site: SitePlan,
  note: Trials["note"],
): boolean {
  const { world } = sandbox.game, from = sandbox.events.length;
  const seats = ["Bearer", "Healer"].map((part) => sandbox.join(`${part}${site.id}`));
  const [bearer, healer] = seats.map(({ client }) => client) as [Bot, Bot];
  const told = <K extends WorldEvent["kind"]>(
    wanted: K,
  ): Extract<WorldEvent, { kind: K }> | undefined =>
    sandbox.events.slice(from).find((event): event is Extract<WorldEvent, { kind: K }> =>
      event.kind === wanted && "leak" in event && event.leak === kind.id
    );
  const towns = cheapestFirst(world.plan.settlements, ({ centre }) => apart(centre, site.entrance));
  sandbox.play(
    bearer,
    (function* (): Plan {
      yield* goInto(bearer, sandbox, site);
      yield* command(bearer, `weird place ${kind.weird}`);
      if (kind.ride === "player") yield* endure(bearer);
      yield* expedition(delverOf(bearer, sandbox, site, false), sandbox, site);
      // Nobody is about at night, to be touched or traded with.
      yield* command(bearer, "time 10");
      for (const town of towns.slice(0, 4)) {
        if (told("leak_arrived")) return;
        yield* callAt(bearer, town);
        if (told("leak_arrived") || !kind.spreads.includes("dream")) continue;
        yield* command(bearer, "time 23");
        yield* hold({}, 2 * TICKS_PER_SECOND);
        yield* command(bearer, "time 7");
      }
    })(),
    CURING_MS,
  );
  const town = towns.find(({ id }) => id === told("leak_arrived")?.settlement);
  const isSeen = !!town && sandbox.play(
    healer,
    (function* (): Plan<boolean> {
      yield* travelTo(healer, town);
      yield* command(healer, `give ${PURSE} ${COIN}`);
      const isSeen = yield* waitFor(
        () => healer.view.leaks.some(({ is }) => is === "blight"),
        minutes(4),
      );
      yield* cure(healer, town);
      return isSeen;
    })(),
    CURING_MS,
  );
  for (const seat of seats) seat.leave();
  const isCured = told("leak_lifted")?.how === "cured";
  if (!isSeen || !isCured) {
    const reached = told("leak_loosed")
      ? town ? "was not cured" : "reached no settlement"
      : "stayed in";
    note(`${kind.id} ${reached}.`);
  }
  return isSeen && isCured;
}

/** Leaves its loot behind, to have room for the next site's gear. */
function* unload({ view }: Bot): Plan {
  for (const { good, count } of view.goods ?? []) {
    if (good === COIN || Object.values(view.kit.worn).includes(good)) continue;
    view.ask({ kind: "drop", good, count: Math.min(count, MOST_IN_A_PLACE) });
    yield* hold({}, TICKS_PER_SECOND / 5);
  }
}

/** Spends a while in one settlement after another. */
function* wander(bot: Bot, towns: readonly SettlementPlan[], random: Random): Plan {
  while (true) {
    const stay = callAt(bot, random.pick(towns));
    for (let left = CROWD.staysTicks; left > 0; left--) yield stay.next().value ?? NO_KEYS;
    if (bot.view.dialogue) yield* takeLeave(bot);
  }
}

function seatBystanders(sandbox: Sandbox, { count, seed }: { count: number; seed: string }): Bot[] {
  return Array.from({ length: count }, (_, at) => {
    const name = `Bystander${at}`, bot = sandbox.join(name).client;
    bot.follow(wander(bot, sandbox.game.world.plan.settlements, new Seed(seed).stream(name)));
    return bot;
  });
}

/** Of their time, while others go from one haunted site to the next, and to market in between. */
function bystandersShare(sandbox: Sandbox, { seed, length, note }: Trials): number {
  const { world } = sandbox.game,
    { sites, settlements } = world.plan,
    haunts = hauntsIn(world.records);
  const haunted = new Seed(seed).stream("haunted").shuffled(
    sites.filter(({ id }) => haunts.find(id)),
  )
    .sort((a, b) => a.tier - b.tier);
  const bystanders = seatBystanders(sandbox, { count: CROWD.bystanders, seed });
  for (let at = 0; at < CROWD.delvers; at++) {
    const bot = sandbox.join(`Delver${at}`).client;
    bot.follow((function* (): Plan {
      for (let site; (site = haunted.shift());) {
        const { entrance } = site;
        yield* expedition(delverOf(bot, sandbox, site, true), sandbox, site);
        const [town] = cheapestFirst(settlements, ({ centre }) => apart(centre, entrance));
        if (town) yield* callAt(bot, town);
        yield* unload(bot);
      }
    })());
  }
  let under = 0, all = 0;
  for (let second = 0; second < CROWD.minutes * 60 * length; second++) {
    sandbox.run(1000);
    all += bystanders.length;
    under += bystanders.filter(({ view }) => view.leaks.length > 0).length;
  }
  const count = (kind: string): number =>
    sandbox.events.filter((event) => event.kind === kind).length;
  note(
    `${count("site_cleared")} sites were cleared, ${count("leak_loosed")} leaks got out, and ` +
      `${count("leak_arrived")} of ${settlements.length} settlements had one.`,
  );
  return under / all;
}

/** Any sign of a leak at all, in a while of play and then a season of the ledgers. */
export function leaksUnvisited(
  sandbox: Sandbox,
  { seed, length }: Pick<Trials, "seed" | "length">,
): number {
  const [bot] = seatBystanders(sandbox, { count: CONTROL.bots, seed });
  sandbox.run(CONTROL.minutes * 60_000 * length);
  if (bot) sandbox.play(bot, command(bot, `skip ${Math.ceil(CONTROL.days * length)} days`));
  return sandbox.events.filter(({ kind }) => kind.startsWith("leak_")).length;
}

export function playLeaks(trials: Trials): Record<string, number> {
  const { run, lore, plan, length, note } = trials, options = { console: true };
  const kinds = [...leaksOf(lore).values()],
    small = cheapestFirst(plan.sites, ({ rooms }) => rooms);
  const leaksCured = run(
    "cures",
    (sandbox) =>
      kinds.slice(0, Math.ceil(kinds.length * length))
        .filter((kind, at) => small[at] && followLeak(sandbox, kind, small[at], note)).length,
    options,
  );
  return {
    leaksCured,
    leaksWithNoVisitor: run("unvisited", (sandbox) => leaksUnvisited(sandbox, trials), options),
    bystanderTimeShare: run("bystanders", (sandbox) => bystandersShare(sandbox, trials), options),
  };
}
