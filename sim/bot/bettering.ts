// A bot makes the most of what it has earned, as the pack's figures advise.
import { NO_KEYS } from "../action/hero_state.ts";
import { canRaise, levelOf, pointsToSpend } from "../action/things/growth.ts";
import { reckon, type Reckoning } from "../action/things/reckoning.ts";
import { thingOf } from "../action/things/things.ts";
import { distance, isWithin, type SiteId, TICKS_PER_SECOND, TILE } from "../core/mod.ts";
import { type Attribute, ATTRIBUTES } from "../folk/kit.ts";
import { sitesToMeasure } from "../game/boards/suggestion.ts";
import { cheapestFirst } from "../land/area.ts";
import { Bot, type Plan } from "./bot.ts";
import { delverOf } from "./delving/expedition.ts";
import { waitFor } from "./footwork.ts";
import { Quester } from "./questing/quester.ts";
import { Sandbox } from "./sandbox.ts";
import { followPointer } from "./society/reading.ts";

/** It spends its points on these in turn. */
const LEANINGS: readonly Attribute[] = ["strength", "vigour", "finesse", "vigour", "endurance"];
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

/** It knows only the sword, and will not give up its roll. */
function* wearTheBest(bot: Bot): Plan {
  const { view, rules: { catalogue } } = bot;
  for (const { good } of view.goods ?? []) {
    const { piece } = thingOf(catalogue, good), { kit } = view;
    if (!piece) continue;
    const now = reckon(catalogue, kit);
    const withIt = reckon(catalogue, { ...kit, worn: { ...kit.worn, [piece.slot]: good } });
    const isHandy = withIt.load !== "heavy" && withIt.weapon.id === now.weapon.id;
    if (!isHandy || mightOf(withIt) <= mightOf(now)) continue;
    view.ask({ kind: "wear", good });
    yield* waitFor(() => view.kit.worn[piece.slot] === good);
  }
}

/** Goes down the nearest site on its map that is to its measure, and that it has not tried. */
function* goDelving(quester: Quester, sandbox: Sandbox, tried: Set<SiteId>): Plan {
  const { bot } = quester, { view } = bot, here = view.land.outdoorsOf(bot.hero) ?? bot.hero;
  const untried = sitesToMeasure(view.siteLore.marks, view.kit).filter(({ site }) =>
    !tried.has(site)
  );
  const [mark] = cheapestFirst(untried, ({ spot }) => distance(here, spot));
  if (!mark) return;
  tried.add(mark.site);
  view.ask({ kind: "quests", to: "seek_site", site: mark.site });
  yield* waitFor(() => view.guide.waymark);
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
  yield* wearTheBest(quester.bot);
  if (quester.openQuests.length === 0) yield* goDelving(quester, sandbox, tried);
}
