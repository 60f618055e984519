export { CLOTHS, HAIR_COLOURS, SKINS } from "../../../content/art/figures/colours.ts";
export {
  type Bulk,
  bulkOf,
  CREATURE_FRAMES,
  type CreaturePose,
  hasPose,
  paintCreature,
} from "./creature.ts";
export { type Effect, EFFECT_FRAMES, paintEffect } from "./effects.ts";
export { paintHeart, paintIcon, paintSign, type Sign, SIGNS } from "./icons.ts";
export { paintPerson, PERSON_FRAMES, type PersonPose } from "./person.ts";
export { paintPortrait } from "./portrait.ts";
export { paintSwing } from "./swing.ts";
