import type { HeroState, Keys } from "../../action/hero.ts";
import type { TimedBlow } from "../../action/moves.ts";
import type { Terrain } from "../../action/terrain.ts";
import { floorOfSpace } from "../../land/sites/site_plan.ts";
import type { News, Rules } from "../messages.ts";
import { Leaning } from "./leaning.ts";
import type { ArmedTrap, RoomChart, SiteRequest, SiteView } from "./messages.ts";
import { isTrapUp, trapBlowOn } from "./traps.ts";

/** The site that a player is in, as they know it. */
export class KnownSite {
  view: SiteView | null = null;
  rooms: readonly RoomChart[] = [];
  /** Those of the hero's floor. */
  traps: readonly ArmedTrap[] = [];
  #trapSpace = 0;
  readonly #leaning: Leaning;

  constructor(private readonly terrain: Terrain) {
    this.#leaning = new Leaning(terrain);
  }

  learn(news: News): void {
    if (news.kind === "site") {
      if (news.site?.id !== this.view?.id) this.rooms = [];
      this.view = news.site;
    } else if (news.kind === "site_rooms") {
      const isOld = ({ id }: RoomChart): boolean => !news.rooms.some((room) => room.id === id);
      this.rooms = [...this.rooms.filter(isOld), ...news.rooms];
    } else if (news.kind === "site_traps") [this.#trapSpace, this.traps] = [news.space, news.traps];
  }

  /** The keys to send for those that the player holds. */
  lean(keys: Keys, on: { hero: HeroState | null; ask(request: SiteRequest): void }): Keys {
    const { hero, ask } = on;
    return hero && floorOfSpace(hero.space) ? this.#leaning.follow(keys, { hero, ask }) : keys;
  }

  /** Sets the traps as they are at the screen's time, and gives the blow of any under the hero. */
  spring(hero: HeroState, { time, rules }: { time: number; rules: Rules }): TimedBlow | null {
    const { space } = hero, { traps } = this;
    if (space !== this.#trapSpace) return null;
    for (const trap of traps) {
      const [x, y] = trap.tile;
      this.terrain.setProp({ space, x, y }, isTrapUp(trap, time) ? trap.after : trap.before);
    }
    const blow = trapBlowOn(hero, { traps, time, moves: rules.attacks });
    return blow && { time, blow };
  }
}
