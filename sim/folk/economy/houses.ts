import { type SettlementId, type Stock, TICKS_PER_DAY } from "../../core/mod.ts";
import { type Books, type Budget, budgetsIn } from "./budgets.ts";

/** A household opened for one round: its stock may be changed until the round ends. */
export interface House {
  budget: Budget;
  stock: Stock;
}

export function openHouses(books: Books, settlement: SettlementId): House[] {
  const { households } = books.folk;
  return budgetsIn(books, settlement).map((budget) => (
    { budget, stock: households.restock(budget.household).stock }
  ));
}

export function dayOf(time: number): number {
  return Math.floor(time / TICKS_PER_DAY);
}

/** How many fall due today at a daily rate, so that fractions add up with nothing stored. */
export function dueOn(day: number, perDay: number): number {
  return Math.floor((day + 1) * perDay) - Math.floor(day * perDay);
}
