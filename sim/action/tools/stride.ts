import { DAMAGE_TYPES } from "../../folk/harm.ts";
import { beginAct, type HeroState, type Keys, releaseOf, stepHero } from "../hero.ts";
import type { Prowess } from "../prowess.ts";
import type { Terrain } from "../terrain.ts";
import { warpHero } from "../weird/warp.ts";
import { keepFooting, wallsOf } from "./hazards.ts";
import { beginPlunge, stepTransit } from "./transit.ts";
import { isWasted, takeEffect, type Use } from "./uses.ts";

export interface ToolRules extends Prowess {
  /** The item on the item key, and what it does. Its move is the `tool`. */
  held: string | null;
  use: Use | null;
  /** The items that the weapon can shoot. Null if it needs none. */
  ammunition: string[] | null;
}

/** What came of the item key on one tick: why nothing will, or that the item has been used. */
export type Usage = "empty_handed" | "none_left" | "not_needed" | "used";

export interface Footing {
  prowess: ToolRules;
  has(good: string): boolean;
  terrain: Terrain;
}

/** One whole tick of a player's hero: `stepHero`, with the held item, the ward, the hazards and the weird. */
export function stride(hero: HeroState, keys: Keys, footing: Footing): Usage | null {
  const { prowess, terrain } = footing;
  if (hero.wardTicks > 0 && --hero.wardTicks === 0) hero.ward = 0;
  if (hero.transit !== "none") {
    stepTransit(hero, prowess);
    return null;
  }
  const { x, y } = hero, wasThrown = hero.pushTicks > 0, isPressed = keys.item && !hero.heldItem;
  stepHero(hero, keys, { prowess, obstacles: terrain, walls: wallsOf(terrain) });
  const plunge = wasThrown && keepFooting(hero, { before: { x, y }, terrain });
  if (plunge) beginPlunge(hero, plunge);
  else warpHero(hero, prowess, { before: { space: hero.space, x, y }, terrain });
  if (!prowess.use) return isPressed && hero.act !== "fallen" ? "empty_handed" : null;
  return hero.act === "use" ? handle(prowess.use, hero, footing) : null;
}

function handle(use: Use, hero: HeroState, { prowess, has }: Footing): Usage | null {
  const isRelease = releaseOf(hero, prowess) !== null;
  if (hero.actTick > 0 && !isRelease) return null;
  const hasHeld = prowess.held !== null && has(prowess.held);
  if (!hasHeld || isWasted(use, hero, prowess)) {
    beginAct(hero, "idle");
    return hasHeld ? "not_needed" : "none_left";
  }
  if (!isRelease) return null;
  takeEffect(use, hero, prowess);
  return "used";
}

const wardedProwess = new WeakMap<Prowess, { ward: number; warded: Prowess }>();

/** A hero's prowess as it is under their ward, if they have one. */
export function underWard<T extends Prowess>(prowess: T, { ward }: HeroState): T {
  if (ward === 0) return prowess;
  const known = wardedProwess.get(prowess);
  if (known?.ward === ward) return known.warded as T;
  const armour = { ...prowess.defence.armour };
  for (const type of DAMAGE_TYPES) {
    armour[type] = 100 - (100 - (armour[type] ?? 0)) * (100 - ward) / 100;
  }
  const warded = { ...prowess, defence: { ...prowess.defence, armour } };
  wardedProwess.set(prowess, { ward, warded });
  return warded;
}
