import type { HeroState } from "../action/hero.ts";
import type { TimedBlow } from "../action/moves.ts";
import { chunkKey, chunkKeyAt } from "../action/terrain.ts";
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

const CROWD = 100;
const UNFILED = -1;

/** The bodies that are stepped on every tick, and the players who see them. */
export class Foreground {
  readonly heroes = new Map<HeroId, HeroBody>();
  readonly #bodies = new Set<BodyView>();
  readonly #heroesByChunk = new Map<number, HeroBody[]>(); /** By seat. */
  readonly #filedUnder: number[] = [];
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
    const seat = this.#seats.indexOf(body);
    this.#file(seat, UNFILED);
    this.#seats[seat] = undefined;
    this.heroes.delete(body.hero);
    this.remove(body);
  }

  /** Those whose turn it is at this time, of something that each has once in so many ticks. */
  due(time: number, everyTicks: number): HeroBody[] {
    const due: HeroBody[] = [];
    for (const half of [0, 1]) {
      for (const beat of this.beats(time, half)) {
        for (
          let seat = beat % everyTicks + half * everyTicks;
          seat < this.#seats.length;
          seat += 2 * everyTicks
        ) {
          const body = this.#seats[seat];
          if (body) due.push(body);
        }
      }
    }
    return due;
  }

  /**
   * The times whose turns are taken now, by one half of those who have turns. In a crowd, the tick
   * that begins a round of snapshots leaves its own to the two that follow.
   */
  beats(time: number, half: number): number[] {
    if (this.heroes.size < CROWD) return [time];
    const into = this.net.ticksIntoRound;
    return into === 0 ? [] : into === half + 1 ? [time - into, time] : [time];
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
    for (let seat = 0; seat < this.#seats.length; seat++) {
      const body = this.#seats[seat];
      if (body) this.#file(seat, chunkKeyAt(body));
    }
  }

  /** Moves a seat's hero from the chunk that they are filed under to another, or to none. */
  #file(seat: number, key: number): void {
    const body = this.#seats[seat] as HeroBody, old = this.#filedUnder[seat] ?? UNFILED;
    if (key === old) return;
    this.#filedUnder[seat] = key;
    const left = this.#heroesByChunk.get(old) ?? [];
    if (left.length > 1) left.splice(left.indexOf(body), 1);
    else this.#heroesByChunk.delete(old);
    if (key !== UNFILED) {
      this.#heroesByChunk.set(key, [...this.#heroesByChunk.get(key) ?? [], body]);
    }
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
