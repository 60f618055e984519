import { isFree } from "../../action/hero.ts";
import type { Recipe } from "../../action/things/kinds.ts";
import { STATION_PROPS } from "../../action/things/making.ts";
import {
  type Amount,
  centreOf,
  COIN,
  distance,
  isWithin,
  OVERWORLD,
  type Spot,
  TICKS_PER_SECOND,
  TILE,
  tileOf,
} from "../../core/mod.ts";
import { cellOf, CHUNK } from "../../land/mod.ts";
import { PROP_RULES } from "../../land/tile_rules.ts";
import type { Prop } from "../../land/tiles.ts";
import type { Bot, Plan } from "../bot.ts";
import { takeLeave } from "../errands.ts";
import { hold, waitFor } from "../footwork.ts";
import { isInReach, tapAt } from "../swordplay.ts";
import { accost, address, bringUp } from "./conversing.ts";
import type { Quester } from "./quester.ts";
import { pickUp } from "./skirmishing.ts";
import { journeyTo, stride } from "./striding.ts";

const CUTTING_TICKS = 15 * TICKS_PER_SECOND;
const ERRAND_TICKS = 60 * TICKS_PER_SECOND;

/** What a stout thing drops takes this long to come into sight. */
const DROP_TICKS = 20;

/** A blade is kept this far from anyone whom it might catch. */
const BYSTANDER_REACH = 2.5 * TILE;

/** How deep it goes into what a recipe needs, and what that needs. */
const MOST_RECIPES = 3;

/** Every tile that it holds with a prop of some kind on it, the nearest first. Rooms come last. */
function propsAround({ hero, view }: Bot, isWanted: (prop: Prop) => boolean): Spot[] {
  const found: Spot[] = [];
  for (const { space, x: left, y: top, prop } of view.land.terrain.chunks()) {
    for (let y = 0; y < CHUNK; y++) {
      for (let x = 0; x < CHUNK; x++) {
        if (!isWanted(prop[cellOf(x, y)] as Prop)) continue;
        found.push(centreOf([left * CHUNK + x, top * CHUNK + y], space));
      }
    }
  }
  return found.map((spot) => ({
    spot,
    away: spot.space === hero.space ? distance(hero, spot) : 1e9,
  }))
    .sort((a, b) => a.away - b.away).map(({ spot }) => spot);
}

/** Cuts down the nearest thing that the journal says a good comes from. False if it sees none. */
function* gather(quester: Quester, good: string): Plan<boolean> {
  const { catalogue } = quester.bot.rules;
  const harvests = catalogue.sources.find(({ item }) => item === good)?.harvests ?? [];
  const yields = (prop: Prop): boolean =>
    harvests.some((name) => PROP_RULES[prop].cut?.harvest === name);
  return harvests.length > 0 && (yield* cutNearest(quester, yields));
}

/** False if it sees no such prop. */
export function* cutNearest(quester: Quester, yields: (prop: Prop) => boolean): Plan<boolean> {
  const { bot, spared } = quester, { terrain } = bot.view.land, { space } = bot.hero;
  const people = bot.sees("villager");
  const spot = propsAround(bot, yields).find((each) =>
    each.space === space && !spared.has(`${each.x} ${each.y}`) &&
    !people.some((person) => isWithin(person, each, BYSTANDER_REACH))
  );
  if (!spot) return false;
  const square = { space, x: tileOf(spot.x), y: tileOf(spot.y) };
  const isStout = PROP_RULES[terrain.propAt(square)].solid;
  for (const until = quester.now + CUTTING_TICKS; yields(terrain.propAt(square));) {
    const isBeside = isWithin(bot.hero, spot, 1.2 * TILE) && isInReach(bot, spot);
    if (isBeside && quester.now < until) yield tapAt(bot, spot);
    else if (quester.now >= until || !(yield* stride(quester, spot, TILE))) {
      spared.add(`${spot.x} ${spot.y}`);
      return true;
    }
  }
  yield* waitFor(() => isFree(bot.hero));
  if (isStout) yield* hold({}, DROP_TICKS);
  return true;
}

/** Asks the nearest villager whom it has not asked yet to trade. False if there is nobody left. */
export function* buy(quester: Quester, { good, count }: Amount): Plan<boolean> {
  const { bot, passedOver } = quester, { view } = bot;
  const [keeper] = bot.sees("villager").filter(({ id }) => !passedOver.has(id))
    .sort((a, b) => distance(bot.hero, a) - distance(bot.hero, b));
  if (!keeper || bot.holds(COIN) === 0) return false;
  passedOver.add(keeper.id);
  if (!(yield* accost(quester, keeper.id))) return true;
  if (!(yield* bringUp(bot, ({ label }) => label === "Trade"))) return yield* takeLeave(bot), true;
  yield* waitFor(() => view.shop);
  const totals = view.shop?.wares.find((ware) => ware.good === good)?.totals
    .slice(0, count - bot.holds(good)).filter((coin) => coin <= bot.holds(COIN)) ?? [];
  const coin = totals.at(-1), { goods } = view;
  if (coin !== undefined) {
    view.ask({ kind: "market", to: "buy", good, count: totals.length, coin });
    yield* waitFor(() => view.goods !== goods);
  }
  view.ask({ kind: "market", to: "leave" });
  yield* waitFor(() => !view.shop);
  return true;
}

/** Walks to the nearest hearth or forge that it knows of, indoors or out, and makes one lot. */
function* make(quester: Quester, { id, station }: Recipe): Plan<boolean> {
  const { bot } = quester, { view } = bot;
  const [spot] = propsAround(bot, (prop) => STATION_PROPS.get(prop) === station);
  if (!spot) return false;
  if (spot.space !== bot.hero.space) {
    const step = view.land.outdoorsOf(spot), going = { reach: TILE, mostTicks: ERRAND_TICKS };
    if (!step || !(yield* journeyTo(quester, step, going))) return false;
    for (const until = quester.now + CUTTING_TICKS; spot.space !== OVERWORLD;) {
      if (bot.hero.space === spot.space || quester.now > until) break;
      yield* stride(quester, { x: step.x, y: step.y - TILE });
    }
  }
  const { goods } = view;
  const isAt = yield* address(quester, {
    find: () => spot,
    isWanted: (request) => request.kind === "approach" && request.station === station,
  });
  if (isAt) view.ask({ kind: "make", recipe: id });
  return isAt && (yield* waitFor(() => view.goods !== goods));
}

/** One step towards having some goods: by cutting, making or buying. False if it can think of none. */
export function* procure(quester: Quester, want: Amount, depth = 0): Plan<boolean> {
  const { bot } = quester;
  if ((yield* pickUp(quester)) || (yield* gather(quester, want.good))) return true;
  const recipes = bot.rules.catalogue.recipes.filter(({ makes }) => makes?.good === want.good);
  for (const recipe of depth < MOST_RECIPES ? recipes : []) {
    const lack = recipe.needs.find(({ good, count }) => bot.holds(good) < count);
    if (yield* lack ? procure(quester, lack, depth + 1) : make(quester, recipe)) return true;
  }
  return yield* buy(quester, want);
}
