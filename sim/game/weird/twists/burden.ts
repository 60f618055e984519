import { MOST_POISE } from "../../../action/fighter.ts";
import { reforge } from "../../../action/prowess.ts";
import { COIN, countOf } from "../../../core/mod.ts";
import type { Twist } from "../twist.ts";

/** Weight goes up in so many steps, so that the rules do not change with every coin. */
const STEPS = 4;
const PACE_PERCENT = { lightest: 150, heaviest: 70 };
const HEAVIEST_FORCE = 3;

/** Coin has weight: it slows its bearer, steadies them, and goes into their blows. */
export const burden: Twist<"burden"> = (haunt, fullPurse) => {
  const { world, hero, body } = haunt;
  const weigh = (): number => {
    const coin = countOf(world.folk.heroes.get(hero).stock, COIN);
    return Math.min(STEPS, Math.ceil(coin * STEPS / fullPurse)) / STEPS;
  };
  let load = weigh();
  return {
    bend(own): typeof own {
      const { lightest, heaviest } = PACE_PERCENT, force = 1 + (HEAVIEST_FORCE - 1) * load;
      const pacePercent = Math.round(lightest + (heaviest - lightest) * load);
      const poise = Math.round(own.defence.poise + (MOST_POISE - own.defence.poise) * load * load);
      return {
        ...own,
        warp: { ...own.warp, pacePercent },
        defence: { ...own.defence, poise },
        weapon: reforge(own.weapon, (move) => ({
          ...move,
          damage: Math.round(move.damage * force),
          poise: Math.round(move.poise * force),
        })),
      };
    },
    tick(): void {
      if (load === weigh()) return;
      const before = load;
      load = weigh();
      haunt.rebend();
      haunt.teach(load < before && body.act !== "fallen" ? "knack" : "rule");
    },
    heard(event): void {
      if (event.kind === "hero_killed" && load > 0) haunt.teach(load === 1 ? "knack" : "rule");
    },
  };
};
