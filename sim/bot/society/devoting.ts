// Coming to a faith, and keeping it.
import { COIN, distance, isWithin, type Spot, TICKS_PER_SECOND, TILE } from "../../core/mod.ts";
import { ALMS_COIN } from "../../game/faiths/worship.ts";
import { PROP_RULES } from "../../land/tile_rules.ts";
import type { StandardView } from "../../game/standards/messages.ts";
import { areAlike, type Banner } from "../../society/banners.ts";
import type { Conduct } from "../../society/faiths/conduct.ts";
import type { Bot, Plan } from "../bot.ts";
import { takeLeave } from "../errands.ts";
import { hold, waitFor } from "../footwork.ts";
import { seeThrough } from "../questing/career.ts";
import { accost, bringUp } from "../questing/conversing.ts";
import { cutNearest, procure } from "../questing/procuring.ts";
import type { Quester } from "../questing/quester.ts";
import { pickUp } from "../questing/skirmishing.ts";
import { journeyTo } from "../questing/striding.ts";
import { findWork, moveOn } from "../questing/work.ts";
import { canvass } from "./conquering.ts";
import { attend, followPointer, MINUTE, press, read, rowsOn } from "./reading.ts";
import { doDuty, findBanner, prowl } from "./serving.ts";

const ASKING_TICKS = 10 * MINUTE;
/** It keeps one tenet for this long, and then the next. */
const SPELL_TICKS = MINUTE / 2;

/** What a player reads on a faith's page. A bot has no English, so it is told the sense of it. */
export interface Creed {
  page: string;
  symbol?: Banner;
  tenets: Conduct[];
  taboos: Conduct[];
}

export function forbids({ taboos }: Creed, act: Conduct["act"], subject: string): boolean {
  return taboos.some((it) =>
    it.act === act && (it.subjects.length === 0 || it.subjects.includes(subject))
  );
}

/** Finds a faith's shrine by a square, learns of it from whoever tends that, and joins. */
export function* convert(quester: Quester, { page, symbol }: Creed, square: Spot): Plan<boolean> {
  const { bot } = quester, until = quester.now + ASKING_TICKS;
  const isTold = function* (): Plan<boolean> {
    return rowsOn(yield* read(bot, { book: "faith", page: "known" })).some(({ opens }) =>
      opens === page
    );
  };
  while (!(yield* isTold())) {
    if (quester.now > until) return quester.hindrance = "nobody told it of the faith", false;
    yield* journeyTo(quester, square, { reach: 6 * TILE, mostTicks: MINUTE });
    const isAtShrine = yield* attend(quester, (it) => isShrineOf(it, symbol));
    if (isAtShrine && (yield* press(bot, "way"))) yield* askKeeper(quester);
    else yield* press(bot, "learn");
  }
  return (yield* goToShrine(quester, page)) && (yield* press(bot, "join"));
}

function isShrineOf(standard: StandardView, symbol: Banner | undefined): boolean {
  return standard.is === "shrine" && !!symbol && areAlike(standard.banner, symbol);
}

function* askKeeper(quester: Quester): Plan {
  const { bot } = quester;
  yield* followPointer(quester);
  const { waymark, way } = bot.view.guide;
  const [keeper] = bot.sees("villager").filter(({ name }) => name === waymark)
    .sort((a, b) => distance(a, way?.next ?? a) - distance(b, way?.next ?? b));
  if (!keeper || !(yield* accost(quester, keeper.id))) return;
  yield* bringUp(bot, ({ label }) => label === "Faith");
  yield* takeLeave(bot);
}

function* goToShrine(quester: Quester, page: string): Plan<boolean> {
  const { bot } = quester, { banner, parts } = yield* read(bot, { book: "faith", page });
  const way = parts.find(({ title }) => title === "Shrines")?.rows[0]?.acts?.[0];
  if (way && (yield* press(bot, way.key))) yield* followPointer(quester);
  return yield* attend(
    quester,
    (it) => isShrineOf(it, banner),
  );
}

function* giveSomething(bot: Bot, subjects: readonly string[]): Plan {
  const names = bot.rules.catalogue.items.filter(({ id, piece }) =>
    !piece && (subjects.length === 0 || subjects.includes(id))
  ).flatMap(({ name, plural }) => [name, plural]);
  if (!(yield* bringUp(bot, ({ label }) => label === "Give"))) return;
  yield* bringUp(bot, ({ label }) => names.some((name) => label.toLowerCase().includes(name)));
}

function* buySomething(bot: Bot, creed: Creed): Plan {
  const { view } = bot;
  if (!(yield* bringUp(bot, ({ label }) => label === "Trade"))) return;
  yield* waitFor(() => view.shop);
  const [ware] =
    view.shop?.wares.filter(({ good, totals }) => totals[0] && !forbids(creed, "buying", good))
      .sort((a, b) => (a.totals[0] ?? 0) - (b.totals[0] ?? 0)) ?? [];
  const coin = ware?.totals[0] ?? Infinity, { goods } = view;
  if (ware && coin <= bot.holds(COIN)) {
    view.ask({ kind: "market", to: "buy", good: ware.good, count: 1, coin });
    yield* waitFor(() => view.goods !== goods);
  }
  view.ask({ kind: "market", to: "leave" });
  yield* waitFor(() => !view.shop);
}

function* lendHand(quester: Quester): Plan {
  const quest = yield* findWork(quester);
  if (quest !== null) yield* seeThrough(quester, quest);
}

/** One spell of what a tenet asks, if it is something that a newcomer can do any day. */
function* keep(
  quester: Quester,
  creed: Creed,
  { tenet, wilds }: { tenet: Conduct; wilds: Spot },
): Plan {
  const { bot } = quester, { act, subjects } = tenet;
  if (act === "slaying" && !isWithin(bot.hero, wilds, 30 * TILE)) {
    yield* journeyTo(quester, wilds, { reach: 8 * TILE, mostTicks: 2 * MINUTE });
  }
  const until = quester.now + SPELL_TICKS;
  const isDone = (): boolean => quester.now > until || bot.view.boons.length > 0;
  if (act === "talking") yield* canvass(quester, { isDone, talk: () => hold({}, 1) });
  if (act === "buying") yield* canvass(quester, { isDone, talk: () => buySomething(bot, creed) });
  if (act === "slaying") yield* prowl(quester, isDone);
  if (act === "visiting") yield* moveOn(quester);
  if (act === "helping") yield* lendHand(quester);
  if (act === "serving" && (yield* findBanner(quester))) yield* doDuty(quester, new Set());
  if (act === "giving") {
    const { items, sources } = bot.rules.catalogue;
    // Where any gift will do, an empty pack still will not.
    const gifts = subjects.length > 0
      ? subjects
      : items.filter(({ piece }) => !piece).map(({ id }) => id);
    const [good] = gifts.filter((it) =>
      sources.some(({ item, harvests }) =>
        item === it && harvests.some((harvest) => !forbids(creed, "cutting", harvest)) &&
        it !== COIN
      )
    );
    if (good && !gifts.some((it) => bot.holds(it) > 0)) {
      yield* procure(quester, { good, count: 1 });
    }
    yield* canvass(quester, { isDone, talk: () => giveSomething(bot, subjects) });
  }
  while (act === "cutting" && !isDone()) {
    const isCut = yield* cutNearest(
      quester,
      (prop) => subjects.includes(PROP_RULES[prop].cut?.harvest ?? ""),
    );
    if (!isCut && distance(bot.hero, wilds) < 10 * TILE) return;
    if (!isCut) {
      yield* journeyTo(quester, wilds, { reach: 8 * TILE, mostTicks: 5 * TICKS_PER_SECOND });
    }
    yield* pickUp(quester);
    yield* hold({}, 1);
  }
}

/** From its shrine's page: worships and keeps the tenets by turns, until it is granted a boon. */
export function* earnBoon(
  quester: Quester,
  creed: Creed,
  { wilds, mostTicks }: { wilds: Spot; mostTicks: number },
): Plan<boolean> {
  const { bot } = quester,
    until = quester.now + mostTicks,
    isGranted = (): boolean => bot.view.boons.length > 0;
  while (!isGranted() && quester.now < until) {
    for (const key of ["penance", "pray", "rite"]) yield* press(bot, key);
    // One who is to buy things keeps some coin for that.
    if (bot.holds(COIN) > ALMS_COIN + 4) yield* press(bot, "alms");
    for (let rounds = 2; rounds > 0; rounds--) {
      for (const tenet of creed.tenets) {
        if (!isGranted()) yield* keep(quester, creed, { tenet, wilds });
      }
    }
    yield* hold({}, 2 * TICKS_PER_SECOND);
    if (!isGranted()) yield* goToShrine(quester, creed.page);
  }
  return isGranted();
}

/** Carries out a plan, and calls on its first boon whenever that is ready and the moment is right. */
export function* invoking<Result>(
  quester: Quester,
  plan: Plan<Result>,
  isMoment: () => unknown,
): Plan<Result> {
  const { view } = quester.bot;
  for (let step = plan.next(), askedAt = -Infinity;; step = plan.next()) {
    if (step.done) return step.value;
    const [boon] = view.boons, { now } = quester;
    const isReady = boon?.isCalled && !boon.isWithheld && boon.readyAt <= now;
    if (isReady && now > askedAt + TICKS_PER_SECOND && isMoment()) {
      view.ask({ kind: "invoke", boon: 0 });
      askedAt = now;
    }
    yield step.value;
  }
}
