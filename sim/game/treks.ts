import { WALK_SPEED } from "../action/hero.ts";
import { distance, type HeroId, isWithin, type Spot, TICKS_PER_SECOND, TILE } from "../core/mod.ts";
import { Ways } from "./boards/ways.ts";
import { Foreground } from "./foreground.ts";
import { Heroes } from "./heroes.ts";
import { keyOf } from "../lore/mod.ts";
import { Refusal } from "./refusal.ts";
import { World } from "./world.ts";

/** Nobody is taken to be on a road who is further than this from the next stretch of it. */
const ROADSIDE = 14 * TILE;

interface Trek {
  to: Spot[];
  /** The stretch that they are on, and when they will be at its end. */
  next: Spot | null;
  arrivesAt: number;
  /** On the way to the present spot. Between two streets the way can swing to and fro for ever. */
  passed: Set<string>;
}

/**
 * Heroes who walk the roads with no body, at the pace that a body would, so that a playtest can
 * cover hours of play. A trek ends where the road does, or when the director has word for them.
 */
export class Treks {
  readonly #treks = new Map<HeroId, Trek>();

  constructor(
    private readonly world: World,
    private readonly on: { foreground: Foreground; heroes: Heroes; ways: Ways },
  ) {
    world.events.listen((event) => {
      if (event.kind === "chapter_begun" || event.kind === "hook_sent") this.end(event.hero);
    });
  }

  get ways(): Ways {
    return this.on.ways;
  }

  get isEmpty(): boolean {
    return this.#treks.size === 0;
  }

  heroes(): Iterable<HeroId> {
    return this.#treks.keys();
  }

  has(hero: HeroId): boolean {
    return this.#treks.has(hero);
  }

  setOut(hero: HeroId, to: readonly Spot[]): void {
    const body = this.on.foreground.heroes.get(hero);
    if (body?.player) throw new Refusal("A hero who is being played cannot trek.");
    if (body) this.on.heroes.release(body);
    this.#treks.set(hero, {
      to: [...to],
      next: null,
      arrivesAt: this.world.time,
      passed: new Set(),
    });
  }

  end(hero: HeroId): void {
    this.#treks.delete(hero);
  }

  tick(): void {
    const { time, folk: { heroes } } = this.world;
    for (const [id, trek] of this.#treks) {
      if ((time + id) % TICKS_PER_SECOND !== 0) continue;
      const hero = heroes.drift(id);
      hero.playedTicks += TICKS_PER_SECOND;
      while (this.#treks.has(id) && trek.arrivesAt <= time) {
        if (trek.next) heroes.edit(id).spot = { ...trek.next };
        if (!this.#goOn(trek, hero.spot)) this.end(id);
      }
    }
  }

  /** False where no road leads on. */
  #goOn(trek: Trek, from: Spot): boolean {
    for (let goal; (goal = trek.to[0]); trek.to.shift(), trek.passed.clear()) {
      const { leg, next } = this.on.ways.between(from, goal), key = keyOf(next);
      if (leg !== "road" || !isWithin(from, next, ROADSIDE) || trek.passed.has(key)) continue;
      trek.passed.add(key);
      trek.next = next;
      trek.arrivesAt += Math.ceil(distance(from, next) / WALK_SPEED);
      return true;
    }
    return false;
  }
}
