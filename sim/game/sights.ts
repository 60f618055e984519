import { chunkKey, chunkPlaceOf, type Square } from "../action/terrain.ts";
import {
  centreOf,
  distance,
  isWithin,
  OVERWORLD,
  type Spot,
  TICKS_PER_SECOND,
  TILE,
} from "../core/mod.ts";
import { CHUNK, type ChunkPlace } from "../land/mod.ts";
import { chunksAround, type Foreground, type HeroBody } from "./foreground.ts";
import { chunkOf, viewOf } from "./homestead/plots.ts";
import type { News, Readable } from "./messages.ts";
import type { World } from "./world.ts";

/** Land is sent seconds before it can come on screen, and kept well after it has left. */
const SENT_REACH = { x: 36 * TILE, y: 28 * TILE };
const KEPT_REACH = { x: 52 * TILE, y: 44 * TILE };
const SENT_DOOR_REACH = { x: 8 * TILE, y: 8 * TILE };
const KEPT_DOOR_REACH = { x: 20 * TILE, y: 20 * TILE };

/** For all players together. A chunk that has to be made takes a millisecond or two. */
export const OPENINGS_PER_TICK = 2;

/** Nothing grows back within a player's sight, or under anyone's feet. */
const WATCHED_REACH = 22 * TILE;
const TRODDEN_REACH = 1.25 * TILE;
const LOOK_TICKS = 15;

/** How far a hero goes before it is worth asking what more to send them, and what to take back. */
const STRIDES = { send: 2 * TILE, forget: 12 * TILE };
const TEND_TICKS = 5 * TICKS_PER_SECOND;

interface Sight {
  held: Map<number, ChunkPlace>;
  /** What they lack and nobody has needed before, the nearest first. */
  awaited: { place: ChunkPlace; units: number }[];
  /** Whether they were last told that more is to come. */
  isPromised: boolean;
  /** Where the hero stood when each of those was last asked. */
  askedAt: Partial<Record<keyof typeof STRIDES, Spot>>;
}

/** Says whether a hero has gone a stride, and if so counts the next from here. */
function hasStridden(
  { space, x, y }: Spot,
  { askedAt }: Sight,
  stride: keyof typeof STRIDES,
): boolean {
  const last = askedAt[stride], here = { space, x, y };
  if (last && isWithin(last, here, STRIDES[stride])) return false;
  askedAt[stride] = here;
  return true;
}

/** Which chunks each player holds, so that they hear of every change to those and no others. */
export class Sights {
  readonly #sights = new Map<HeroBody, Sight>();
  #waiting = new Map<HeroBody, Sight>();

  constructor(private readonly world: World, private readonly foreground: Foreground) {}

  open(body: HeroBody): void {
    this.#sights.set(body, { held: new Map(), awaited: [], isPromised: false, askedAt: {} });
    this.look(body);
  }

  close(body: HeroBody): void {
    this.#sights.delete(body);
    this.#waiting.delete(body);
  }

  /** Sends the land around a hero that they lack, and takes back what is far behind. */
  look(body: HeroBody): void {
    const sight = this.#sights.get(body), { land } = this.world;
    if (!sight) return;
    if (hasStridden(body, sight, "forget")) this.#takeBack(body, sight);
    const lacked = this.#placesAround(body, SENT_REACH, SENT_DOOR_REACH)
      .filter((place) => !sight.held.has(chunkKey(place)))
      .map((place) => ({ place, units: this.#distanceTo(body, place) }))
      .sort((a, b) => a.units - b.units);
    sight.awaited = lacked.filter(({ place }) => !land.isOpen(place));
    for (const { place } of lacked) if (land.isOpen(place)) this.#send(body, place);
    this.#promise(body, sight);
  }

  announce(square: Square, news: News): void {
    const key = chunkKey(chunkPlaceOf(square));
    for (const [body, { held }] of this.#sights) {
      if (held.has(key)) this.foreground.tell(body, news);
    }
  }

  tick(): void {
    const { time, land } = this.world;
    for (const body of this.foreground.due(time, LOOK_TICKS)) {
      const sight = this.#sights.get(body);
      if (sight && hasStridden(body, sight, "send")) this.look(body);
    }
    if (time % TEND_TICKS !== 0) return;
    const held = new Map(this.#sights.values().flatMap(({ held }) => held.entries()));
    for (const place of held.values()) this.#heal(place);
    for (const chunk of land.terrain.chunks()) {
      if (!held.has(chunkKey(chunk))) land.terrain.forget(chunk);
    }
  }

  /** Opens the few chunks that are nearest to whoever waits for them. The rest wait on. */
  catchUp(): void {
    const waiting = [...this.#waiting];
    for (let left = OPENINGS_PER_TICK; left > 0; left--) {
      const [next] = waiting.flatMap(([, { awaited }]) => awaited[0] ?? [])
        .sort((a, b) => a.units - b.units);
      if (!next) return;
      for (const [body, sight] of waiting) {
        const at = sight.awaited.findIndex(({ place }) => chunkKey(place) === chunkKey(next.place));
        if (at < 0) continue;
        sight.awaited.splice(at, 1);
        this.#send(body, next.place);
        this.#promise(body, sight);
      }
    }
  }

  #takeBack(body: HeroBody, { held }: Sight): void {
    const kept = new Set(this.#placesAround(body, KEPT_REACH, KEPT_DOOR_REACH).map(chunkKey));
    for (const [key, place] of held) {
      if (kept.has(key)) continue;
      held.delete(key);
      this.foreground.tell(body, { kind: "forget_chunk", ...place });
    }
  }

  #send(body: HeroBody, place: ChunkPlace): void {
    const { land } = this.world, address = land.open(place);
    this.#heal(place);
    this.#sights.get(body)?.held.set(chunkKey(place), place);
    const readables = land.inscriptions.in(place)
      .map(({ tile: [x, y], kind }): Readable => [x, y, kind]);
    const changes = [...land.changesIn(place), ...land.sites.chestsIn(place, body.hero)];
    const home = this.world.homeOf(body.hero);
    if (place.space === home.id) changes.push(land.ownBedIn(home));
    this.foreground.tell(body, { kind: "chunk", ...place, address, changes, readables });
    for (const claim of land.plots.in(place)) {
      if (chunkKey(chunkOf(claim.centre)) !== chunkKey(place)) continue;
      this.foreground.tell(body, { kind: "plot", owner: claim.owner, plot: viewOf(claim) });
    }
  }

  #promise(body: HeroBody, sight: Sight): void {
    const isComing = sight.awaited.length > 0;
    if (isComing !== sight.isPromised) this.foreground.tell(body, { kind: "more_land", isComing });
    sight.isPromised = isComing;
    if (isComing) this.#waiting.set(body, sight);
    else this.#waiting.delete(body);
  }

  #heal(place: ChunkPlace): void {
    const { time, land } = this.world, { space } = place;
    // A hero who has only just come is among the bodies, though not yet among those who watch.
    let bodies: Spot[] | undefined;
    const isHere = (body: Spot): boolean =>
      isWithin(
        body,
        centreOf([(place.x + .5) * CHUNK, (place.y + .5) * CHUNK], space),
        CHUNK * TILE,
      );
    const isUnseen = (spot: Spot): boolean =>
      this.foreground.heroesNear(spot, WATCHED_REACH).length === 0 &&
      !(bodies ??= this.foreground.bodies().filter(isHere).toArray())
        .some((body) => isWithin(body, spot, TRODDEN_REACH));
    for (const change of land.heal(place, { time, isUnseen })) {
      const [x, y] = change;
      this.announce({ space, x, y }, { kind: "prop", space, change, by: null });
    }
  }

  /** A room counts as a chunk further off than its door, so that what is on screen comes first. */
  #distanceTo(body: HeroBody, { space, x, y }: ChunkPlace): number {
    const { land } = this.world, here = land.outdoorsOf(body);
    const middle = centreOf([(x + .5) * CHUNK, (y + .5) * CHUNK], space);
    if (space === body.space) return distance(body, middle);
    if (space === OVERWORLD) return distance(here, middle) + CHUNK * TILE;
    return distance(here, land.outdoorsOf(middle)) + CHUNK * TILE;
  }

  #placesAround(
    body: HeroBody,
    reach: typeof SENT_REACH,
    doorReach: typeof SENT_REACH,
  ): ChunkPlace[] {
    const { land } = this.world, { space, x, y } = land.outdoorsOf(body), spot = { space, x, y };
    // Home is always among them, so that whoever falls wakes to a picture and not to a wait.
    const buildings = new Set([this.world.homeOf(body.hero), ...land.doorsNear(spot, doorReach)]);
    const rooms = [...buildings].map(({ id }) => ({ space: id, x: 0, y: 0 }));
    const beyond = land.sites.portalsNear(body, doorReach).map(({ to }) => to);
    const floors = [body, ...beyond].flatMap((each) => land.sites.placesAround(each, reach));
    const distinct = new Map(floors.map((place) => [chunkKey(place), place]));
    return [...chunksAround(spot, reach), ...rooms, ...distinct.values()];
  }
}
