import { Prop } from "../land/tiles.ts";

/** What a story can set out on the ground, by the names that writers use. */
export const SCENERY = {
  campfire: Prop.campfire,
  cache: Prop.cache,
  pot: Prop.pot,
  sacks: Prop.sacks,
  crate: Prop.crate,
  barrel: Prop.barrel,
  cart: Prop.cart,
  hide_frame: Prop.hideFrame,
  fallen_log: Prop.fallenLog,
  bones: Prop.bones,
  broken_arms: Prop.brokenArms,
  cairn: Prop.cairn,
  standing_stone: Prop.standingStone,
  ruined_wall: Prop.ruinWall,
  charred_beams: Prop.charredBeams,
  dry_well: Prop.dryWell,
  berry_bush: Prop.berryBush,
} as const;

export type Scenery = keyof typeof SCENERY;
