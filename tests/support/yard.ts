import { restingHero } from "../../sim/action/hero.ts";
import type { CreatureKind, Move } from "../../sim/action/kinds.ts";
import type { Obstacles } from "../../sim/action/terrain.ts";
import { centreOf, type Tile } from "../../sim/core/mod.ts";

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
  ...{ stamina: 0, damage: 0, reachPixels: 0, widthPixels: 0, lungePixels: 0, knockbackPixels: 0 },
  ...rest,
});

export const SWING = move("swing", [6, 5, 10], {
  stamina: 18,
  damage: 4,
  reachPixels: 26,
  widthPixels: 32,
  knockbackPixels: 14,
});
export const ROLL = move("roll", [2, 13, 11], { stamina: 25, lungePixels: 44 });
export const BITE = move("bite", [32, 10, 36], {
  damage: 3,
  reachPixels: 14,
  widthPixels: 14,
  lungePixels: 44,
  knockbackPixels: 16,
});

export const PROWESS = { maxStamina: 100, swing: SWING, roll: ROLL };

export const BEAST: CreatureKind = {
  id: "beast",
  name: "beast",
  plural: "beasts",
  art: "wolf",
  health: 12,
  tilesPerSecond: 4.5,
  sightTiles: 7,
  attack: BITE.id,
  livesIn: [],
  drops: [],
};

export function heroAt(tile: Tile) {
  return restingHero(centreOf(tile), { health: 20, stamina: 100 });
}
