import type { DestinyDeed } from "./deeds/destiny.ts";
import type { TradeDeed } from "./deeds/economy.ts";
import type { LeakDeed } from "./deeds/leaks.ts";
import type { LifeDeed } from "./deeds/lives.ts";
import type { MarketDeed } from "./deeds/market.ts";
import type { NewcomerDeed } from "./deeds/newcomers.ts";
import type { SiteDeed } from "./deeds/sites.ts";
import type { SocietyDeed } from "./deeds/society.ts";
import type { TalkDeed } from "./deeds/talk.ts";
import type { TroubleDeed } from "./deeds/troubles.ts";
import type { WeirdDeed } from "./deeds/weird.ts";
import type { Amount } from "./goods.ts";
import type { HeroId, PersonId, QuestId } from "./ids.ts";
import type { Spot } from "./space.ts";

/** Who did what. Creatures, goods and templates go by their names in the lore. */
export type Deed =
  | DestinyDeed
  | LeakDeed
  | LifeDeed
  | MarketDeed
  | NewcomerDeed
  | SiteDeed
  | SocietyDeed
  | TradeDeed
  | TroubleDeed
  | TalkDeed
  | WeirdDeed
  | { kind: "hero_began"; hero: HeroId }
  | { kind: "hero_arrived"; hero: HeroId }
  | { kind: "hero_left"; hero: HeroId }
  | { kind: "hero_entered"; hero: HeroId }
  | { kind: "hero_talked"; hero: HeroId; person: PersonId }
  /** They have moved on from a turn of dialogue, perhaps faster than it could be read. */
  | { kind: "hero_read"; hero: HeroId; isSkipped: boolean }
  /** They have come to a place for the first time. */
  | { kind: "hero_discovered"; hero: HeroId }
  | { kind: "duel_won"; hero: HeroId }
  | { kind: "duel_lost"; hero: HeroId }
  | { kind: "hero_gathered"; hero: HeroId; amount: Amount }
  /** They have picked up what they had put down. */
  | { kind: "hero_repacked"; hero: HeroId }
  | { kind: "hero_made"; hero: HeroId; recipe: string }
  | { kind: "hero_harvested"; hero: HeroId; harvest: string }
  /** They have eaten, drunk, thrown or shot one of an item. */
  | { kind: "hero_spent"; hero: HeroId; item: string }
  /** Their bomb has gone off, `where` the event is. */
  | { kind: "hero_blasted"; hero: HeroId }
  | { kind: "hero_struck"; hero: HeroId; creature: string; body: number }
  | { kind: "hero_killed"; hero: HeroId; creature: string }
  /** The `shares` are of their full health. */
  | { kind: "hero_hurt"; hero: HeroId; creature: string; shares?: { lost: number; left: number } }
  | { kind: "hero_died"; hero: HeroId; creature: string }
  | { kind: "hero_guarded"; hero: HeroId; isParry: boolean }
  /** Another hero has brought them to their last point of health. */
  | { kind: "hero_bested"; hero: HeroId; by: HeroId }
  | { kind: "hero_assaulted"; hero: HeroId; person: PersonId; isStunned: boolean }
  | { kind: "hero_traded"; hero: HeroId; partner: HeroId }
  | { kind: "person_died"; person: PersonId }
  | { kind: "quest_taken"; hero: HeroId; quest: QuestId; template: string }
  | {
    kind: "quest_ended";
    hero: HeroId;
    quest: QuestId;
    template: string;
    giver: PersonId;
    title: string;
    succeeded: boolean;
    isCutShort: boolean;
    /** Its player gave it up. */
    isAbandoned: boolean;
  };

export type WorldEvent = Deed & {
  id: number;
  time: number;
  where: Spot | null;
  /** The event that was being answered when this one was emitted. */
  cause: number | null;
};

/** Systems read this stream instead of calling each other. */
export class EventStream {
  readonly #listeners: ((event: WorldEvent) => void)[] = [];
  readonly #stamp: () => { id: number; time: number };
  #waiting: WorldEvent[] = [];
  #answering: number | null = null;

  constructor(stamp: () => { id: number; time: number }) {
    this.#stamp = stamp;
  }

  listen(listener: (event: WorldEvent) => void): void {
    this.#listeners.push(listener);
  }

  emit(deed: Deed, where: Spot | null = null): void {
    const spot = where && { space: where.space, x: where.x, y: where.y };
    this.#waiting.push({ ...deed, ...this.#stamp(), where: spot, cause: this.#answering });
  }

  /** What listeners emit in answer waits for the next delivery, so no chain can hang a tick. */
  deliver(): void {
    const events = this.#waiting;
    this.#waiting = [];
    for (const event of events) {
      this.#answering = event.id;
      for (const listener of this.#listeners) listener(event);
    }
    this.#answering = null;
  }
}
