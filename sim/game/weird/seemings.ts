import { isWithin, TICKS_PER_SECOND, TILE } from "../../core/mod.ts";
import type { Foreground, HeroBody } from "../foreground.ts";
import type { BodyView } from "../protocol.ts";
import type { Seeming } from "./messages.ts";

/** Well beyond the bodies that a player is sent, so that none is ever seen as it is. */
const TOLD_REACH = 36 * TILE;
const LOOK_TICKS = TICKS_PER_SECOND / 2;

/** The bodies that are to be drawn as something else, and who has been told so. */
export class Seemings {
  /** Each body's, by whatever gave it. The last given is the one that shows. */
  readonly #given = new Map<BodyView, Map<object, Seeming>>();
  readonly #told = new Map<HeroBody, string>();
  #isStale = false;

  constructor(private readonly foreground: Foreground) {}

  set(body: BodyView, seeming: Seeming | null, giver: object): void {
    const given = this.#given.get(body) ?? new Map<object, Seeming>();
    given.delete(giver);
    if (seeming) given.set(giver, seeming);
    if (given.size > 0) this.#given.set(body, given);
    else this.#given.delete(body);
    this.#isStale = true;
  }

  withdraw(giver: object): void {
    for (const [body, given] of this.#given) if (given.has(giver)) this.set(body, null, giver);
  }

  forget(hero: HeroBody): void {
    this.#told.delete(hero);
  }

  tick(time: number): void {
    const isDue = this.#isStale || time % LOOK_TICKS === 0;
    if (!isDue || this.#given.size + this.#told.size === 0) return;
    this.#isStale = false;
    const watchers = new Set(this.#told.keys());
    for (const body of this.#given.keys()) {
      for (const hero of this.foreground.heroesNear(body, TOLD_REACH)) watchers.add(hero);
    }
    for (const hero of watchers) if (hero.player) this.#tell(hero);
  }

  #tell(hero: HeroBody): void {
    const seemings = this.#given.entries().filter(([body]) => isWithin(body, hero, TOLD_REACH))
      .flatMap(([{ id }, given]) =>
        [...given.values()].slice(-1).map((seeming): [number, Seeming] => [id, seeming])
      ).toArray();
    const text = JSON.stringify(seemings);
    if (text === (this.#told.get(hero) ?? "[]")) return;
    if (seemings.length > 0) this.#told.set(hero, text);
    else this.#told.delete(hero);
    this.foreground.tell(hero, { kind: "seemings", seemings });
  }
}
