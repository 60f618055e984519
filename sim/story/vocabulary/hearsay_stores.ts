import { usesOf } from "../../action/tools/use_words.ts";
import { type Amount, amountsIn, COIN, type PersonId } from "../../core/mod.ts";
import { shortageOf, storeWanted } from "../../folk/needs.ts";
import { itemsOf, PERSON, tradesOf } from "../../folk/vocabulary.ts";
import { AMOUNT, property, type Vocabulary } from "../../lore/mod.ts";
import type { Telling } from "../telling.ts";

const NOTHING: Amount = { good: COIN, count: 0 };
/** A favour is worth about this, and never more than half of what a house can spare. */
const FAVOUR_COIN = 16, MOST_HELPINGS = 2;

const householdOf = ({ folk }: Telling, id: PersonId) =>
  folk.households.get(folk.people.get(id).household);

function most(amounts: Amount[], worth: (amount: Amount) => number): Amount {
  return amounts.filter(({ count }) => count > 0)
    .sort((a, b) => worth(b) - worth(a) || (a.good < b.good ? -1 : 1))[0] ?? NOTHING;
}

function mealOf(telling: Telling, id: PersonId): Amount {
  const heals = ({ good }: Amount): number => usesOf(telling.lore).get(good)?.heals ?? 0;
  const { good, count } = most(
    amountsIn(householdOf(telling, id).stock).filter(heals),
    ({ count }) => count,
  );
  return { good, count: Math.min(count, MOST_HELPINGS) };
}

function spareOf(telling: Telling, id: PersonId): Amount {
  const { folk, lore } = telling, { id: household, stock } = householdOf(telling, id);
  const worthOf = (good: string): number => itemsOf(lore).get(good)?.worthCoin || Infinity;
  const spares = amountsIn(stock).filter(({ good }) => good !== COIN).map(({ good, count }) => {
    const surplus = count - storeWanted(folk, { household, good, trades: tradesOf(lore) });
    return { good, count: Math.floor(Math.min(surplus / 2, FAVOUR_COIN / worthOf(good))) };
  });
  return most(spares, ({ good }) => worthOf(good));
}

function lackOf(telling: Telling, id: PersonId): Amount {
  const { folk, lore } = telling, household = householdOf(telling, id).id;
  const lacks = [...itemsOf(lore).keys()]
    .map((good) => ({
      good,
      count: shortageOf(folk, { household, good, trades: tradesOf(lore) }),
    }));
  return most(lacks, ({ count }) => count);
}

const stored = (name: string, doc: string, read: (telling: Telling, id: PersonId) => Amount) =>
  property([PERSON, name, AMOUNT], {
    doc: `${doc} Its \`count\` is 0 if there is none.`,
    example: `require giver's ${name}'s count is at least 1`,
    read,
  });

/** What someone can tell of their household's stock. */
export const STORE_WORDS: Partial<Vocabulary<Telling>> = {
  properties: [
    stored("meal", "A helping or two of the food that their house has most of.", mealOf),
    stored("spare", "A present that their house could do without.", spareOf),
    stored("lack", "What their house is shortest of, and by how many.", lackOf),
  ],
};
