import { isWithin, type QuestId, TICKS_PER_SECOND, TILE, type WorldEvent } from "../../core/mod.ts";
import { hasBeenTo } from "../../folk/discoveries.ts";
import { settlementOf } from "../../folk/people.ts";
import { encounterOf } from "../../story/encounters/mod.ts";
import { lullFor } from "../../story/opening/newcomers.ts";
import type { Tryst } from "../../story/shelf.ts";
import type { HeroBody } from "../foreground.ts";
import type { Polity } from "../polity.ts";

/** A stranger who was missed is followed by another this soon. */
const RETRY_TICKS = 10 * TICKS_PER_SECOND;
const MET_REACH = 7 * TILE;
const FRESHENING: readonly WorldEvent["kind"][] = [
  "quest_taken",
  "chapter_begun",
  "hero_discovered",
  "site_left",
];

/** Notices when a new player has met nothing for a while. */
export class Lulls {
  readonly #since = new WeakMap<
    HeroBody,
    { freshAt: number; triedAt: number; met: QuestId | null }
  >();

  constructor(private readonly polity: Polity) {
    const { world, foreground } = polity;
    world.events.listen((event) => {
      const body = FRESHENING.includes(event.kind) && "hero" in event &&
        foreground.heroes.get(event.hero);
      const since = body && this.#since.get(body);
      if (since) since.freshAt = world.time;
    });
  }

  /** Call once a second. It says so again and again until they have met somebody. */
  isDue(body: HeroBody): boolean {
    const { world: { time }, stories: { theatre } } = this.polity,
      lull = lullFor(theatre, body.hero);
    if (lull === null) return false;
    const since = this.#since.getOrInsert(body, { freshAt: time, triedAt: time, met: null });
    const { id = null, trysts = [] } = encounterOf(theatre.shelf, body.hero) ?? {};
    const isStranger = ({ person }: Tryst): boolean => {
      const { records, folk } = theatre.stage;
      return !hasBeenTo(records, body.hero, settlementOf(folk, folk.people.get(person)).id);
    };
    if (
      id !== since.met &&
      trysts.some((tryst) => isWithin(body, tryst.spot, MET_REACH) && isStranger(tryst))
    ) {
      Object.assign(since, { freshAt: time, met: id });
    }
    if (time < since.freshAt + lull || time < since.triedAt + RETRY_TICKS) return false;
    since.triedAt = time;
    return true;
  }
}
