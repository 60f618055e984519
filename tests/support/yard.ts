import { NO_DEFENCE, PARRY_TICKS } from "../../sim/action/fighter.ts";
import { NO_KEYS, restingHero, stepHero } from "../../sim/action/hero.ts";
import type { Move } from "../../sim/action/kinds.ts";
import { MERCY_TICKS, type Prowess } from "../../sim/action/prowess.ts";
import type { Obstacles } from "../../sim/action/terrain.ts";
import { centreOf, hashText, type Tile } from "../../sim/core/mod.ts";

/** Ground drawn as text: `#` is solid, and so is all beyond the edge. */
export function yard(...rows: string[]): Obstacles {
  return { isSolid: (_, x, y) => (rows[y]?.[x] ?? "#") === "#" };
}

export const OPEN_GROUND: Obstacles = { isSolid: () => false };

const move = (id: string, [windUpTicks, activeTicks, recoverTicks]: number[], rest): Move => ({
  id,
  windUpTicks,
  activeTicks,
  recoverTicks,
  tag: hashText(id),
  ...{ stamina: 0, damage: 0, reachPixels: 0, widthPixels: 0, lungePixels: 0, knockbackPixels: 0 },
  ...{ damageType: "cut", added: null, poise: 0, bracing: 0, guardDamage: 0, critical: 1 },
  ...{ buildUp: {}, isBlockable: true, isParryable: true, shape: "box", chops: 1 },
  ...{ gesture: "slash", next: null, missile: null },
  ...rest,
});

export const SWING = move("swing", [6, 5, 10], {
  stamina: 18,
  damage: 20,
  poise: 20,
  critical: 2,
  reachPixels: 26,
  widthPixels: 32,
  knockbackPixels: 14,
});
export const ROLL = move("roll", [2, 13, 11], { stamina: 25, lungePixels: 44 });
export const BITE = move("bite", [32, 10, 36], {
  damage: 15,
  poise: 15,
  guardDamage: 30,
  reachPixels: 14,
  widthPixels: 14,
  lungePixels: 44,
  knockbackPixels: 16,
});

export const SHIELD = { absorbs: 100, steadiness: 0, parryTicks: PARRY_TICKS, isShield: true };

export const PROWESS: Prowess = {
  maxHealth: 100,
  maxStamina: 100,
  weapon: { id: "", combo: [SWING], charged: null, chargeTicks: 0, isDrawn: false, guarded: null },
  roll: ROLL,
  tool: null,
  defence: { ...NO_DEFENCE, guard: SHIELD },
  mercyTicks: MERCY_TICKS,
};

/** Steps a hero with some keys held. */
export function press(hero, keys, { ticks = 1, obstacles = OPEN_GROUND, prowess = PROWESS } = {}) {
  for (let tick = 0; tick < ticks; tick++) {
    stepHero(hero, { ...NO_KEYS, ...keys }, { prowess, obstacles });
  }
  return hero;
}

export function heroAt(tile: Tile) {
  return restingHero(centreOf(tile), { health: 100, stamina: 100 });
}
