// The factions' panel and the faith's, as a bot works them.
import { centreOf, isWithin, type SettlementId, TICKS_PER_SECOND, TILE } from "../../core/mod.ts";
import { type Route, spotOnRoute } from "../../folk/economy/roads.ts";
import type { ActView, RowView, ScrollRequest, ScrollView } from "../../game/scrolls/messages.ts";
import type { StandardView } from "../../game/standards/messages.ts";
import type { LandPlan } from "../../land/mod.ts";
import type { Bot, Plan } from "../bot.ts";
import { waitFor } from "../footwork.ts";
import { address } from "../questing/conversing.ts";
import type { Quester } from "../questing/quester.ts";
import { journeyTo, Pointing, strideOutTo } from "../questing/striding.ts";

export const MINUTE = 60 * TICKS_PER_SECOND;
const WALK_TICKS = 6 * MINUTE;
/** On a road, it makes for a spot about this far ahead. */
const STAGE_TILES = 20;

type Asked = Omit<ScrollRequest, "kind">;

export function* read({ view }: Bot, asked: Asked): Plan<ScrollView> {
  const before = view.scroll;
  view.ask({ kind: "scroll", ...asked });
  yield* waitFor(() => view.scroll !== before);
  if (!view.scroll || view.scroll === before) throw new Error("The panel did not answer.");
  return view.scroll;
}

export function rowsOn(scroll: ScrollView | null): RowView[] {
  return scroll?.parts.flatMap(({ rows }) => rows) ?? [];
}

/** The first on the open page with that key, or whose key is that word and more. */
export function actOn({ view }: Bot, key: string): ActView | undefined {
  return rowsOn(view.scroll).flatMap(({ acts = [] }) => acts)
    .find((act) => act.key === key || act.key.startsWith(`${key} `));
}

/** Presses a button of the open page. False if it is not there, or is greyed. */
export function* press(bot: Bot, key: string, filled: Partial<Asked> = {}): Plan<boolean> {
  const act = actOn(bot, key), { scroll } = bot.view;
  if (!scroll || !act || act.hindrance) return false;
  yield* read(bot, { book: scroll.book, page: scroll.page, act: act.key, ...filled });
  return true;
}

export function* followPointer(quester: Quester): Plan<boolean> {
  const { view } = quester.bot, pointing = new Pointing(quester);
  yield* waitFor(() => view.guide.waymark && view.guide.way, 2 * TICKS_PER_SECOND);
  for (const until = quester.now + WALK_TICKS; quester.now < until;) {
    if (!view.guide.waymark || pointing.hasArrived) return true;
    yield* pointing.stride();
  }
  return false;
}

/** Goes up to a banner or shrine in sight, and opens its page with the talk key. */
export function* attend(quester: Quester, isWanted: (it: StandardView) => boolean): Plan<boolean> {
  const { view } = quester.bot, before = view.scroll;
  yield* waitFor(() => view.standards.some(isWanted), 2 * TICKS_PER_SECOND);
  const standard = view.standards.find(isWanted);
  if (!standard) return false;
  yield* journeyTo(quester, standard.spot, { reach: 4 * TILE, mostTicks: MINUTE });
  const isThere = yield* address(quester, {
    find: () => standard.spot,
    isWanted: (request) => request.kind === "standard" && request.key === standard.key,
  });
  return isThere && (yield* waitFor(() => view.scroll !== before));
}

/** Keeps to a road that it has been told of, and gives the tiles of it that are behind it. */
export function* takeRoad(
  quester: Quester,
  { plan, from, route, mostTicks = 2 * WALK_TICKS }: {
    plan: LandPlan;
    from: SettlementId;
    route: Route;
    mostTicks?: number;
  },
): Plan<number> {
  const { bot } = quester, until = quester.now + mostTicks;
  const spotAt = (tiles: number): ReturnType<typeof centreOf> =>
    spotOnRoute(plan, { from, route: route.roads }, Math.min(1, tiles / route.tiles));
  let gone = 0;
  while (gone < route.tiles && quester.now < until) {
    // A stage's end stays put until it is near, as each new one costs a search.
    const stage = (Math.floor(gone / STAGE_TILES + 0.6) + 1) * STAGE_TILES;
    yield* strideOutTo(quester, spotAt(stage), 2 * TILE);
    for (let ahead = gone; ahead <= stage + STAGE_TILES; ahead++) {
      if (isWithin(bot.hero, spotAt(ahead), 4 * TILE)) gone = ahead;
    }
  }
  return Math.min(gone, route.tiles);
}
