import { isWithin, type Spot, TICKS_PER_SECOND, TILE } from "../../../core/mod.ts";
import { afflict, OWN_SHARE, strike } from "../harm.ts";
import { type Grip, type Haunt, spotOf } from "../twist.ts";

const STRIDE = 1.25 * TILE;
const BITE_REACH = TILE / 2;

/** A print is harmless until the hero is this far from it, so that standing or sparring is safe. */
const WAKING_REACH = 2 * TILE;

/** One who turns on their own trail is bitten no more often than this, and has time to see why. */
const RESPITE_TICKS = TICKS_PER_SECOND;

interface Print extends Spot {
  until: number;
  isAwake: boolean;
}

/** Each footprint bites once, whatever treads on it next. */
export function footprints(haunt: Haunt, seconds: number, damage: number): Grip {
  const { body, world, wilds } = haunt, ticks = seconds * TICKS_PER_SECOND;
  let prints: Print[] = [], last = spotOf(body), bittenAt = -Infinity;

  const bites = (print: Print): boolean => {
    const isFed = wilds.creaturesNear(print, BITE_REACH)
      .some((creature) => !creature.kind.isFlying && strike(haunt, creature, damage));
    const isOwn = print.isAwake && body.act !== "roll" && isWithin(body, print, BITE_REACH) &&
      world.time - bittenAt >= RESPITE_TICKS;
    if (!isFed && !isOwn) return false;
    if (!isFed) {
      afflict(haunt, damage * OWN_SHARE);
      bittenAt = world.time;
    }
    haunt.show({ is: "bitten", at: print });
    haunt.teach(isFed ? "knack" : "rule");
    return true;
  };

  return {
    stepped(): void {
      if (body.act !== "walk" || isWithin(body, last, STRIDE)) return;
      const from = last;
      last = spotOf(body);
      prints.push({ ...last, until: world.time + ticks, isAwake: false });
      haunt.show({ is: damage > 0 ? "toothprint" : "footprint", at: last, to: from, ticks });
    },
    tick(): void {
      for (const print of prints) print.isAwake ||= !isWithin(body, print, WAKING_REACH);
      prints = prints.filter((print) => world.time < print.until && !(damage > 0 && bites(print)));
    },
  };
}
