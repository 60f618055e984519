import * as v from "valibot";
import { type Banner, CHARGES, DIVISIONS, TINCTURES } from "../../society/banners.ts";

export const BOOKS = ["factions", "faith"] as const;
export type Book = typeof BOOKS[number];

export const MOST_TYPED = 120;
export const MOST_PICKS = 12;
const word = v.pipe(v.string(), v.maxLength(MOST_TYPED)), tincture = v.picklist(TINCTURES);

/** Reads a page or, with `act`, does one of the things that the page offers. */
export const SCROLL_REQUEST = v.strictObject({
  kind: v.literal("scroll"),
  book: v.picklist(BOOKS),
  page: word,
  act: v.optional(word),
  name: v.optional(word),
  coin: v.optional(v.pipe(v.number(), v.safeInteger(), v.minValue(1))),
  picks: v.optional(v.pipe(v.array(word), v.maxLength(MOST_PICKS))),
  banner: v.optional(v.strictObject({
    field: tincture,
    trim: tincture,
    ink: tincture,
    division: v.picklist(DIVISIONS),
    charge: v.picklist(CHARGES),
  })),
});
export type ScrollRequest = v.InferOutput<typeof SCROLL_REQUEST>;

/** What must be filled in before an act can be done. */
export interface Form {
  /** The labels of a box for a name, and of one for a sum. */
  name?: string;
  coin?: string;
  /** To start from. */
  banner?: Banner;
  picks?: { key: string; label: string; group: string }[];
}

export interface ActView {
  /** No two on a page have the same. */
  key: string;
  label: string;
  /** Why it cannot be done now. */
  hindrance?: string | null;
  tone?: "primary" | "danger";
  /** Present if it is a switch. */
  isOn?: boolean;
  form?: Form;
}

export interface RowView<A = ActView> {
  text: string;
  note?: string;
  tone?: "good" | "fault" | "faint";
  banner?: Banner;
  /** The page of the same book that it leads to. */
  opens?: string;
  acts?: A[];
}

export interface PartView<A = ActView> {
  title: string;
  rows: RowView<A>[];
}

/** A page of the factions' panel or the faith's. The server says what is on it, and what can be done. */
export interface ScrollView<A = ActView> {
  book: Book;
  page: string;
  title: string;
  subtitle?: string;
  about?: string;
  banner?: Banner;
  /** Its address in the chronicle. */
  link?: string;
  tabs: { page: string; label: string }[];
  parts: PartView<A>[];
}

/** One that `opens` was not asked for by the panel, which comes up to show it. */
export type ScrollNews = { kind: "scroll"; scroll: ScrollView; opens: boolean };
