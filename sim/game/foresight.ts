import { type HeroState, isActive } from "../action/hero.ts";
import type { Move } from "../action/kinds.ts";
import { type Blow, blowOf, covers, CREATURE_TARGET, sweepOf } from "../action/moves.ts";
import type { Rules } from "./messages.ts";
import { type CreatureView, tagOf } from "./protocol.ts";

export function attackOf(foe: CreatureView, { attacks }: Rules): Move | undefined {
  return attacks.find((move) => tagOf(move) === foe.move);
}

/**
 * A player's own reading of a fight. The server judges blows by what the player saw, so the client
 * can tell at once who was hit, a round trip before it is told.
 */
export class Foresight {
  /** The creatures that the present swing has hit. */
  readonly #struck = new Set<number>();
  /** Those whose attack the hero has broken off, though the screen has yet to show it. */
  readonly #checked = new Set<number>();

  /** The creatures that this tick of the hero's swing hits. */
  strike(hero: HeroState, { rules, foes }: { rules: Rules; foes: CreatureView[] }): CreatureView[] {
    for (const id of this.#checked) {
      const act = foes.find((foe) => foe.id === id)?.act;
      if (act !== "windUp" && act !== "attack") this.#checked.delete(id);
    }
    if (!rules.swing || !isActive(hero, "attack", rules)) {
      this.#struck.clear();
      return [];
    }
    const sweep = sweepOf(hero, rules.swing);
    const hit = foes.filter((foe) =>
      foe.act !== "dead" && !this.#struck.has(foe.id) && covers(sweep, foe, CREATURE_TARGET)
    );
    for (const { id, act, health } of hit) {
      this.#struck.add(id);
      if (act !== "attack" || health <= rules.swing.damage) this.#checked.add(id);
    }
    return hit;
  }

  /** The blows that creatures are making on the screen now. */
  threats({ rules, foes }: { rules: Rules; foes: CreatureView[] }): Blow[] {
    return foes.flatMap((foe) => {
      const move = attackOf(foe, rules);
      return move && foe.act === "attack" && !this.#checked.has(foe.id) ? blowOf(foe, move) : [];
    });
  }
}
