/** Health is counted in points, and shown in hearts of this many. */
export const HEART = 20;

export const DAMAGE_TYPES = ["cut", "pierce", "blunt", "fire", "frost", "holy"] as const;
export type DamageType = typeof DAMAGE_TYPES[number];

export const AILMENTS = ["bleeding", "poison", "burning"] as const;
export type Ailment = typeof AILMENTS[number];
