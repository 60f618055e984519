import { MOST_POISE } from "../../../action/fighter.ts";
import { reforge } from "../../../action/prowess.ts";
import { COIN, countOf } from "../../../core/mod.ts";
import type { Grip, Haunt } from "../twist.ts";

/** Weight goes up in so many steps, so that the rules do not change with every coin. */
const STEPS = 4;
const PACE_PERCENT = { lightest: 150, heaviest: 65, heaviestCarried: 85 };
const HEAVIEST_FORCE = 3;
const STAMP_TICKS = 24;

/** Coin has weight: it slows its bearer, steadies them, and goes into their blows. */
export function burden(haunt: Haunt, fullPurse: number): Grip {
  const { world, hero, body } = haunt, { lightest } = PACE_PERCENT;
  const heaviest = haunt.isCarried ? PACE_PERCENT.heaviestCarried : PACE_PERCENT.heaviest;
  const weigh = (): number => {
    const coin = countOf(world.folk.heroes.get(hero).stock, COIN);
    return Math.min(STEPS, Math.round(coin * STEPS / fullPurse)) / STEPS;
  };
  let load = weigh(), walkedTicks = 0;
  return {
    warp: () => ({ pacePercent: Math.round(lightest + (heaviest - lightest) * load) }),
    bend(own): typeof own {
      const force = 1 + (HEAVIEST_FORCE - 1) * load;
      const poise = Math.round(own.defence.poise + (MOST_POISE - own.defence.poise) * load * load);
      return {
        ...own,
        defence: { ...own.defence, poise },
        weapon: reforge(own.weapon, (move) => ({
          ...move,
          damage: Math.round(move.damage * force),
          poise: Math.round(move.poise * force),
        })),
      };
    },
    tick(): void {
      if (body.act === "walk" && ++walkedTicks % STAMP_TICKS === 0) {
        if (load > 1 / 2) haunt.show({ is: "stamped", at: body });
        if (walkedTicks > 10 * STAMP_TICKS) haunt.teach("rule");
      }
      if (load === weigh()) return;
      if (weigh() < load) haunt.teach("knack");
      load = weigh();
      haunt.rebend();
    },
    heard(event): void {
      if (event.kind === "hero_killed" && load > 1 / 2) haunt.teach("knack");
    },
  };
}
