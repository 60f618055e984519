/** What lasts when a household cannot make ends meet: hunger, an idle workshop and debt. */
import {
  type Amount,
  type HouseholdId,
  type Records,
  type Table,
  TICKS_PER_SEASON,
} from "../../core/mod.ts";
import type { Ledgers } from "../round.ts";
import { pay, purseOf } from "./coinage.ts";
import type { House } from "./houses.ts";

const LOAN_COIN = 20;
const PENNILESS_COIN = 3;
const FORGOTTEN_TICKS = 2 * TICKS_PER_SEASON;

export interface Hardship {
  /** In ticks. Null while it eats. */
  hungrySince: number | null;
  /** The food that it would most like. */
  food: Amount | null;
  idleSince: number | null;
  /** The input for want of which it is idle. */
  lacking: Amount | null;
}

export interface Loan {
  debtor: HouseholdId;
  lender: HouseholdId;
  coin: number;
  since: number;
}

export function hardshipsIn(records: Records): Table<HouseholdId, Hardship> {
  return records.table("hardships");
}

export function hardshipOf(
  records: Records,
  household: HouseholdId,
): Readonly<Hardship> | undefined {
  return hardshipsIn(records).find(household);
}

export function noteHardship(
  { records, time }: Ledgers,
  household: HouseholdId,
  { food, lacking }: Pick<Hardship, "food" | "lacking">,
): void {
  const hardships = hardshipsIn(records), before = hardships.find(household);
  if (!food && !lacking) return hardships.delete(household);
  hardships.put(household, {
    hungrySince: food ? before?.hungrySince ?? time : null,
    food,
    idleSince: lacking ? before?.idleSince ?? time : null,
    lacking,
  });
}

/** By debtor: a household has one loan at most. */
export function loansIn(records: Records): Table<HouseholdId, Loan> {
  return records.table("loans");
}

export function loanOf(records: Records, debtor: HouseholdId): Readonly<Loan> | undefined {
  return loansIn(records).find(debtor);
}

export function forgiveLoan(records: Records, debtor: HouseholdId): void {
  loansIn(records).delete(debtor);
}

/** False, with nothing changed, if the lender lacks the coin or the debtor owes already. */
export function lend({ records, folk, time }: Ledgers, loan: Omit<Loan, "since">): boolean {
  const { debtor, lender, coin } = loan, { households } = folk;
  if (debtor === lender || loanOf(records, debtor)) return false;
  if (coin <= 0 || purseOf(households.get(lender)) < coin) return false;
  pay(coin, households.restock(lender).stock, households.restock(debtor).stock);
  loansIn(records).put(debtor, { debtor, lender, coin, since: time });
  return true;
}

/** The penniless in hardship borrow from the best-off neighbour, and repay when they can spare it. */
export function borrowAndRepay(ledgers: Ledgers, houses: readonly House[]): void {
  const { records, folk, time } = ledgers, loans = loansIn(records);
  const easeOf = (house: House): number => purseOf(house) - house.budget.reserve;
  for (const house of houses) {
    const debtor = house.budget.household, loan = loans.find(debtor);
    if (!loan) {
      if (purseOf(house) >= PENNILESS_COIN || !hardshipOf(records, debtor)) continue;
      const lender = houses.reduce((best, each) => easeOf(each) > easeOf(best) ? each : best);
      if (easeOf(lender) < LOAN_COIN) continue;
      lend(ledgers, { debtor, lender: lender.budget.household, coin: LOAN_COIN });
    } else if (easeOf(house) >= loan.coin) {
      pay(loan.coin, house.stock, folk.households.restock(loan.lender).stock);
      loans.delete(debtor);
    } else if (time - loan.since >= FORGOTTEN_TICKS) loans.delete(debtor);
  }
}
