import { signal } from "@preact/signals";
import { type Allegiance, UNSWORN } from "../../../sim/game/factions/messages.ts";
import type { BoonView } from "../../../sim/game/faiths/messages.ts";
import type { News } from "../../../sim/game/messages.ts";
import type { ScrollView } from "../../../sim/game/scrolls/messages.ts";

/** What the interface shows of factions and faiths. */
export class SocietyState {
  readonly scroll = signal<ScrollView | null>(null);
  /** A page that a banner, a shrine or a villager has brought up. It is new each time. */
  readonly summons = signal<Pick<ScrollView, "book" | "page"> | null>(null);
  readonly allegiance = signal<Allegiance>(UNSWORN);
  readonly boons = signal<readonly BoonView[]>([]);

  hear(news: News): void {
    if (news.kind === "allegiance") this.allegiance.value = news.allegiance;
    else if (news.kind === "boons") this.boons.value = news.boons;
    else if (news.kind === "scroll") {
      this.scroll.value = news.scroll;
      if (news.opens) this.summons.value = { book: news.scroll.book, page: news.scroll.page };
    }
  }
}
