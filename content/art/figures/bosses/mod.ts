import type { BossArt } from "../../../../sim/action/kinds.ts";
import { BARROW_KING } from "./barrow_king.ts";
import { CASTELLAN } from "./castellan.ts";
import { HOG_RIDER } from "./hog_rider.ts";
import { IDOL } from "./idol.ts";
import { LINDWORM } from "./lindworm.ts";
import type { Puppet } from "./puppet.ts";
import { VIY } from "./viy.ts";

export const PUPPETS: Readonly<Record<BossArt, Puppet>> = {
  barrow_king: BARROW_KING,
  lindworm: LINDWORM,
  castellan: CASTELLAN,
  hog_rider: HOG_RIDER,
  viy: VIY,
  idol: IDOL,
};
