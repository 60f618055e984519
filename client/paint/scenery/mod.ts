export { BUILDING_REACH, type BuildingArt, paintBuilding } from "./buildings/mod.ts";
export { sceneryGallery } from "./gallery.ts";
export { type GroundArt, paintGround } from "./ground/mod.ts";
export { mapColourOf } from "./map_colours.ts";
export { paintProp, PROP_REACH, variantOf } from "./props/mod.ts";
export type { PropArt } from "./props/painter.ts";
export { paintStack, type StackedGood } from "./props/stacks.ts";
export { isInSecret, sealedChunk } from "./sites/secrets.ts";
export { paintWall, wallPieceOn } from "./walls.ts";
