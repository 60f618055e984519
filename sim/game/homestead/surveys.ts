import { OVERWORLD, TICKS_PER_SECOND, type Tile, tileOf } from "../../core/mod.ts";
import { apart } from "../../land/area.ts";
import type { Foreground, HeroBody } from "../foreground.ts";
import type { Survey } from "./messages.ts";
import type { Siting } from "./siting.ts";

/** A search takes a few milliseconds, so they are spaced out: for each player, and for all together. */
const SEARCH_TICKS = { own: 2 * TICKS_PER_SECOND, anyones: 6 };

/** One who has gone this far since the last search may have a nearer place than it found. */
const STRAYED_TILES = 10;

/** Tells those who look for a plot about where they stand: one of them a tick, whoever asks. */
export class Surveys {
  readonly #waiting = new Set<HeroBody>();
  readonly #searches = new WeakMap<HeroBody, { from: Tile; tick: number; free: Survey["free"] }>();
  #searchedAt = -Infinity;

  constructor(private readonly siting: Siting, private readonly foreground: Foreground) {}

  ask(body: HeroBody): void {
    this.#waiting.add(body);
  }

  tick(): void {
    if (this.#waiting.size === 0) return;
    const [body] = this.#waiting;
    if (!body) return;
    this.#waiting.delete(body);
    const centre: Tile = [tileOf(body.x), tileOf(body.y)], isOut = body.space === OVERWORLD;
    const hindrance = isOut ? this.siting.hindranceAt(centre) : "Go outdoors to look for land.";
    const free = isOut && hindrance ? this.#freeFor(body, centre) : null;
    this.foreground.tell(body, { kind: "home", part: { survey: { centre, hindrance, free } } });
  }

  /** A sure place is kept to while it is being walked to, so that the arrow does not swing about. */
  #freeFor(body: HeroBody, from: Tile): Survey["free"] {
    const last = this.#searches.get(body), tick = this.foreground.net.time, kept = last?.free;
    if (last && tick - last.tick < SEARCH_TICKS.own) return last.free;
    if (tick - this.#searchedAt < SEARCH_TICKS.anyones) return kept ?? null;
    const isKept = last && kept?.isSure &&
      apart(from, kept.centre) < apart(last.from, kept.centre) + STRAYED_TILES &&
      !this.siting.hindranceAt(kept.centre);
    if (isKept) return kept;
    const free = this.siting.freeNear(from);
    this.#searchedAt = tick;
    this.#searches.set(body, { from, tick, free });
    return free;
  }
}
