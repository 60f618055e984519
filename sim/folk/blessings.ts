import type { Records, SettlementId, Table } from "../core/mod.ts";

/** A day's work at what a god has blessed yields this many times as much. */
export const BLESSED_YIELD = 1.5;

/** The goods that are blessed in each devout settlement. */
export function blessingsIn(records: Records): Table<SettlementId, string[]> {
  return records.table("blessings");
}
