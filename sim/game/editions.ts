import type { HeroState } from "../action/hero_state.ts";
import { moveTagged, type Prowess } from "../action/prowess.ts";
import { keyOf } from "../lore/mod.ts";
import type { OwnRules, Rules } from "./messages.ts";

export const EDITION_BITS = 4;

/** Edition 0 is that of the whole rules, which a link begins with. */
export function editionAfter(edition: number): number {
  return edition % ((1 << EDITION_BITS) - 1) + 1;
}

/** A move ends under the rules that it began under. */
function canTurn(hero: HeroState, from: Prowess, to: Prowess): boolean {
  if (hero.act === "use") return false;
  return hero.move === 0 || keyOf(moveTagged(hero.move, from)) === keyOf(moveTagged(hero.move, to));
}

/**
 * The rules that a hero plays by, and those that wait their turn. The client turns to a new edition
 * as soon as it can, and says so in its keys; the server turns on that same input. So a change of
 * gear falls on the same tick on both sides, whatever the lag.
 */
export class Editions {
  #waiting: OwnRules[] = [];

  constructor(public inForce: Rules) {}

  get isCurrent(): boolean {
    return this.#waiting.length === 0;
  }

  add(own: OwnRules): void {
    this.#waiting.push(own);
  }

  /** Turns to a waiting edition, the newest unless one is named, and says whether it did. */
  turn(hero: HeroState, edition = this.#waiting.at(-1)?.edition): boolean {
    if (this.isCurrent) return false;
    const index = this.#waiting.findLastIndex((own) => own.edition === edition);
    const next = this.#waiting[index];
    if (!next || !canTurn(hero, this.inForce, next)) return false;
    this.inForce = { ...this.inForce, ...next };
    this.#waiting = this.#waiting.slice(index + 1);
    return true;
  }
}
