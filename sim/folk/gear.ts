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
