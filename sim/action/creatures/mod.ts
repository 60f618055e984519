export { blowOfCreature, isOutOfReach, targetOf } from "./attacks.ts";
export * from "./bosses/phases.ts";
export {
  type Creature,
  type Footing,
  type Quarry,
  setMood,
  type Surroundings,
  wakeCreature,
} from "./creature.ts";
export * from "./kinds.ts";
export { alarm, flee, rouse } from "./moods.ts";
export { makeFor } from "./steering.ts";
export { hasVanished, hurtCreature, staggerCreature, stepCreature } from "./step.ts";
