import { type Amount, COIN, countOf, type HouseholdId, type PersonId } from "../../core/mod.ts";
import { AMOUNT, ITEM, preference, relation, type Vocabulary } from "../../lore/mod.ts";
import { budgetOf } from "../economy/budgets.ts";
import { purseOf } from "../economy/coinage.ts";
import { priceOf, supplyOf } from "../economy/prices.ts";
import { shortagesOf, storeWanted } from "../economy/stores.ts";
import { changeStock } from "./goods.ts";
import { type FolkContext as Folk, PERSON, SETTLEMENT } from "./nouns.ts";

const POOR_BELOW_COIN = 15;
const RICH_FROM_COIN = 120;
/** Of what a settlement's households would like to hold. */
const SCARCE_BELOW = 1 / 3;

function homeOf({ folk }: Folk, person: PersonId): HouseholdId {
  return folk.people.get(person).household;
}

function heldBy(context: Folk, person: PersonId, good: string): number {
  return countOf(context.folk.households.get(homeOf(context, person)).stock, good);
}

function setHeld(context: Folk, person: PersonId, { good, count }: Amount): void {
  const change = { good, count: count - heldBy(context, person, good) };
  changeStock(context, { household: homeOf(context, person) }, change);
}

/** How a household and a settlement stand. */
export const ECONOMY_WORDS: Partial<Vocabulary<Folk>> = {
  relations: [
    relation([PERSON, "is", "in", "need"], {
      doc: "Their household is running low on something, for its work or for its table.",
      example: "require giver is in need",
      holds: (context: Folk, person) => shortagesOf(context, homeOf(context, person)).length > 0,
      arrange(context, person): void {
        const good = budgetOf(context, homeOf(context, person)).lines.find(({ low }) => low > 0)
          ?.good;
        if (good) setHeld(context, person, { good, count: 0 });
      },
    }),
    relation([PERSON, "can", "spare", AMOUNT], {
      doc: "Their household has that many beyond its own needs.",
      example: "require giver can spare 2 bread",
      holds: (context: Folk, person, { good, count }) =>
        heldBy(context, person, good) - storeWanted(context, homeOf(context, person), good) >=
          count,
      arrange(context, person, { good, count }): void {
        setHeld(context, person, {
          good,
          count: count + storeWanted(context, homeOf(context, person), good),
        });
      },
    }),
    relation([PERSON, "is", "poor"], {
      doc: `Their household has less than ${POOR_BELOW_COIN} coin.`,
      example: "require giver is poor",
      holds: (context: Folk, person) => heldBy(context, person, COIN) < POOR_BELOW_COIN,
      arrange: (context, person) =>
        setHeld(context, person, { good: COIN, count: POOR_BELOW_COIN - 1 }),
    }),
    relation([PERSON, "is", "rich"], {
      doc: `Their household has ${RICH_FROM_COIN} coin or more.`,
      example: "require giver is rich",
      holds: (context: Folk, person) => heldBy(context, person, COIN) >= RICH_FROM_COIN,
      arrange: (context, person) => setHeld(context, person, { good: COIN, count: RICH_FROM_COIN }),
    }),
    relation([SETTLEMENT, "lacks", ITEM], {
      doc: "Its households hold less than a third of what they would like to, so it is dear there.",
      example: "require giver's settlement lacks ale",
      holds(context: Folk, settlement, good): boolean {
        const { held, wanted } = supplyOf(context, settlement, good);
        return held < wanted * SCARCE_BELOW;
      },
    }),
    relation([AMOUNT, "costs", "over", AMOUNT, "in", SETTLEMENT], {
      doc: "At today's prices there, the first is worth more than the second.",
      example: "require 4 bread costs over 10 coin in giver's settlement",
      holds(context: Folk, dearer, cheaper, settlement): boolean {
        const costOf = ({ good, count }: Amount): number =>
          count * (good === COIN ? 1 : priceOf(context, settlement, good));
        return costOf(dearer) > costOf(cheaper);
      },
    }),
  ],
  preferences: [
    preference(PERSON, ["poorest"], {
      doc: "The one whose household has the least coin.",
      example: "cast beggar as person who lives in giver's settlement prefer poorest",
      score: (context: Folk, person) =>
        -purseOf(context.folk.households.get(homeOf(context, person))),
    }),
  ],
};
