// A bot makes the most of what it has earned, as the pack's figures advise.
import { NO_KEYS } from "../action/hero_state.ts";
import { delvingOf } from "../action/sites/words.ts";
import { canRaise, levelOf, pointsToSpend } from "../action/things/growth.ts";
import { reckon, type Reckoning } from "../action/things/reckoning.ts";
import { thingOf } from "../action/things/things.ts";
import {
  COIN,
  distance,
  isWithin,
  type SiteId,
  stockFrom,
  TICKS_PER_SECOND,
  TILE,
} from "../core/mod.ts";
import {
  type Attribute,
  ATTRIBUTES,
  type Bearer,
  PACK_PLACES,
  placesUsedBy,
  sparesOf,
} from "../folk/kit.ts";
import { unpackLook } from "../folk/look.ts";
import { sitesToMeasure } from "../game/boards/suggestion.ts";
import { cheapestFirst } from "../land/area.ts";
import { SITE_KINDS } from "../land/sites/site_plan.ts";
import type { Bot, Plan } from "./bot.ts";
import { delverOf } from "./delving/expedition.ts";
import { takeLeave } from "./errands.ts";
import { waitFor } from "./footwork.ts";
import { accost, bringUp } from "./questing/conversing.ts";
import type { Quester } from "./questing/quester.ts";
import type { Sandbox } from "./sandbox.ts";
import { followPointer } from "./society/reading.ts";

/** It spends its points on these in turn. */
const LEANINGS: readonly Attribute[] = ["strength", "vigour", "finesse", "vigour", "endurance"];
const SHOPPING_COIN = 100;
const DELVING_PLACES = 15;
const WALK_TICKS = 6 * 60 * TICKS_PER_SECOND;

/** The cuts that it can deal, times the cuts that it can take. */
export function mightOf({ weapon, maxHealth, defence }: Reckoning): number {
  return weapon.combo[0].damage * maxHealth / (1 - (defence.armour.cut ?? 0) / 100);
}

function* spendPoints(bot: Bot): Plan {
  const { view } = bot;
  while (pointsToSpend(view.kit) > 0) {
    const left = pointsToSpend(view.kit), turn = (levelOf(view.kit) - left) % LEANINGS.length;
    const attribute = [...LEANINGS.slice(turn), ...ATTRIBUTES].find((it) => canRaise(view.kit, it));
    if (attribute) view.ask({ kind: "raise", attribute });
    if (!(yield* waitFor(() => pointsToSpend(view.kit) < left))) return;
  }
}

/** How much mightier it would be for wearing a good. It knows only the sword, and will not give up its roll. */
function gainFrom({ view: { kit }, rules: { catalogue } }: Bot, good: string): number {
  const { piece } = thingOf(catalogue, good), now = reckon(catalogue, kit);
  if (!piece) return 0;
  const withIt = reckon(catalogue, { ...kit, worn: { ...kit.worn, [piece.slot]: good } });
  const isHandy = withIt.load !== "heavy" && withIt.weapon.id === now.weapon.id;
  return isHandy ? mightOf(withIt) - mightOf(now) : 0;
}

function* wearTheBest(bot: Bot): Plan {
  for (const { good } of bot.view.goods ?? []) {
    if (gainFrom(bot, good) <= 0) continue;
    bot.view.ask({ kind: "wear", good });
    yield* waitFor(() => Object.values(bot.view.kit.worn).includes(good));
  }
}

/** If a smith is in sight, buys the one piece of theirs that would do it most good. */
function* callOnSmith(quester: Quester): Plan {
  const { bot } = quester, { view } = bot;
  const smith = bot.sees("villager").find(({ look }) => unpackLook(look).outfit === "smith");
  if (!smith || bot.holds(COIN) < SHOPPING_COIN || !(yield* accost(quester, smith.id))) return;
  if (!(yield* bringUp(bot, ({ label }) => label === "Trade"))) return yield* takeLeave(bot);
  yield* waitFor(() => view.shop);
  const wares = (view.shop?.wares ?? []).filter(({ good, totals: [coin = Infinity] }) =>
    coin <= bot.holds(COIN) && gainFrom(bot, good) > 0
  );
  const [best] = cheapestFirst(wares, ({ good }) => -gainFrom(bot, good));
  if (best) {
    view.ask({ kind: "market", to: "buy", good: best.good, count: 1, coin: best.totals[0] ?? 0 });
    yield* waitFor(() => bot.holds(best.good) > 0);
  }
  view.ask({ kind: "market", to: "leave" });
  yield* waitFor(() => !view.shop);
}

/** Asks a passer-by the way to a site that is not on its map, which puts it there. */
function* askAfterSites(quester: Quester): Plan {
  const { bot, whim } = quester, { view } = bot;
  const [guide] = whim.shuffled(bot.sees("villager").filter(({ id }) => !view.marks.has(id)));
  if (!guide || !(yield* accost(quester, guide.id))) return;
  const known = view.siteLore.marks.map(({ name }) => name.toLowerCase());
  yield* bringUp(bot, ({ label }) => label === "The way");
  yield* bringUp(
    bot,
    ({ label, note }) =>
      SITE_KINDS.some((kind) => kind === note) && !known.includes(label.toLowerCase()),
  );
  yield* takeLeave(bot);
  view.ask({ kind: "quests", to: "drop_waymark" });
  yield* waitFor(() => !view.guide.waymark);
}

/** A tool that does not fit stays by its chest, and the way on stays shut. So scraps go first, the cheapest soonest. */
function* makeRoom(bot: Bot): Plan {
  const { view, rules: { catalogue } } = bot;
  const bearer = (): Bearer => ({ stock: stockFrom(view.goods ?? []), kit: view.kit });
  const scraps = sparesOf(bearer()).filter(({ good }) => !thingOf(catalogue, good).use);
  for (
    const { good, count } of cheapestFirst(scraps, (it) => thingOf(catalogue, it.good).worthCoin)
  ) {
    if (placesUsedBy(bearer()) <= PACK_PLACES - DELVING_PLACES) return;
    view.ask({ kind: "drop", good, count });
    yield* waitFor(() => bot.holds(good) === 0, TICKS_PER_SECOND);
  }
}

/** Goes down the nearest site on its map that is to its measure, and that it has not tried. */
function* goDelving(quester: Quester, sandbox: Sandbox, tried: Set<SiteId>): Plan {
  const { bot } = quester, { view } = bot, here = view.land.outdoorsOf(bot.hero) ?? bot.hero;
  const untried = sitesToMeasure(view.siteLore.marks, view.kit).filter(({ site }) =>
    !tried.has(site)
  );
  const [mark] = cheapestFirst(untried, ({ spot }) => distance(here, spot));
  if (!mark) return yield* askAfterSites(quester);
  tried.add(mark.site);
  view.ask({ kind: "quests", to: "seek_site", site: mark.site });
  yield* waitFor(() => view.guide.waymark);
  const { tools } = delvingOf(sandbox.game.world.lore);
  if ([tools.lantern, tools.hook].some(({ good }) => bot.holds(good) === 0)) yield* makeRoom(bot);
  yield* followPointer(quester);
  const doorway = { ...mark.spot, y: mark.spot.y - TILE }, until = quester.now + WALK_TICKS;
  while (isWithin(bot.hero, doorway, 6 * TILE) && quester.now < until) {
    yield quester.traveller.towards(doorway, 0) ?? NO_KEYS;
  }
  const site = sandbox.game.world.land.sites.siteOf(bot.hero.space);
  if (site) yield* delverOf(bot, sandbox, site, true).delve();
}

/** It is shown the plan of a site that it has gone into, and nothing else. */
export function* betterItself(quester: Quester, sandbox: Sandbox, tried: Set<SiteId>): Plan {
  yield* spendPoints(quester.bot);
  yield* callOnSmith(quester);
  yield* wearTheBest(quester.bot);
  if (quester.openQuests.length === 0) yield* goDelving(quester, sandbox, tried);
}
