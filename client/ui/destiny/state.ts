import { signal } from "@preact/signals";
import type { News } from "../../../sim/game/messages.ts";
import { BLANK_DESTINY, type DestinyPage } from "../../../sim/story/destiny/page.ts";
import type { Card } from "../../../sim/story/destiny/sendings.ts";

const MOST_WAITING = 12;
/** As much as fits below the hero on a phone. A line counts for more than its letters, as it may end early. */
const PAGE_LETTERS = { most: 300, aLine: 30 };
/** Somebody has come, or there is a fight on: the player needs to see the ground. */
const CALLS: readonly Card["form"][] = ["messenger", "ambassage", "ally", "hint"];

/** A long card as several, each of whole lines. */
export function pagesOf(card: Card): Card[] {
  const pages: { lines: string[]; coda: string[] }[] = [];
  let room = 0;
  for (const part of ["lines", "coda"] as const) {
    for (const line of card[part]?.flatMap((each) => each.split("\n")) ?? []) {
      const size = line.length + PAGE_LETTERS.aLine;
      if (size > room) {
        pages.push({ lines: [], coda: [] });
        room = PAGE_LETTERS.most;
      }
      room -= size;
      pages.at(-1)?.[part].push(line);
    }
  }
  return pages.length > 0 ? pages.map((page) => ({ ...card, ...page })) : [card];
}

export class DestinyState {
  readonly page = signal<DestinyPage>(BLANK_DESTINY);
  /** The first is on the screen, unless a dialogue or a panel is. */
  readonly cards = signal<readonly Card[]>([]);
  /** It is of the moment, so it waits in no queue. */
  readonly call = signal<Card | null>(null);

  /** A passage has been written since the journal last showed the story. */
  isUnread = false;

  hear(news: News): void {
    if (news.kind === "destiny") this.page.value = news.page;
    if (news.kind === "dialogue" && news.dialogue) this.call.value = null;
    if (news.kind !== "card") return;
    this.isUnread ||= news.card.form === "passage";
    if (CALLS.includes(news.card.form)) this.call.value = news.card;
    else this.cards.value = [...this.cards.peek(), ...pagesOf(news.card)].slice(-MOST_WAITING);
  }

  /** Says whether there was one. */
  dismissCard(): boolean {
    const cards = this.cards.peek();
    this.cards.value = cards.slice(1);
    return cards.length > 0;
  }
}
