import { isWithin, type Spot, TICKS_PER_SECOND, TILE } from "../../../core/mod.ts";
import { blowAt, strike } from "../harm.ts";
import type { Twist } from "../twist.ts";

const STRIDE = 1.25 * TILE;
const BITE_REACH = TILE / 2;

/** A print is harmless until the hero is this far from it, so that standing or sparring is safe. */
const WAKING_REACH = 2 * TILE;

interface Print extends Spot {
  until: number;
  isAwake: boolean;
}

/** Each footprint bites once, whatever treads on it next. */
export const footprints: Twist<"footprints"> = (haunt, seconds, damage) => {
  const { body, world, wilds, fights } = haunt, ticks = seconds * TICKS_PER_SECOND;
  let prints: Print[] = [], last: Spot = { space: body.space, x: body.x, y: body.y };

  const bites = (print: Print): boolean => {
    const creature = wilds.creaturesNear(print, BITE_REACH)
      .find(({ kind, mood }) => !kind.isFlying && mood !== "gone");
    const isOwn = print.isAwake && body.act !== "roll" && isWithin(body, print, BITE_REACH);
    if (!creature && !isOwn) return false;
    const blow = blowAt(haunt, print, damage);
    if (creature) strike(haunt, creature, blow);
    else {fights.announce(body, {
        blow: { ...blowAt(haunt, body, damage), spares: true },
        creature: null,
      });}
    haunt.show({ is: "bitten", at: print });
    haunt.teach(creature ? "knack" : "rule");
    return true;
  };

  return {
    stepped(): void {
      if (body.act !== "walk" || isWithin(body, last, STRIDE)) return;
      const from = last;
      last = { space: body.space, x: body.x, y: body.y };
      prints.push({ ...last, until: world.time + ticks, isAwake: false });
      haunt.show({ is: "footprint", at: last, to: from, ticks });
    },
    tick(): void {
      for (const print of prints) print.isAwake ||= !isWithin(body, print, WAKING_REACH);
      prints = prints.filter((print) => world.time < print.until && !(damage > 0 && bites(print)));
    },
  };
};
