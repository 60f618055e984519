import type { Records, Stock, Table } from "../../core/mod.ts";
import { pay, purseOf } from "../../folk/economy/coinage.ts";
import type { FactionId } from "./faction.ts";

const MOST_LEDGER_LINES = 40;

export interface LedgerLine {
  at: number;
  text: string;
  /** Below 0 for what went out. */
  coin: number;
  balance: number;
}

export interface Treasury {
  /** Its stores, and its purse as `coin`. */
  stock: Stock;
  /** The latest last. */
  ledger: LedgerLine[];
}

type Moment = { records: Records; time: number };

export function treasuriesIn(records: Records): Table<FactionId, Treasury> {
  return records.table("treasuries");
}

export function coinOf(records: Records, faction: FactionId): number {
  return purseOf(treasuriesIn(records).get(faction));
}

/** Lines of one moment and one wording, such as a day's wages, are written as one. */
export function book(
  { records, time }: Moment,
  faction: FactionId,
  line: { text: string; coin: number },
): void {
  const treasury = treasuriesIn(records).edit(faction), last = treasury.ledger.at(-1);
  const isSame = last?.at === time && last.text === line.text;
  const coin = line.coin + (isSame ? last.coin : 0);
  treasury.ledger = [
    ...treasury.ledger.slice(0, isSame ? -1 : undefined),
    { at: time, text: line.text, coin, balance: purseOf(treasury) },
  ].slice(-MOST_LEDGER_LINES);
}

/** The caller has seen that `from` holds the coin. */
export function deposit(
  moment: Moment,
  faction: FactionId,
  { from, coin, text }: { from: Stock; coin: number; text: string },
): void {
  if (coin <= 0) return;
  pay(coin, from, treasuriesIn(moment.records).edit(faction).stock);
  book(moment, faction, { text, coin });
}

/** Looks and pays in one step, so that no two can be paid the same coin. False if there is too little. */
export function withdraw(
  moment: Moment,
  faction: FactionId,
  { to, coin, text }: { to: Stock; coin: number; text: string },
): boolean {
  if (coin > coinOf(moment.records, faction)) return false;
  if (coin <= 0) return true;
  pay(coin, treasuriesIn(moment.records).edit(faction).stock, to);
  book(moment, faction, { text, coin: -coin });
  return true;
}
