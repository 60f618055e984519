import { type HeroState, strikeOf } from "../../../action/hero.ts";
import { blowOf, covers, CREATURE_TARGET, HERO_TARGET } from "../../../action/moves.ts";
import { isWithin, TICKS_PER_SECOND, TILE } from "../../../core/mod.ts";
import type { HeroView } from "../../protocol.ts";
import { afflict, strike } from "../harm.ts";
import type { Grip, Haunt } from "../twist.ts";

/** No step is this long, and no swing. */
const JUMP = 2 * TILE, SWING_REACH = 4 * TILE;

const RIVAL_SHARE = 1 / 2;

function shadow(haunt: Haunt, { seconds, isRival }: { seconds: number; isRival: boolean }): Grip {
  const { body, foreground, rulebook, wilds } = haunt;
  const past: (Omit<HeroView, "id"> & HeroState)[] = [], struck = new Set<number>();
  let shade: (HeroView & HeroState) | null = null;

  const swing = (by: HeroView & HeroState): void => {
    const move = strikeOf(by, rulebook.rulesOf(body));
    if (!move) return struck.clear();
    const blow = blowOf(by, move);
    for (const creature of wilds.creaturesNear(by, SWING_REACH)) {
      if (struck.has(creature.id) || !covers(blow.sweep, creature, CREATURE_TARGET)) continue;
      struck.add(creature.id);
      if (strike(haunt, creature, blow)) haunt.teach("knack");
    }
    if (!isRival || struck.has(body.id) || !covers(blow.sweep, body, HERO_TARGET)) return;
    struck.add(body.id);
    afflict(haunt, move.damage * RIVAL_SHARE);
  };

  return {
    stepped(): void {
      const { id: _, player: __, foresight: ___, threats: ____, ...now } = body;
      // It is never wounded, or each blow on the hero would be seen and heard twice.
      past.push({ ...now, name: "", impacts: 0, ailing: 0 });
      const then = past.length > seconds * TICKS_PER_SECOND && past.shift();
      if (!then) return;
      if (!shade) {
        shade = foreground.add(then);
        haunt.seem(shade, { as: isRival ? "spite" : "shadow" });
      }
      if (!isWithin(shade, then, JUMP)) foreground.net.teleported(shade);
      Object.assign(shade, then);
      if (shade.act !== "idle" && !isWithin(shade, body, JUMP)) haunt.teach("rule");
      swing(shade);
    },
    release: () => void (shade && foreground.remove(shade)),
  };
}

/** A body with no name does all that the hero did, a little later. */
export function double(haunt: Haunt, seconds: number): Grip {
  return shadow(haunt, { seconds, isRival: false });
}

export function rival(haunt: Haunt, seconds: number): Grip {
  return shadow(haunt, { seconds, isRival: true });
}
