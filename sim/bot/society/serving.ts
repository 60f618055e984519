// Earning a place in a faction, by what its page offers.
import { distance, isWithin, TILE } from "../../core/mod.ts";
import type { RowView } from "../../game/scrolls/messages.ts";
import type { Plan } from "../bot.ts";
import { hold } from "../footwork.ts";
import type { Quester } from "../questing/quester.ts";
import { pickUp, slay } from "../questing/skirmishing.ts";
import { journeyTo, STRIDE_TICKS } from "../questing/striding.ts";
import { foesOf, nearestFoe } from "../swordplay.ts";
import { TIERS } from "../../action/creatures/kinds.ts";
import { breedOf } from "../../game/foresight.ts";
import { actOn, attend, followPointer, MINUTE, press, read, rowsOn } from "./reading.ts";

/** A duty that earns more is beyond a newcomer, and one that earns less wants goods or a quest. */
const PLAIN_MERIT = 10;
const DUTY_TICKS = 6 * MINUTE;
const RAMBLE_TILES = 24;

/** Fights what a newcomer can beat, or else looks for some around where it stands. */
export function* prowl(quester: Quester, isDone: () => boolean): Plan {
  const { bot, whim, passedOver } = quester, { space, x, y } = bot.hero;
  const stray = (): number => whim.between(-RAMBLE_TILES, RAMBLE_TILES) * TILE;
  let goal = { space, x, y };
  while (!isDone()) {
    const foe = nearestFoe(
      bot,
      foesOf(bot).filter((it) =>
        !passedOver.has(it.id) && (breedOf(it, bot.rules)?.tier ?? 0) <= TIERS.firstHour
      ),
    );
    if (foe) {
      if (!(yield* slay(quester, foe))) passedOver.add(foe.id);
    } else if (!(yield* pickUp(quester))) {
      const before = distance(bot.hero, goal);
      yield* journeyTo(quester, goal, { reach: 3 * TILE, mostTicks: 6 * STRIDE_TICKS });
      if (distance(bot.hero, goal) > before - TILE) {
        goal = { space, x: x + stray(), y: y + stray() };
      }
    }
    yield* hold({}, 1);
  }
}

export function* attendBanner(quester: Quester): Plan<boolean> {
  const { hero } = quester.bot;
  return yield* attend(
    quester,
    ({ is, spot }) => is === "banner" && isWithin(hero, spot, 30 * TILE),
  );
}

/** Opens the page of the first faction where it is, and goes to its banner. */
export function* findBanner(quester: Quester): Plan<boolean> {
  const { bot } = quester, { parts } = yield* read(bot, { book: "factions", page: "" });
  const page = parts.find(({ title }) => title.startsWith("In "))?.rows[0]?.opens ?? "";
  yield* read(bot, { book: "factions", page });
  if (yield* press(bot, "way")) yield* followPointer(quester);
  return yield* attendBanner(quester);
}

function isPlain({ text }: RowView): boolean {
  return Number(/(\d+) standing$/.exec(text)?.[1]) === PLAIN_MERIT;
}

/** At a banner: takes a duty from anyone there and does it. Gives the page of whom it served. */
export function* doDuty(quester: Quester, spurned: Set<string>): Plan<string | null> {
  const { bot } = quester, { view } = bot;
  const { parts } = yield* read(bot, { book: "factions", page: "" });
  const pages = parts.find(({ title }) => title.startsWith("In "))?.rows ?? [];
  for (const { opens: page = "" } of pages) {
    const offers = rowsOn(yield* read(bot, { book: "factions", page })).filter(isPlain);
    const key = offers.map(({ acts }) => acts?.[0]?.key ?? "").find((it) => !spurned.has(it));
    if (!key || !(yield* press(bot, key))) continue;
    const until = quester.now + DUTY_TICKS;
    const isCounted = (): boolean =>
      quester.now > until ||
      !view.allegiance.plaques.some(({ progress }) => progress && progress.have < progress.need);
    yield* followPointer(quester);
    if (!isCounted()) {
      yield* prowl(quester, isCounted);
      yield* followPointer(quester);
    }
    yield* attendBanner(quester);
    yield* read(bot, { book: "factions", page });
    if (yield* press(bot, "hand_in")) return page;
    quester.hindrance = `"${key}": ${actOn(bot, "hand_in")?.hindrance}`;
    spurned.add(key);
    yield* press(bot, "shirk");
    return null;
  }
  quester.hindrance = "nobody here had a plain duty";
  return null;
}

/** On the page of a faction: goes to it if need be, and joins if it may. */
export function* enlist(quester: Quester): Plan<boolean> {
  const { bot } = quester, { book, page } = bot.view.scroll ?? { book: "factions", page: "" };
  if (yield* press(bot, "join")) return true;
  if (!actOn(bot, "join")?.hindrance?.startsWith("Go to") || !(yield* press(bot, "way"))) {
    return false;
  }
  yield* followPointer(quester);
  yield* attendBanner(quester);
  yield* read(bot, { book, page });
  return yield* press(bot, "join");
}
