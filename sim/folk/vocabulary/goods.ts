import {
  addGoods,
  type Amount,
  COIN,
  countOf,
  countOfItem,
  type HeroId,
  type HouseholdId,
  type PersonId,
  type Stock,
} from "../../core/mod.ts";
import {
  AMOUNT,
  BUDGET,
  ITEM,
  listOf,
  type Noun,
  preference,
  property,
  relation,
  type Vocabulary,
} from "../../lore/mod.ts";
import { shortageOf } from "../economy/stores.ts";
import { type Bearer, piecesOf } from "../kit.ts";
import { itemsOf, tradesOf } from "./declarations.ts";
import { type FolkContext as Folk, HOUSEHOLD, PERSON, PLAYER } from "./nouns.ts";

export type Holder = { hero: HeroId } | { household: HouseholdId };

export const HOLDER: Noun<Holder> = {
  slot: "noun",
  name: "holder",
  doc: "Whoever has goods: a player, a household, or a person, whose goods are their household's.",
  example: "give 2 coin from giver to player",
};

function bearerOf({ folk }: Pick<Folk, "folk">, holder: Holder): Bearer {
  return "hero" in holder ? folk.heroes.get(holder.hero) : folk.households.get(holder.household);
}

export function stockOf(context: Pick<Folk, "folk">, holder: Holder): Readonly<Stock> {
  return bearerOf(context, holder).stock;
}

/** Takes so many of an item, of any make, in the draft. Says which went, or null if too few. */
export function takeItems(context: Folk, holder: Holder, amount: Amount): Amount[] | null {
  const pieces = piecesOf(bearerOf(context, holder), amount);
  for (const { good, count } of pieces ?? []) changeStock(context, holder, { good, count: -count });
  return pieces;
}

/** Adds goods, or with a negative count takes them, in the draft. False if there are too few. */
export function changeStock(context: Folk, holder: Holder, change: Amount): boolean {
  const { folk, draft } = context;
  const stock = { ...stockOf(context, holder) };
  if (countOf(stock, change.good) + change.count < 0) return false;
  addGoods(stock, change);
  if ("hero" in holder) draft.amend(folk.heroes, holder.hero, { stock });
  else draft.amend(folk.households, holder.household, { stock });
  return true;
}

function held(context: Folk, holder: Holder, good: string): number {
  return countOfItem(stockOf(context, holder), good);
}

function setStock(context: Folk, holder: Holder, { good, count }: Amount): void {
  const lacking = count - held(context, holder, good);
  if (lacking >= 0) changeStock(context, holder, { good, count: lacking });
  else takeItems(context, holder, { good, count: -lacking });
}

function householdOf({ folk }: Folk, person: PersonId): { household: HouseholdId } {
  return { household: folk.people.get(person).household };
}

function shortage(context: Folk, person: PersonId, good: string): number {
  return shortageOf(context, householdOf(context, person).household, good);
}

export const GOODS_WORDS: Partial<Vocabulary<Folk>> = {
  nouns: [HOLDER],
  properties: [
    property([PERSON, null, HOLDER], {
      doc: "A person's goods are their household's.",
      example: "require giver has 10 coin",
      read: householdOf,
    }),
    property([HOUSEHOLD, null, HOLDER], {
      doc: "A household has a stock and a purse.",
      example: "require giver's home has 10 coin",
      read: (_: Folk, household) => ({ household }),
    }),
    property([PLAYER, null, HOLDER], {
      doc: "A player has a pack and a purse.",
      example: "require player has 10 coin",
      read: (_: Folk, hero) => ({ hero }),
    }),
    property([AMOUNT, "worth", AMOUNT], {
      doc: "What it is worth, in coin.",
      example: "let price be order's worth times 2",
      read: ({ lore }: Folk, { good, count }) => ({
        good: COIN,
        count: Math.min(BUDGET.number, count * (itemsOf(lore).get(good)?.worthCoin ?? 0)),
      }),
    }),
  ],
  relations: [
    ...([[], ["at", "least"]] as const).map((words) =>
      relation([HOLDER, "has", ...words, AMOUNT], {
        doc: "They have that many, or more. Gear counts whatever its quality, worn or not.",
        example: ["require player has", ...words, "3 pelt"].join(" "),
        holds: (context: Folk, holder, { good, count }) => held(context, holder, good) >= count,
        arrange(context, holder, amount): void {
          if (held(context, holder, amount.good) < amount.count) setStock(context, holder, amount);
        },
      })
    ),
    relation([HOLDER, "has", "exactly", AMOUNT], {
      doc: "They have that many, and no more.",
      example: "require player has exactly 5 coin",
      holds: (context: Folk, holder, { good, count }) => held(context, holder, good) === count,
      arrange: setStock,
    }),
    relation([HOLDER, "has", "no", ITEM], {
      doc: "They have none.",
      example: "require player has no bread",
      holds: (context: Folk, holder, good) => held(context, holder, good) === 0,
      arrange: (context, holder, good) => setStock(context, holder, { good, count: 0 }),
    }),
    relation([PERSON, "needs", ITEM], {
      doc: "Their household is running low on it, for its work or for its table.",
      example: "require giver needs timber",
      holds: (context: Folk, person, good) => shortage(context, person, good) > 0,
      arrange: (context, person, good) =>
        setStock(context, householdOf(context, person), { good, count: 0 }),
    }),
  ],
  preferences: [
    preference(PERSON, ["neediest"], {
      doc: "The one whose household lacks the most of what their own trade needs.",
      example: "cast beggar as person who lives in giver's settlement prefer neediest",
      score(context: Folk, person): number {
        const trade = tradesOf(context.lore).get(context.folk.people.get(person).trade ?? "");
        return [...trade?.needsPerDay ?? [], ...trade?.jobs[0]?.from ?? []]
          .reduce((total, { good }) => total + shortage(context, person, good), 0);
      },
    }),
    preference(PERSON, ["short", "of", listOf(ITEM)], {
      doc: "One whose household is running low on the first of these, or failing that on the next.",
      example:
        "cast asker as person who lives in giver's settlement prefer short of timber, firewood",
      score(context: Folk, person, goods): number {
        const at = goods.findIndex((good) => shortage(context, person, good) > 0);
        return at < 0 ? 0 : goods.length - at;
      },
    }),
    preference(PERSON, ["richest"], {
      doc: "The one whose household has the most coin.",
      example: "cast miser as person who lives in giver's settlement prefer richest",
      score: (context: Folk, person) => held(context, householdOf(context, person), COIN),
    }),
  ],
};
