/** What a house lacks. */
import { countOf, type HouseholdId } from "../../../core/mod.ts";
import { shortageOf } from "../../needs.ts";
import type { Ledgers } from "../../round.ts";
import { tradesOf } from "../../vocabulary/declarations.ts";
import { bestOf, type Someone } from "../neighbours.ts";
import type { Trouble } from "../trouble.ts";
import { type Finding, findOther, findSufferer, type Search } from "./search.ts";

export function isHungry({ folk }: Ledgers, household: HouseholdId): boolean {
  return countOf(folk.households.get(household).stock, "bread") === 0;
}

function lackOf({ folk, lore }: Ledgers, { household }: Someone, good: string): number {
  return shortageOf(folk, { household, good, trades: tradesOf(lore) });
}

/** An input of someone's trade of which their house has less than a day's. */
function wantOf(ledgers: Ledgers, person: Someone): string | undefined {
  const { stock } = ledgers.folk.households.get(person.household);
  return tradesOf(ledgers.lore).get(person.trade ?? "")?.needsPerDay
    .find(({ good, count }) => countOf(stock, good) < count)?.good;
}

function bestStocked(search: Search, sufferer: Someone, good: string): Someone | undefined {
  const { households } = search.ledgers.folk;
  return bestOf(
    4,
    () => findOther(search, sufferer),
    ({ household }) => countOf(households.get(household).stock, good),
  );
}

export function bareLarder(search: Search): Finding | undefined {
  const sufferer = findSufferer(search, ({ household }) => isHungry(search.ledgers, household));
  return sufferer && { sufferer, other: bestStocked(search, sufferer, search.asked.good) };
}

export function bareShelf(search: Search): Finding | undefined {
  const { ledgers, asked } = search;
  const sufferer = findSufferer(search, (person) => !!wantOf(ledgers, person));
  const good = sufferer && wantOf(ledgers, sufferer);
  if (!good) return;
  const count = Math.max(1, Math.min(asked.count, lackOf(ledgers, sufferer, good)));
  return { sufferer, other: bestStocked(search, sufferer, good), amount: { good, count } };
}

export function isLarderFilled(ledgers: Ledgers, { sufferer }: Readonly<Trouble>): boolean {
  return !isHungry(ledgers, ledgers.folk.people.get(sufferer).household);
}

export function isShelfFilled(ledgers: Ledgers, { sufferer, amount }: Readonly<Trouble>): boolean {
  return lackOf(ledgers, ledgers.folk.people.get(sufferer), amount.good) === 0;
}
