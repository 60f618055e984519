import type { HeroState } from "../action/hero.ts";
import type { TimedBlow } from "../action/moves.ts";
import { chunkKey, chunkPlaceOf, squareAt } from "../action/terrain.ts";
import { type HeroId, isWithin, type Point, type Spot, tileOf } from "../core/mod.ts";
import type { NetServer, Player } from "../engine/mod.ts";
import { CHUNK, type ChunkPlace } from "../land/mod.ts";
import type { Foresight } from "./foresight.ts";
import type { News } from "./messages.ts";
import type { BodyView, HeroView, Wire } from "./protocol.ts";

/** A blow that waits for its target's screen to reach its moment. */
export interface Threat extends TimedBlow {
  /** Its maker's name in the lore, if that is a creature. */
  creature: string | null;
  /** It has been judged from the screen already, or broken off. */
  isFaced: boolean;
}

export interface HeroBody extends HeroView, HeroState {
  hero: HeroId;
  /** Null while the body lingers after its link has dropped. */
  player: Player<HeroBody> | null;
  lingerTicks: number;
  foresight: Foresight;
  threats: Threat[];
}

/** The chunks that a square around a spot touches. */
export function chunksAround({ space, x, y }: Spot, reach: Point): ChunkPlace[] {
  const chunkOf = (units: number): number => Math.floor(tileOf(units) / CHUNK);
  const left = chunkOf(x - reach.x), right = chunkOf(x + reach.x), bottom = chunkOf(y + reach.y);
  const places: ChunkPlace[] = [];
  for (let row = chunkOf(y - reach.y); row <= bottom; row++) {
    for (let column = left; column <= right; column++) places.push({ space, x: column, y: row });
  }
  return places;
}

/** The bodies that are stepped on every tick, and the players who see them. */
export class Foreground {
  readonly heroes = new Map<HeroId, HeroBody>();
  readonly #bodies = new Set<BodyView>();
  #heroesByChunk = new Map<number, HeroBody[]>();
  /** A hero's seat decides on which ticks their turns come, so that every tick has as many. */
  #seats: (HeroBody | undefined)[] = [];
  #lastId = 0;
  /** How many times less often than usual routine turns come, while the realm sheds work. */
  slack = 1;

  constructor(public net: NetServer<Wire, HeroBody>) {}

  /** Starts again with no bodies, on a new engine. */
  clear(net: NetServer<Wire, HeroBody>): void {
    this.net = net;
    this.#bodies.clear();
    this.#heroesByChunk.clear();
    this.#lastId = 0;
  }

  /** Makes a body, with an id, and shows it: to everyone near, or to one hero alone. */
  add<T extends Omit<BodyView, "id">>(body: T, onlyFor?: HeroBody): T & { id: number } {
    // A copy, since V8 turns an object as wide as a hero into a slow dictionary if it is added to.
    const added = { ...body, id: ++this.#lastId };
    const view = added as unknown as BodyView;
    this.#bodies.add(view);
    this.net.add(view, onlyFor && { onlyFor: [onlyFor.id] });
    return added;
  }

  remove(body: BodyView): void {
    this.#bodies.delete(body);
    this.net.remove(body);
  }

  seat(body: HeroBody): void {
    const free = this.#seats.indexOf(undefined);
    this.#seats[free < 0 ? this.#seats.length : free] = body;
    this.heroes.set(body.hero, body);
  }

  unseat(body: HeroBody): void {
    this.#seats[this.#seats.indexOf(body)] = undefined;
    this.heroes.delete(body.hero);
    this.remove(body);
  }

  /** Those whose turn it is at this time, of something that each has once in so many ticks. */
  due(time: number, everyTicks: number): HeroBody[] {
    const due: HeroBody[] = [];
    for (let seat = time % everyTicks; seat < this.#seats.length; seat += everyTicks) {
      const body = this.#seats[seat];
      if (body) due.push(body);
    }
    return due;
  }

  /** Like `due`, for what only keeps a player informed, and so is the first work to be shed. */
  routine(time: number, everyTicks: number): HeroBody[] {
    return this.due(time, everyTicks * this.slack);
  }

  bodies(): IteratorObject<BodyView> {
    return this.#bodies.values();
  }

  tell({ player }: HeroBody, news: News): void {
    if (player) this.net.sendMessage(player, news);
  }

  /** Call once a tick, before `heroesNear`. */
  sortHeroes(): void {
    this.#heroesByChunk = Map.groupBy(
      this.heroes.values(),
      (body) => chunkKey(chunkPlaceOf(squareAt(body))),
    );
  }

  heroesNear({ space, x, y }: Spot, units: number): HeroBody[] {
    const spot = { space, x, y }, near: HeroBody[] = [];
    for (const place of chunksAround(spot, { x: units, y: units })) {
      for (const body of this.#heroesByChunk.get(chunkKey(place)) ?? []) {
        if (isWithin(body, spot, units)) near.push(body);
      }
    }
    return near;
  }
}
