import type { Briefings } from "../briefings.ts";
import { faultInName, tidyName } from "../credentials.ts";
import type { HeroBody } from "../foreground.ts";
import { Refusal } from "../refusal.ts";
import type { ActView, Book, PartView, RowView, ScrollRequest, ScrollView } from "./messages.ts";

export interface Act extends ActView {
  /** Gives a line to show, if any. It may throw a `Refusal` before it has changed anything. */
  run(filled: ScrollRequest): string | void;
}

export type Row = RowView<Act>;
export type Part = PartView<Act>;
export type Scroll = Omit<ScrollView<Act>, "book">;

/** The first of some hindrances that holds. */
export function firstOf(...hindrances: (string | false | null | undefined)[]): string | null {
  return hindrances.find((hindrance) => hindrance) || null;
}

/** Leaves out what does not apply. */
export function present<T>(items: readonly (T | false | null | undefined)[]): T[] {
  return items.filter((item): item is T => !!item);
}

/** A name that a player has chosen for something, by the rules for their own. */
export function nameFrom({ name = "" }: ScrollRequest): string {
  const tidied = tidyName(name), fault = faultInName(tidied);
  if (fault) throw new Refusal(fault);
  return tidied;
}

/**
 * Shows pages and does their acts. An act is looked up on the page as it stands at that moment, so
 * what a player may do and what they are shown can never differ.
 */
export class Scrolls {
  constructor(
    private readonly writers: Record<Book, (body: HeroBody, page: string) => Scroll>,
    private readonly briefings: Briefings,
  ) {}

  show(body: HeroBody, { book, page }: { book: Book; page: string }, { opens = true } = {}): void {
    const { parts, ...head } = this.writers[book](body, page);
    const shown = parts.filter(({ rows }) => rows.length > 0).map(({ title, rows }) => ({
      title,
      rows: rows.map(({ acts = [], ...row }) => ({
        ...row,
        acts: acts.map(({ run: _, ...act }) => act),
      })),
    }));
    this.briefings.confirm(body, {
      kind: "scroll",
      scroll: { ...head, book, parts: shown },
      opens,
    });
  }

  answer(body: HeroBody, request: ScrollRequest): void {
    try {
      if (request.act !== undefined) this.#act(body, request);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.briefings.confirm(body, { kind: "tiding", text: error.message });
    }
    this.show(body, request, { opens: false });
  }

  #act(body: HeroBody, request: ScrollRequest): void {
    const act = this.writers[request.book](body, request.page).parts
      .flatMap(({ rows }) => rows).flatMap(({ acts = [] }) => acts).find(({ key }) =>
        key === request.act
      );
    if (body.act === "fallen") throw new Refusal("Not while you lie fallen.");
    if (!act || act.hindrance) throw new Refusal(act?.hindrance ?? "That can no longer be done.");
    const text = act.run(request);
    if (text) this.briefings.confirm(body, { kind: "tiding", text });
  }
}
