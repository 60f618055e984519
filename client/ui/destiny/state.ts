import { signal } from "@preact/signals";
import type { Card } from "../../../sim/story/destiny/sendings.ts";
import type { News } from "../../../sim/game/messages.ts";
import { BLANK_DESTINY, type DestinyPage } from "../../../sim/story/destiny/page.ts";

const MOST_WAITING = 4;

export class DestinyState {
  readonly page = signal<DestinyPage>(BLANK_DESTINY);
  /** The first is on the screen, unless a dialogue or a panel is. */
  readonly cards = signal<readonly Card[]>([]);

  hear(news: News): void {
    if (news.kind === "destiny") this.page.value = news.page;
    else if (news.kind === "card") {
      this.cards.value = [...this.cards.peek(), news.card].slice(-MOST_WAITING);
    }
  }

  /** Says whether there was one. */
  dismissCard(): boolean {
    const cards = this.cards.peek();
    this.cards.value = cards.slice(1);
    return cards.length > 0;
  }
}
