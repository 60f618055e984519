import type { Point } from "../../../../sim/core/mod.ts";
import type { Building } from "../../../../sim/land/mod.ts";
import type { Sprite } from "../../sprite.ts";
import { EAST } from "./east.ts";
import { Facade } from "./facade.ts";
import { WEST } from "./west.ts";

/** All three are placed from the south-west corner of the footprint. */
export interface BuildingArt {
  sprite: Sprite;
  /** Laid over it at night. */
  litWindows: Sprite;
  /** Where smoke comes out. */
  chimneys: Point[];
}

export function paintBuilding(building: Building): BuildingArt {
  const facade = new Facade(building);
  (building.style === "west" ? WEST : EAST)[building.kind](facade);
  const litWindows = facade.litWindows().bake();
  return { sprite: facade.sketch.outline().bake(), litWindows, chimneys: facade.chimneys };
}
