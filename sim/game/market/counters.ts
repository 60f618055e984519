import { centreOf, isWithin, type SettlementId, TILE } from "../../core/mod.ts";
import { bitingBlightOn, type Blight, isNewcomer } from "../../folk/blights.ts";
import { caravanOf } from "../../folk/economy/mod.ts";
import { buildOf } from "../../folk/people.ts";
import { isLaidUp } from "../../folk/troubles/trouble.ts";
import { type Seller, type Side, totalsOf } from "../shops.ts";
import type { World } from "../world.ts";
import { tieBetween } from "../../society/factions/ties.ts";
import { isKnownRival } from "../../story/destiny/saga.ts";
import { MOST_IN_A_DEAL } from "./messages.ts";
import { bearsGrudge, begrudged, type Pair } from "./regard.ts";

/** People work this far beyond their settlement's bounds. */
const FIELD_TILES = 12;

/** What one person can deal in with one hero: their household's goods, or their cart's. */
export interface Counter {
  seller: Seller;
  /** The market whose prices they go by. For a cart, it is where it is bound. */
  settlement: SettlementId;
  hasGrudge: boolean;
  /** The leak that has raised its prices to this hero, if any. */
  blight?: Readonly<Blight>;
}

/** Null for a child, and for anyone too ill or too far from home to open the store. */
export function counterOf(world: World, pair: Pair): Counter | null {
  const { records, folk, time } = world, person = folk.people.get(pair.person);
  const caravan = caravanOf(records, person.id);
  const hasGrudge = bearsGrudge(world, pair) || isKnownRival(records, pair.hero, person);
  if (caravan) return { seller: { caravan: caravan.id }, settlement: caravan.to, hasGrudge };
  if (person.died !== null || buildOf(person, time) === "child") return null;
  if (isLaidUp(records, person.id)) return null;
  const { id: household, settlement, home } = folk.households.get(person.household);
  if (home === null) return null;
  const { centre, radiusTiles } = world.land.settlement(settlement);
  const isAtHome = isWithin(
    world.land.outdoorsOf(folk.heroes.get(pair.hero).spot),
    centreOf(centre),
    (radiusTiles + FIELD_TILES) * TILE,
  );
  const blight = isNewcomer(folk.heroes.get(pair.hero))
    ? undefined
    : bitingBlightOn(world, settlement);
  const tie = tieBetween(world, pair), seller = { household, isComrade: tie === "comrade" };
  return isAtHome ? { seller, settlement, hasGrudge: hasGrudge || tie === "enemy", blight } : null;
}

/** Only what is asked goes up, or a leak would be a way to sell dear what was bought next door. */
export function markupOf({ blight }: Counter, { to, good }: { to: Side; good: string }): number {
  return to === "buy" && blight?.dear.find(([dear]) => dear === good)?.[1] || 0;
}

/** The price to this hero of one, of two and so on. */
export function pricesAt(
  world: World,
  counter: Counter,
  { to, good }: { to: Side; good: string },
): number[] {
  const { seller, hasGrudge } = counter, markup = 1 + markupOf(counter, { to, good });
  const totals = totalsOf(world, seller, { side: to, good }).slice(0, MOST_IN_A_DEAL)
    .map((coin) => Math.ceil(coin * markup));
  return hasGrudge ? totals.map((coin) => begrudged(coin, to)) : totals;
}
