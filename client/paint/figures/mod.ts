export { CLOTHS, HAIR_COLOURS, SKINS } from "../../../content/art/figures/colours.ts";
export {
  type Bulk,
  bulkOf,
  CREATURE_FRAMES,
  type CreaturePose,
  hasPose,
  loadCreature,
  loadEveryCreature,
  paintCreature,
} from "./creature.ts";
export { BLAST_FRAMES, type Effect, EFFECT_FRAMES, paintBlast, paintEffect } from "./effects.ts";
export { paintHeart, paintIcon, paintSign, type Sign, SIGNS } from "./icons.ts";
export type { ArmGesture } from "./gestures.ts";
export {
  alongWeapon,
  isDuellist,
  paintDuellist,
  paintPerson,
  PERSON_FRAMES,
  type PersonPose,
  type Posing,
} from "./person.ts";
export { MARK_FRAMES, paintLane, paintMark, paintSwathe } from "./marks.ts";
export { MISSILE_FRAMES, MISSILE_TURNS, paintChainLink, paintMissile } from "./missiles.ts";
export { paintPortrait } from "./portrait.ts";
export { lightOf, paintSwing, type Swing, SWING_FRAMES } from "./swing.ts";
export { BOSS_FRAMES, type BossPose, type BossPosed } from "./boss_poses.ts";
