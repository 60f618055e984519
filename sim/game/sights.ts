import { chunkKey, chunkPlaceOf, type Square } from "../action/terrain.ts";
import { centreOf, isWithin, type Spot, TICKS_PER_SECOND, TILE } from "../core/mod.ts";
import type { ChunkPlace } from "../land/mod.ts";
import { chunksAround, type Foreground, type HeroBody } from "./foreground.ts";
import type { News } from "./messages.ts";
import type { World } from "./world.ts";

/** Land is sent seconds before it can come on screen, and kept well after it has left. */
const SENT_REACH = { x: 36 * TILE, y: 28 * TILE };
const KEPT_REACH = { x: 52 * TILE, y: 44 * TILE };
const SENT_DOOR_REACH = 8 * TILE;
const KEPT_DOOR_REACH = 24 * TILE;

/** Nothing grows back within anyone's sight, let alone under their feet. */
const WATCHED_REACH = 22 * TILE;
const LOOK_TICKS = 15;
const TEND_TICKS = 5 * TICKS_PER_SECOND;

/** Which chunks each player holds, so that they hear of every change to those and no others. */
export class Sights {
  readonly #held = new Map<HeroBody, Map<number, ChunkPlace>>();

  constructor(private readonly world: World, private readonly foreground: Foreground) {}

  open(body: HeroBody): void {
    this.#held.set(body, new Map());
    this.look(body);
  }

  close(body: HeroBody): void {
    this.#held.delete(body);
  }

  /** Sends the land around a hero that they lack, and takes back what is far behind. */
  look(body: HeroBody): void {
    const held = this.#held.get(body), { land } = this.world;
    if (!held) return;
    const kept = new Set(this.#placesAround(body, KEPT_REACH, KEPT_DOOR_REACH).map(chunkKey));
    for (const [key, place] of held) {
      if (kept.has(key)) continue;
      held.delete(key);
      this.foreground.tell(body, { kind: "forget_chunk", ...place });
    }
    for (const place of this.#placesAround(body, SENT_REACH, SENT_DOOR_REACH)) {
      if (held.has(chunkKey(place))) continue;
      this.#heal(place);
      held.set(chunkKey(place), place);
      const address = land.addressOf(place), changes = land.changesIn(place);
      this.foreground.tell(body, { kind: "chunk", ...place, address, changes });
    }
  }

  announce(square: Square, news: News): void {
    const key = chunkKey(chunkPlaceOf(square));
    for (const [body, held] of this.#held) if (held.has(key)) this.foreground.tell(body, news);
  }

  tick(): void {
    const { time, land } = this.world;
    for (const body of this.#held.keys()) if ((time + body.id) % LOOK_TICKS === 0) this.look(body);
    if (time % TEND_TICKS !== 0) return;
    const held = new Map(this.#held.values().flatMap((places) => places.entries()));
    for (const place of held.values()) this.#heal(place);
    for (const chunk of land.terrain.chunks()) {
      if (!held.has(chunkKey(chunk))) land.terrain.forget(chunk);
    }
  }

  #heal(place: ChunkPlace): void {
    const { time, land } = this.world, { space } = place;
    const isUnseen = (spot: Spot): boolean =>
      this.foreground.heroesNear(spot, WATCHED_REACH).length === 0;
    for (const change of land.heal(place, { time, isUnseen })) {
      const [x, y] = change;
      this.announce({ space, x, y }, { kind: "prop", space, change, by: null });
    }
  }

  #placesAround(body: HeroBody, reach: typeof SENT_REACH, doorReach: number): ChunkPlace[] {
    const { land } = this.world, { space, x, y } = land.outdoorsOf(body), spot = { space, x, y };
    const home = this.world.homeOf(body.hero);
    const rooms = land.plan.settlements
      .flatMap(({ buildings }) => buildings)
      // Home is always among them, so that whoever falls wakes to a picture and not to a wait.
      .filter(({ id, door }) => id === home.id || isWithin(spot, centreOf(door), doorReach))
      .map(({ id }) => ({ space: id, x: 0, y: 0 }));
    return [...chunksAround(spot, reach), ...rooms];
  }
}
