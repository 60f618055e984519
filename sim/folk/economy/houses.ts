import { type SettlementId, type Stock, TICKS_PER_DAY } from "../../core/mod.ts";
import { type Books, type Budget, budgetOf, homesIn } from "./budgets.ts";

/** A household opened for one round: its stock may be changed until the round ends. */
export interface House {
  budget: Budget;
  stock: Stock;
}

export function openHouses(books: Books, settlement: SettlementId): House[] {
  return homesIn(books, settlement).map((id) => (
    { budget: budgetOf(books, id), stock: books.folk.households.edit(id).stock }
  ));
}

export function dayOf(time: number): number {
  return Math.floor(time / TICKS_PER_DAY);
}

/** How many fall due today at a daily rate, so that fractions add up with nothing stored. */
export function dueOn(day: number, perDay: number): number {
  return Math.floor((day + 1) * perDay) - Math.floor(day * perDay);
}
