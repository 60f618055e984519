import {
  OVERWORLD,
  type PersonId,
  type Point,
  TICKS_PER_SECOND,
  TILE,
  type WorldEvent,
} from "../../core/mod.ts";
import { lullFor } from "../../story/opening/newcomers.ts";
import type { HeroBody } from "../foreground.ts";
import { isInBox } from "../lairs.ts";
import type { Polity } from "../polity.ts";

/** A stranger who was missed is followed by another this soon. */
const RETRY_TICKS = 12 * TICKS_PER_SECOND;
/** Half the usual screen. */
export const IN_VIEW: Readonly<Point> = { x: 12 * TILE, y: 7 * TILE };
const FRESHENING: WorldEvent["kind"][] = ["chapter_begun", "hero_discovered"];

interface Sitting {
  freshAt: number;
  triedAt: number;
  faces: Set<PersonId>;
}

/** Notices when a new player has met nothing for a while. */
export class Lulls {
  readonly #sittings = new WeakMap<HeroBody, Sitting>();

  constructor(private readonly polity: Polity) {
    const { world, foreground } = polity;
    world.events.listen((event) => {
      const isFresh = FRESHENING.includes(event.kind), hasSurfaced = event.kind === "site_left";
      const body = (isFresh || hasSurfaced) && "hero" in event && foreground.heroes.get(event.hero);
      const sitting = body && this.#sittings.get(body);
      // The walk out of a site has nothing new in it, but nobody should be waiting on the step.
      if (sitting) sitting[isFresh ? "freshAt" : "triedAt"] = world.time;
    });
  }

  /** Call once a second. It says so again and again until they have seen a new face. */
  isDue(body: HeroBody): boolean {
    const { world: { time }, stories: { theatre }, people } = this.polity;
    const lull = lullFor(theatre, body.hero);
    if (lull === null) return false;
    const sitting = this.#sittings.getOrInsertComputed(
      body,
      () => ({ freshAt: time, triedAt: time, faces: new Set() }),
    );
    const { size } = sitting.faces;
    for (const each of people.near(body, IN_VIEW.x + IN_VIEW.y)) {
      if (isInBox(body, each, IN_VIEW)) sitting.faces.add(each.person);
    }
    if (sitting.faces.size > size) sitting.freshAt = time;
    // Whoever was sent last has been missed by one who has gone indoors.
    const mayBeMet = body.space === OVERWORLD && time < sitting.triedAt + RETRY_TICKS;
    return time >= sitting.freshAt + lull && !mayBeMet;
  }

  noteStranger(body: HeroBody): void {
    const sitting = this.#sittings.get(body);
    if (sitting) sitting.triedAt = this.polity.world.time;
  }
}
