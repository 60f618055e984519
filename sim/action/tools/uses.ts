import type { Ailment } from "../../folk/harm.ts";
import { relieve } from "../fighter.ts";
import type { HeroState } from "../hero_state.ts";
import type { Move } from "../kinds.ts";
import type { Prowess } from "../prowess.ts";

/** What the item key does with an item. All of it happens as the move becomes active. */
export interface Use {
  move: Move;
  isSpent: boolean;
  heals: number;
  stamina: number;
  cures: Ailment[];
  /** The percentage of all damage that is kept off, and for how long. */
  ward: { percent: number; ticks: number } | null;
  /** It is lit, or put out. */
  isLight: boolean;
  /** Its missile stays on a line, and hauls. */
  isGrapple: boolean;
  /** It shows where a site is. */
  isMap: boolean;
}

export function isRemedy({ heals, stamina, cures, ward }: Use): boolean {
  return heals > 0 || stamina > 0 || cures.length > 0 || ward !== null;
}

/** Whether a remedy would do nothing at all for a hero as they are. */
export function isWasted(use: Use, hero: HeroState, prowess: Prowess): boolean {
  return isRemedy(use) && use.ward === null &&
    (use.heals === 0 || hero.health >= prowess.maxHealth) &&
    (use.stamina === 0 || hero.stamina >= prowess.maxStamina) &&
    use.cures.every((ailment) => hero[ailment] === 0);
}

export function takeEffect(use: Use, hero: HeroState, { maxHealth, maxStamina }: Prowess): void {
  hero.health = Math.min(maxHealth, hero.health + use.heals);
  hero.stamina = Math.min(maxStamina, hero.stamina + use.stamina);
  for (const ailment of use.cures) relieve(hero, ailment);
  if (use.isLight) hero.isLit = !hero.isLit;
  if (!use.ward) return;
  hero.ward = use.ward.percent;
  hero.wardTicks = use.ward.ticks;
}
