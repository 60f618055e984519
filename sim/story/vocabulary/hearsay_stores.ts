import { usesOf } from "../../action/tools/use_words.ts";
import { type Amount, amountsIn, COIN, countOf, type PersonId } from "../../core/mod.ts";
import {
  hardshipOf,
  hindranceOf,
  priceOf,
  shortagesOf,
  surplusOf,
} from "../../folk/economy/mod.ts";
import { itemsOf, PERSON, tradesOf } from "../../folk/vocabulary.ts";
import { AMOUNT, property, relation, type Vocabulary } from "../../lore/mod.ts";
import type { Telling } from "../telling.ts";

type Reader = (telling: Telling, id: PersonId) => Amount | null | undefined;

const NOTHING: Amount = { good: COIN, count: 0 };
/** A favour is worth about this, and never more than half of what a house can spare. */
const FAVOUR_COIN = 16, MOST_HELPINGS = 2;

const householdOf = ({ folk }: Telling, id: PersonId) =>
  folk.households.get(folk.people.get(id).household);

const jobOf = ({ folk, lore }: Telling, id: PersonId) =>
  tradesOf(lore).get(folk.people.get(id).trade ?? "")?.jobs[0];

function most(amounts: Amount[], worth: (amount: Amount) => number): Amount | undefined {
  return amounts.filter(({ count }) => count > 0)
    .sort((a, b) => worth(b) - worth(a) || (a.good < b.good ? -1 : 1))[0];
}

const mealOf: Reader = (telling, id) => {
  const heals = ({ good }: Amount): number => usesOf(telling.lore).get(good)?.heals ?? 0;
  const food = most(amountsIn(householdOf(telling, id).stock).filter(heals), ({ count }) => count);
  return food && { ...food, count: Math.min(food.count, MOST_HELPINGS) };
};

const spareOf: Reader = (telling, id) => {
  const worthOf = (good: string): number => itemsOf(telling.lore).get(good)?.worthCoin || Infinity;
  const spares = surplusOf(telling, householdOf(telling, id).id).map(({ good, count }) => (
    { good, count: Math.floor(Math.min(count / 2, FAVOUR_COIN / worthOf(good))) }
  ));
  return most(spares, ({ good }) => worthOf(good));
};

const productOf: Reader = (telling, id) => jobOf(telling, id)?.makes;

const stockOf: Reader = (telling, id) => {
  const good = productOf(telling, id)?.good;
  return good ? { good, count: countOf(householdOf(telling, id).stock, good) } : null;
};

const lackOf: Reader = (telling, id) => {
  const household = householdOf(telling, id).id;
  return hindranceOf(telling, household) ?? shortagesOf(telling, household)[0];
};

const priced = (read: Reader): Reader => (telling, id) => {
  const good = read(telling, id)?.good, { settlement } = householdOf(telling, id);
  return good
    ? { good: COIN, count: Math.max(1, Math.round(priceOf(telling, settlement, good))) }
    : null;
};

const stored = (name: string, doc: string, read: Reader) =>
  property([PERSON, name, AMOUNT], {
    doc: `${doc} Its \`count\` is 0 if there is none.`,
    example: `require giver's ${name}'s count is at least 1`,
    read: (telling: Telling, id) => read(telling, id) ?? NOTHING,
  });

/** What someone can tell of their household's ledger. */
export const STORE_WORDS: Partial<Vocabulary<Telling>> = {
  relations: [
    relation([PERSON, "has", "downed", "tools"], {
      doc: "Their house cannot work, for want of their `lack`.",
      example: "require giver has downed tools",
      holds: (telling: Telling, id) => !!hindranceOf(telling, householdOf(telling, id).id),
    }),
    relation([PERSON, "goes", "hungry"], {
      doc: "Their house went without its last supper.",
      example: "require giver goes hungry",
      holds: (telling: Telling, id) =>
        !!hardshipOf(telling.stage.records, householdOf(telling, id).id)?.food,
    }),
  ],
  properties: [
    stored("meal", "A helping or two of the food that their house has most of.", mealOf),
    stored("spare", "A present that their house could do without.", spareOf),
    stored("product", "What a day at their trade's main job makes.", productOf),
    stored(
      "material",
      "What that job is chiefly made from.",
      (telling, id) => jobOf(telling, id)?.from[0],
    ),
    stored("product_stock", "How much of their `product` their house has.", stockOf),
    stored(
      "product_price",
      "What one of their `product` is worth where they live.",
      priced(productOf),
    ),
    stored("lack", "What their house most needs, and how many.", lackOf),
    stored("lack_price", "What one of their `lack` is worth where they live.", priced(lackOf)),
  ],
};
