import { type Outcome, resolveBlow } from "../action/blows.ts";
import {
  blowOfCreature,
  type Breed,
  girthOf,
  isOutOfReach,
  withMight,
} from "../action/creatures/mod.ts";
import { NO_DEFENCE } from "../action/fighter.ts";
import { type HeroState, type Prowess, staggerHero, strikeOf, sufferBlow } from "../action/hero.ts";
import type { Move } from "../action/kinds.ts";
import { type Blow, blowOf, covers } from "../action/moves.ts";
import { warpSwing } from "../action/weird/wounds.ts";
import type { Rules } from "./messages.ts";
import { type BodyView, type CreatureView, type MissileView, SIDES } from "./protocol.ts";

export function attackOf(foe: CreatureView, rules: Rules): Move | undefined {
  const move = rules.attacks.find(({ tag }) => tag === foe.move);
  return move && withMight(move, foe.might);
}

export function attackOfMissile(missile: MissileView, { attacks }: Rules): Move | undefined {
  const move = attacks.find(({ tag }) => tag === missile.move);
  return move && withMight(move, missile.might);
}

export function breedOf(foe: CreatureView, { foes }: Rules): Breed | undefined {
  return foes.find(({ tag }) => tag === foe.breed);
}

/** A soldier of a side that is not against the hero. No blow passes between them, either way. */
export function isAtPeaceWith({ side }: Pick<CreatureView, "side">, { foeSides }: Rules): boolean {
  return side !== SIDES.wild && !foeSides?.includes(side);
}

/** What one tick of a fight did to the hero, kept for when that tick is replayed. */
export interface Exchange {
  isParried: boolean;
  blows: Blow[];
}

export function replayExchange(hero: HeroState, exchange: Exchange, prowess: Prowess): void {
  if (exchange.isParried) staggerHero(hero, prowess);
  for (const blow of exchange.blows) sufferBlow(hero, blow, prowess);
}

/** Nobody can see another's stamina or build-up, so they are taken to be fresh. */
const UNSEEN = { stamina: Infinity, bleeding: 0, poison: 0, burning: 0 };

/**
 * One player's reading of a fight, from what is on their screen. The client keeps one, and the server
 * keeps its twin and shows it the same bodies, so the two agree on all that happens to the hero.
 */
export class Foresight {
  /** The bodies that the present swing has reached. */
  readonly #struck = new Set<number>();
  /** Those whose attack the hero has broken off, though the screen has yet to show it. */
  readonly #checked = new Set<number>();

  get isChecking(): boolean {
    return this.#checked.size > 0;
  }

  /** The blow that the hero is making on this tick, if any. Call on every tick. */
  swing(hero: HeroState, { id, prowess }: { id: number; prowess: Prowess }): Blow | null {
    const strike = strikeOf(hero, prowess), move = strike && warpSwing(hero, strike, prowess.warp);
    if (!strike && this.#struck.size > 0) this.#struck.clear();
    return move && blowOf({ ...hero, id }, move);
  }

  /** Whether a swing reaches a body that it has not reached before. */
  reaches({ move, sweep, by }: Blow, body: BodyView): boolean {
    const isBeyond = "posture" in body && body.posture === "beyond" ||
      body.type === "creature" && isOutOfReach(body, move);
    if (isBeyond || body.id === by || this.#struck.has(body.id)) return false;
    if (!covers(sweep, body, girthOf(body))) return false;
    this.#struck.add(body.id);
    return true;
  }

  /** What a blow of the hero's seems to do to a creature. */
  land(foe: CreatureView, blow: Blow, rules: Rules): Outcome | null {
    if (isAtPeaceWith(foe, rules)) return null;
    const defence = breedOf(foe, rules)?.defence ?? NO_DEFENCE;
    const outcome = resolveBlow(blow, { ...foe, ...UNSEEN }, defence);
    if (outcome && outcome.reaction !== "none") this.check(foe.id);
    return outcome;
  }

  /** Nothing more lands of the attack that this creature is making on the screen. */
  check(foe: number): void {
    this.#checked.add(foe);
  }

  /** The blows that creatures are making on the screen now. */
  threats({ rules, foes }: { rules: Rules; foes: CreatureView[] }): Blow[] {
    for (const id of this.#checked) {
      const act = foes.find((foe) => foe.id === id)?.act;
      if (act !== "windUp" && act !== "attack") this.#checked.delete(id);
    }
    return foes.flatMap((foe) => {
      const move = foe.act === "attack" && !this.#checked.has(foe.id) &&
        !isAtPeaceWith(foe, rules) && attackOf(foe, rules);
      return move && !move.missile ? blowOfCreature(foe, move) : [];
    });
  }
}
