/** Newcomers who earn a place, one who takes a village, a poacher, and twenty years of war. */
import { creaturesOf } from "../../action/vocabulary.ts";
import {
  centreOf,
  COIN,
  distance,
  TICKS_PER_HOUR,
  TICKS_PER_SECOND,
  TICKS_PER_YEAR,
  type Tile,
} from "../../core/mod.ts";
import { Background } from "../../game/background.ts";
import { cheapestFirst } from "../../land/area.ts";
import { CHARTER } from "../../society/factions/companies.ts";
import { factionsIn } from "../../society/factions/faction.ts";
import { holdingsIn } from "../../society/factions/holdings.ts";
import { servicesIn } from "../../society/factions/service.ts";
import { codeOf, crimesOf } from "../../society/law/code.ts";
import type { Plan } from "../bot.ts";
import { command } from "../errands.ts";
import { hold } from "../footwork.ts";
import { moveOn, Quester, slay } from "../questing/mod.ts";
import type { Sandbox } from "../sandbox.ts";
import { besiege, defendersHere, found, recruit } from "../society/conquering.ts";
import { MINUTE, read } from "../society/reading.ts";
import { attendBanner, doDuty, enlist, findBanner } from "../society/serving.ts";
import type { Playtest, Trials } from "./playtest.ts";
import { takePlace } from "./staging.ts";

const YEARS = 20;
/** Far beyond any sound run. */
const LIMITS = { joining: 40 * MINUTE, conquering: 90 * MINUTE };
const RETINUE = 4, MOST_DEFENDERS = 5;
/** Beyond the charter: a day's wages for the retinue. */
const WAR_CHEST = 24;

function msOf(ticks: number): number {
  return 2 * ticks / TICKS_PER_SECOND * 1000;
}

/** Does a duty where it is, or else moves on. */
function* serveOnce(quester: Quester, spurned: Set<string>): Plan<boolean> {
  if ((yield* findBanner(quester)) && (yield* doDuty(quester, spurned))) return true;
  yield* moveOn(quester);
  yield* hold({}, TICKS_PER_SECOND);
  return false;
}

function* earnPlace(quester: Quester): Plan<number> {
  const began = quester.now, spurned = new Set<string>();
  while (quester.now < began + LIMITS.joining) {
    if ((yield* serveOnce(quester, spurned)) && (yield* enlist(quester))) break;
  }
  return (quester.now - began) / MINUTE;
}

function* conquer(quester: Quester, note: Trials["note"]): Plan {
  const { bot } = quester, until = quester.now + LIMITS.conquering, spurned = new Set<string>();
  const front = { book: "factions", page: "" } as const, name = "Company of the Long Road";
  while (quester.now < until) {
    const renown = Number(/Renown (\d+)/.exec((yield* read(bot, front)).subtitle ?? "")?.[1]);
    const isReady = renown >= CHARTER.renown && bot.holds(COIN) >= CHARTER.coin + WAR_CHEST;
    if (isReady && (yield* found(quester, name))) break;
    yield* serveOnce(quester, spurned);
  }
  while (quester.now < until) {
    if ((yield* findBanner(quester)) && defendersHere(quester) <= MOST_DEFENDERS) {
      const defenders = defendersHere(quester);
      yield* recruit(quester, RETINUE);
      yield* findBanner(quester);
      note(`${bot.view.allegiance.retinue?.count ?? 0} recruits against ${defenders} defenders.`);
      yield* besiege(quester);
      note(bot.tidings.at(-1) ?? "");
      if ((yield* attendBanner(quester)) && bot.view.scroll?.title === name) return;
    }
    yield* moveOn(quester);
    yield* hold({}, TICKS_PER_SECOND);
  }
  note(`The founder took nothing: ${quester.hindrance}.`);
}

/** One newcomer of each nation, with no console. The first goes on to found a faction. */
export function careers({ run, open, lore, note }: Omit<Trials, "length">): Record<string, number> {
  return run("careers", (sandbox) => {
    const questers = sandbox.game.nations().map(({ id: nation }, at) =>
      new Quester(sandbox.join(`Squire${at}`, { nation }).client, { whim: nation })
    );
    const minutes = questers.map((it) => sandbox.play(it.bot, earnPlace(it), msOf(LIMITS.joining)));
    note(`Joined after ${minutes.map((it) => it.toFixed(1)).join(" and ")} minutes.`);
    const [founder] = questers, began = sandbox.game.world.time;
    if (founder) sandbox.play(founder.bot, conquer(founder, note), msOf(LIMITS.conquering));
    const minutesToConquer = (sandbox.game.world.time - began) / MINUTE;
    sandbox.run(msOf(TICKS_PER_SECOND));
    const { records } = open([...sandbox.storedRecords()]);
    const won = holdingsIn(records).values().filter(({ holder }) =>
      factionsIn(records).get(holder).charter
    );
    return {
      minutesToJoin: Math.max(...minutes),
      minutesToConquer,
      holdingsWon: won.toArray().length,
    };
  }, { lore });
}

/** Kills what a nation's law protects, waits for any witness, and gives the standing that it cost. */
export function poach(sandbox: Sandbox, { isSeen }: { isSeen: boolean }): number {
  const { world } = sandbox.game, { lore, records, folk, plan } = world;
  const [charge] = sandbox.game.nations().flatMap(({ id: nation }) =>
    (codeOf(lore, nation)?.fines ?? []).flatMap(({ crime }) => {
      const { act, subjects = [] } = crimesOf(lore).get(crime)?.conduct ?? {};
      const game = subjects.find((it) => creaturesOf(lore).has(it));
      return act === "hunting" && game ? [{ nation, game }] : [];
    })
  );
  const towns = plan.settlements.filter(({ id }) =>
    folk.settlements.get(id).nation === charge?.nation
  );
  const [town] = cheapestFirst(
    towns,
    ({ buildings }) => isSeen ? -buildings.length : buildings.length,
  );
  if (!charge || !town) throw new Error("No nation has a law against poaching.");
  const { client: bot } = sandbox.join("Poacher", { nation: charge.nation }),
    quester = new Quester(bot);
  const tile: Tile = isSeen ? town.centre : town.den;
  const kills = (): number =>
    sandbox.events.filter((it) => it.kind === "hero_killed" && it.creature === charge.game).length;
  // Game that bolts may be killed behind the houses, so the control goes on until it is told off.
  const isDone = (): boolean =>
    kills() > 0 && (!isSeen || bot.tidings.some((text) => text.includes("saw that")));
  sandbox.play(
    bot,
    (function* (): Plan {
      yield* command(bot, `time ${isSeen ? 12 : 2}`);
      for (let tries = 12; tries > 0 && !isDone(); tries--) {
        yield* takePlace(bot, tile);
        yield* command(bot, `spawn 6 ${charge.game} at ${tile.join(" ")}`);
        yield* hold({}, 6);
        const [game] = cheapestFirst(bot.sees("creature"), (it) => distance(it, centreOf(tile)));
        if (game) yield* slay(quester, game);
      }
      yield* takePlace(bot, town.centre);
      yield* hold({}, 3 * TICKS_PER_HOUR);
    })(),
  );
  if (kills() === 0) throw new Error(`The poacher caught no ${charge.game}.`);
  return servicesIn(records).values().flatMap(({ standings }) => Object.values(standings))
    .reduce((sum: number, standing) => sum + Math.abs(standing ?? 0), 0);
}

function unattendedWars({ open, length, note }: Trials): Record<string, number> {
  const world = open(), { folk, plan, events } = world;
  let wars = 0, conquests = 0;
  events.listen((event) => {
    if (event.kind === "war_declared") wars++;
    if (event.kind === "siege_ended" && event.isTaken) conquests++;
    if (event.kind === "war_declared" || event.kind === "peace_made") note(event.text);
  });
  new Background(world).runTicks(Math.ceil(YEARS * length) * TICKS_PER_YEAR);
  const nations = Map.groupBy(plan.settlements, ({ id }) => folk.settlements.get(id).nation);
  const fewest = nations.size < 2 ? 0 : Math.min(...nations.values().map(({ length }) => length));
  return { wars, conquests, smallerNationShare: fewest / plan.settlements.length };
}

export const FACTIONS: Playtest = {
  play(trials): Record<string, number> {
    const crime = (isSeen: boolean): number =>
      trials.run(isSeen ? "seen" : "unseen", (it) => poach(it, { isSeen }), { console: true });
    const seenCrimeEffect = crime(true);
    if (seenCrimeEffect === 0) throw new Error("A crime in a town square cost nothing.");
    return {
      ...careers(trials),
      unseenCrimeEffect: crime(false),
      seenCrimeEffect,
      ...trials.time("the years with no player", () => unattendedWars(trials)),
    };
  },
};
