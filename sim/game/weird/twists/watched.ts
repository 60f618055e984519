import { frontalityOf } from "../../../action/blows.ts";
import { ticksToSpan } from "../../../action/weird/warp_state.ts";
import { TICKS_PER_SECOND } from "../../../core/mod.ts";
import type { HeroBody } from "../../foreground.ts";
import type { CreatureBody } from "../../wilds.ts";
import { type Grip, type Haunt, isMighty } from "../twist.ts";

/** A cosine: a hero watches 60 degrees to either side. */
export const WATCHED_COVER = 0.5;

const BLINK_TICKS = 36;
const STONE_SHARE = 1 / 2;

/** Creatures move only while nobody is looking at them. */
export function watched(haunt: Haunt, blinkSeconds: number): Grip {
  const { body, rulebook } = haunt;
  const blink = { periodTicks: blinkSeconds * TICKS_PER_SECOND, spanTicks: BLINK_TICKS };
  const isLooking = (hero: HeroBody): boolean => {
    const own = rulebook.rulesOf(hero).warp?.blink;
    return hero.act !== "fallen" && !(own && ticksToSpan(hero.pulse, own) <= 0);
  };
  let stilled = new Set<CreatureBody>();
  return {
    warp: () => ({ blink }),
    tick(): void {
      const watchers = [body, ...haunt.company()].filter(isLooking), before = stilled;
      stilled = new Set(
        haunt.creatures().filter((creature) =>
          !isMighty(creature) && !creature.isConcealed &&
          watchers.some((hero) => frontalityOf(creature, hero) >= WATCHED_COVER)
        ),
      );
      for (const each of before.difference(stilled)) haunt.seem(each, null);
      for (const each of stilled.difference(before)) {
        haunt.seem(each, { as: "stone" });
        if (each.act === "walk" || each.act === "windUp") haunt.teach("rule");
      }
      if (body.isStepping && stilled.values().some(({ prey }) => prey)) haunt.teach("knack");
    },
    holds: (creature) => stilled.has(creature),
    weigh(outcome, creature): typeof outcome {
      if (!stilled.has(creature)) return outcome;
      // Damage is cut to the health that is left, and half of that would never be the last.
      if (outcome.reaction === "fall") return outcome;
      const damage = Math.ceil(outcome.damage * STONE_SHARE);
      return { ...outcome, damage, reaction: "none", push: { x: 0, y: 0 } };
    },
  };
}
