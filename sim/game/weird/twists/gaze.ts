import { isGlancing, isStirring } from "../../../action/weird/wounds.ts";
import { TICKS_PER_SECOND } from "../../../core/mod.ts";
import type { CreatureBody } from "../../wilds.ts";
import { OWN_SHARE, strike } from "../harm.ts";
import type { Grip, Haunt } from "../twist.ts";

const STIRRING: readonly CreatureBody["act"][] = ["walk", "windUp", "attack", "roll"];

/** An eye wounds whatever it sees move. `heedGaze` sees to the hero, and this to the creatures. */
export function gaze(haunt: Haunt, seconds: number, restSeconds: number, damage: number): Grip {
  const { body } = haunt, spanTicks = seconds * TICKS_PER_SECOND;
  const eye = {
    periodTicks: spanTicks + restSeconds * TICKS_PER_SECOND,
    spanTicks,
    damage: haunt.isCarried ? 0 : Math.ceil(damage * OWN_SHARE),
  };
  return {
    warp: () => ({ gaze: eye }),
    stepped(): void {
      if (!isGlancing(body.pulse, eye)) return;
      if (isStirring(body)) {
        haunt.show({ is: "smitten", at: body });
        haunt.teach("rule");
      }
      for (const creature of haunt.creatures()) {
        if (!STIRRING.includes(creature.act) || !strike(haunt, creature, damage)) continue;
        haunt.show({ is: "smitten", at: creature });
        if (!isStirring(body)) haunt.teach("knack");
      }
    },
  };
}
