import { centreOf, type HeroId, isWithin, TILE } from "../../../sim/core/mod.ts";
import { sitePastsIn } from "../../../sim/folk/sites/mod.ts";
import type { Game } from "../../../sim/game/mod.ts";
import { takeRelic } from "../../../sim/game/relics.ts";
import type { JournalEntry } from "../../../sim/story/mod.ts";

const DOORSTEP = 6 * TILE;
/** Coming to the door may be all that a step asks, so the story has this many looks to move on. */
const PATIENT_LOOKS = 3;

/**
 * The quest is on trial and not the site. When a bot has followed the pointer to a site's door and
 * the story still waits, this tells the story that the bot went in, cleared it and came out.
 */
export class DelvingStandIn {
  #waiting = { aim: "", looks: 0 };

  constructor(private readonly game: Pick<Game, "world">, private readonly hero: HeroId) {}

  /** Call once a second. Gives the allowance, when it makes one. */
  attend({ aim = "", pointer = null }: Partial<JournalEntry> = {}): string | null {
    const { hero, game: { world } } = this;
    const here = world.land.outdoorsOf(world.folk.heroes.get(hero).spot);
    const site = pointer &&
      world.plan.sites.find(({ entrance }) =>
        [here, pointer].every((spot) => isWithin(spot, centreOf(entrance), DOORSTEP))
      )?.id;
    if (!site) return null;
    const looks = aim === this.#waiting.aim ? this.#waiting.looks + 1 : 1;
    this.#waiting = { aim, looks };
    if (looks !== PATIENT_LOOKS) return null;
    world.events.emit({ kind: "site_entered", hero, site });
    world.events.emit({ kind: "site_cleared", hero, site });
    takeRelic(world, { hero, site });
    world.events.emit({ kind: "site_left", hero, site, how: "walked" });
    const { name } = sitePastsIn(world.records).get(site);
    return `It walked to the door of ${name}, and was spared the inside.`;
  }
}
