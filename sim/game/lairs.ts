import { type Band, bandOf } from "../action/creatures/habitat.ts";
import { chunkKey, squareAt, squareKey } from "../action/terrain.ts";
import { creaturesOf } from "../action/vocabulary.ts";
import {
  centreOf,
  isNight,
  OVERWORLD,
  type Point,
  type Spot,
  type Table,
  TICKS_PER_SECOND,
  TILE,
} from "../core/mod.ts";
import { dangerAt } from "../land/danger.ts";
import { CHUNK, type ChunkPlace, type Lair, lairsIn } from "../land/mod.ts";
import { chunksAround, type Foreground } from "./foreground.ts";
import type { World } from "./world.ts";

/** A little further than anyone can see, so that creatures come unwatched. */
export const WAKING_REACH: Readonly<Point> = { x: 25 * TILE, y: 19 * TILE };

/** A lair does not wake while a hero stands this close, nor fill again while one could see it. */
const SHY_REACH = { first: 6 * TILE, again: 17 * TILE };

/** A lair stays empty for this long, and as long again for each tier of what was killed. */
const EMPTY_TICKS = 60 * TICKS_PER_SECOND;

export function isInBox(a: Spot, b: Spot, reach: Point): boolean {
  return a.space === b.space && Math.abs(a.x - b.x) <= reach.x && Math.abs(a.y - b.y) <= reach.y;
}

interface Site {
  lair: Lair;
  home: Spot;
  /** The key of its square. */
  origin: number;
}

/** Says which lairs wake as heroes come near, and who is in them. */
export class Lairs {
  readonly #sites = new Map<number, Site[]>();
  readonly #emptyUntil: Table<number, number>;

  constructor(private readonly world: World, private readonly foreground: Foreground) {
    this.#emptyUntil = world.records.table("empty_lairs");
  }

  empty(origin: number, tier: number): void {
    this.#emptyUntil.put(origin, this.world.time + EMPTY_TICKS * (1 + tier));
  }

  /** The bands that are due to wake around a spot. */
  *stirredBy(spot: Spot, isAwake: (origin: number) => boolean): Generator<Site & Band> {
    if (spot.space !== OVERWORLD) return;
    for (const place of chunksAround(spot, WAKING_REACH)) {
      for (const site of this.#sitesIn(place)) {
        const { home, origin } = site;
        if (isAwake(origin) || !isInBox(spot, home, WAKING_REACH)) continue;
        const emptyUntil = this.#emptyUntil.find(origin);
        if (emptyUntil !== undefined && emptyUntil > this.world.time) continue;
        const shyness = emptyUntil === undefined ? SHY_REACH.first : SHY_REACH.again;
        if (this.foreground.heroesNear(home, shyness).length > 0) continue;
        const band = this.#bandIn(site.lair);
        if (!band) continue;
        if (emptyUntil !== undefined) this.#emptyUntil.delete(origin);
        yield { ...site, ...band };
      }
    }
  }

  #bandIn(lair: Lair): Band | null {
    const { lore, time, land } = this.world, isDark = isNight(time);
    return bandOf(lair, [...creaturesOf(lore).values()], {
      danger: {
        usual: dangerAt(land.danger, lair.tile),
        present: dangerAt(land.danger, lair.tile, isDark),
      },
      isNight: isDark,
      salt: land.plan.salts.lairs,
    });
  }

  #sitesIn(place: ChunkPlace): Site[] {
    const { land } = this.world, known = this.#sites.get(chunkKey(place));
    if (!land.isOpen(place)) return [];
    if (known) return known;
    const chunk = land.terrain.chunkAt(place.space, place.x * CHUNK, place.y * CHUNK);
    if (!chunk) return [];
    const sites = lairsIn(land.plan, chunk).map((lair) => {
      const home = centreOf(lair.tile);
      return { lair, home, origin: squareKey(squareAt(home)) };
    });
    this.#sites.set(chunkKey(place), sites);
    return sites;
  }
}
