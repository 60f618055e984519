import { type HeroState, strikeOf } from "../../../action/hero.ts";
import { blowOf, covers, CREATURE_TARGET, HERO_TARGET, widened } from "../../../action/moves.ts";
import { isWithin, TICKS_PER_SECOND, TILE } from "../../../core/mod.ts";
import type { HeroView } from "../../protocol.ts";
import { strike } from "../harm.ts";
import type { Grip, Haunt, Twist } from "../twist.ts";

const JUMP = 2 * TILE;

/** By the time that a blow reaches a player's screen, they may have walked this far into it. */
const STRAY = TILE;

function shadow(haunt: Haunt, { seconds, isRival }: { seconds: number; isRival: boolean }): Grip {
  const { body, foreground, fights, rulebook, wilds } = haunt;
  const past: HeroState[] = [], struck = new Set<number>();
  let shade: (HeroView & HeroState) | null = null;

  const swing = (by: HeroView & HeroState): void => {
    const move = strikeOf(by, rulebook.rulesOf(body));
    if (!move) return struck.clear();
    const blow = blowOf(by, move);
    for (const creature of wilds.creaturesNear(by, 4 * TILE)) {
      if (struck.has(creature.id) || !covers(blow.sweep, creature, CREATURE_TARGET)) continue;
      struck.add(creature.id);
      if (strike(haunt, creature, blow)) haunt.teach("knack");
    }
    if (isRival && !struck.has(body.id) && covers(widened(blow.sweep, STRAY), body, HERO_TARGET)) {
      struck.add(body.id);
      fights.announce(body, { blow, creature: null });
    }
  };

  return {
    stepped(): void {
      const { id: _, player: __, foresight: ___, threats: ____, ...now } = body;
      past.push(now);
      const then = past.length > seconds * TICKS_PER_SECOND && past.shift();
      if (!then) return;
      if (!shade) {
        shade = foreground.add({ ...now, ...then, name: "" });
        haunt.seem(shade, { as: isRival ? "spite" : "shadow" });
      }
      if (!isWithin(shade, then, JUMP)) foreground.net.teleported(shade);
      Object.assign(shade, then, { name: "" });
      if (shade.act === "attack" || shade.act === "roll") haunt.teach("rule");
      swing(shade);
    },
    release: () => void (shade && foreground.remove(shade)),
  };
}

/** A body with no name does all that the hero did, a little later. */
export const double: Twist<"double"> = (haunt, seconds) =>
  shadow(haunt, { seconds, isRival: false });

export const rival: Twist<"rival"> = (haunt, seconds) => shadow(haunt, { seconds, isRival: true });
