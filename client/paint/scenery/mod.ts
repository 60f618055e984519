// A page imports each painter from its own file, since this would bring all of them at once.
export { type BuildingArt, paintBuilding } from "./buildings/mod.ts";
export { BUILDING_REACH } from "./buildings/reach.ts";
export { sceneryGallery } from "./gallery.ts";
export { type GroundArt, paintGround } from "./ground/mod.ts";
export { mapColourOf } from "./map_colours.ts";
export { PROP_REACH } from "./props/common.ts";
export { paintProp, variantOf } from "./props/mod.ts";
export type { PropArt } from "./props/painter.ts";
export { paintStack, type StackedGood } from "./props/stacks.ts";
export { isInSecret, sealedChunk } from "./sites/secrets.ts";
export { paintWall, wallPieceOn } from "./walls.ts";
