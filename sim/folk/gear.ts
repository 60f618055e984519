/** The weapons that the art can put in a hand, three for each kind. An item names one. */
export const WEAPON_ART = [
  "short_sword",
  "longsword",
  "sabre",
  "hatchet",
  "battle_axe",
  "bardiche",
  "spear",
  "boar_spear",
  "glaive",
  "club",
  "mace",
  "flail",
  "knife",
  "dagger",
  "stiletto",
  "shortbow",
  "longbow",
  "horn_bow",
] as const;
export const SHIELD_ART = ["buckler", "round_shield", "kite_shield", "tower_shield"] as const;
export const ARMOUR_ART = [
  "gambeson",
  "jerkin",
  "fur_coat",
  "mail",
  "lamellar",
  "plate",
  "robe",
] as const;
export const HELM_ART = ["leather_cap", "kettle_hat", "spired_helm", "great_helm"] as const;

/** What can be seen of a hero's equipment. */
export interface Gear {
  weapon: typeof WEAPON_ART[number] | null;
  shield: typeof SHIELD_ART[number] | null;
  armour: typeof ARMOUR_ART[number] | null;
  helm: typeof HELM_ART[number] | null;
}

const GEAR_ART = { weapon: WEAPON_ART, shield: SHIELD_ART, armour: ARMOUR_ART, helm: HELM_ART };
const PART_BITS = 5;
export const GEAR_BITS = PART_BITS * Object.keys(GEAR_ART).length;

/** Gear as one number, for a snapshot. No gear is 0. */
export function packGear(gear: Gear): number {
  return Object.entries(GEAR_ART).reduce((packed, [part, arts], index) => {
    const place = arts.findIndex((art) => art === gear[part as keyof Gear]) + 1;
    return packed | place << index * PART_BITS;
  }, 0);
}

export function unpackGear(packed: number): Gear {
  const part = <Art>(arts: readonly Art[], index: number): Art | null =>
    arts[(packed >> index * PART_BITS) % (1 << PART_BITS) - 1] ?? null;
  return {
    weapon: part(WEAPON_ART, 0),
    shield: part(SHIELD_ART, 1),
    armour: part(ARMOUR_ART, 2),
    helm: part(HELM_ART, 3),
  };
}

/** How a body moves through an action, as far as the art is concerned. A move names one. */
export const GESTURES = [
  "slash",
  "backslash",
  "thrust",
  "overhead",
  "spin",
  "shoot",
  "throw",
  "drink",
  "bash",
  "roll",
] as const;
export type Gesture = typeof GESTURES[number];

/** What the art can draw in flight. */
export const MISSILE_ART = [
  "arrow",
  "fire_arrow",
  "stone",
  "boulder",
  "fireball",
  "frost_bolt",
  "hex",
  "spit",
  "bomb",
  "hook",
] as const;
export type MissileArt = typeof MISSILE_ART[number];
