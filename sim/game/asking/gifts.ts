import { thingOf, wordsFor } from "../../action/things/things.ts";
import { addGoods, type Amount, COIN, takeGoods } from "../../core/mod.ts";
import { type Pair, remember } from "../../folk/hearsay/mod.ts";
import { spareOf } from "../../folk/kit.ts";
import { shortageOf } from "../../folk/economy/mod.ts";
import { withArticle } from "../../lore/mod.ts";
import { recollect } from "../../story/answers.ts";
import type { Theatre } from "../../story/telling.ts";
import { catalogueOf } from "../catalogue.ts";
import type { World } from "../world.ts";

/** Coin is given by the handful, and anything else one at a time. */
const HANDFUL = 10;
const WEIGHT = { least: 4, most: 20, perCoin: 0.5, neededTimes: 2 };

export function giftsOf({ folk }: World, { hero }: Pair): Amount[] {
  const bearer = folk.heroes.get(hero);
  return Object.keys(bearer.stock).sort()
    .map((good) => ({ good, count: Math.min(good === COIN ? HANDFUL : 1, spareOf(bearer, good)) }))
    .filter(({ count }) => count > 0);
}

/** False if the hero no longer has it to spare. The same gift given again earns no more regard. */
export function give(world: World, theatre: Theatre, pair: Pair & { gift: Amount }): boolean {
  const { folk, lore, events } = world, { hero, person, gift } = pair;
  const isHeld = giftsOf(world, pair).some(({ good, count }) =>
    good === gift.good && count >= gift.count
  );
  if (!isHeld) return false;
  const { household } = folk.people.get(person), thing = thingOf(catalogueOf(lore), gift.good);
  const isNeeded = shortageOf(world, household, gift.good) > 0;
  const worth = Math.min(WEIGHT.most, WEIGHT.least + thing.worthCoin * gift.count * WEIGHT.perCoin);
  takeGoods(folk.heroes.edit(hero).stock, gift);
  addGoods(folk.households.edit(household).stock, gift);
  const matter = gift.good === COIN ? wordsFor(thing, gift.count) : withArticle(thing.name);
  remember(world, pair, {
    kind: "gift",
    weight: Math.round(worth * (isNeeded ? WEIGHT.neededTimes : 1)),
    text: recollect(theatre, "gifted", { hero, person, matter }),
  });
  events.emit({ kind: "hero_gave", hero, person, amount: gift }, folk.heroes.get(hero).spot);
  return true;
}
