import type { CreatureBody } from "../../wilds.ts";
import { afflict, strike } from "../harm.ts";
import type { Grip, Haunt } from "../twist.ts";

/** All in a room are one flesh, and feel what is done to any of them. */
export function sympathy(haunt: Haunt, share: number, ownShare: number): Grip {
  const wounds: { victim: CreatureBody; damage: number }[] = [];
  return {
    weigh(outcome, victim): typeof outcome {
      wounds.push({ victim, damage: outcome.damage });
      return outcome;
    },
    stepped(): void {
      for (const { victim, damage } of wounds.splice(0)) {
        for (const other of haunt.creatures()) {
          if (other === victim || !strike(haunt, other, damage * share)) continue;
          haunt.show({ is: "shared", at: victim, to: other });
          haunt.teach(other.health === 0 ? "knack" : "rule");
        }
        if (damage * ownShare === 0) continue;
        afflict(haunt, damage * ownShare);
        haunt.show({ is: "shared", at: victim, to: haunt.body });
        haunt.teach("rule");
      }
    },
  };
}
