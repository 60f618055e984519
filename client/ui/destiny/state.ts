import { signal } from "@preact/signals";
import type { News } from "../../../sim/game/messages.ts";
import { BLANK_DESTINY, type DestinyPage } from "../../../sim/story/destiny/page.ts";
import type { Card } from "../../../sim/story/destiny/sendings.ts";

const MOST_WAITING = 4;
/** Somebody has come, or there is a fight on: the player needs to see the ground. */
const CALLS: readonly Card["form"][] = ["messenger", "ambassage", "ally", "hint"];

export class DestinyState {
  readonly page = signal<DestinyPage>(BLANK_DESTINY);
  /** The first is on the screen, unless a dialogue or a panel is. */
  readonly cards = signal<readonly Card[]>([]);
  /** It is of the moment, so it waits in no queue. */
  readonly call = signal<Card | null>(null);

  hear(news: News): void {
    if (news.kind === "destiny") this.page.value = news.page;
    if (news.kind === "dialogue" && news.dialogue) this.call.value = null;
    if (news.kind !== "card") return;
    if (CALLS.includes(news.card.form)) this.call.value = news.card;
    else this.cards.value = [...this.cards.peek(), news.card].slice(-MOST_WAITING);
  }

  /** Says whether there was one. */
  dismissCard(): boolean {
    const cards = this.cards.peek();
    this.cards.value = cards.slice(1);
    return cards.length > 0;
  }
}
