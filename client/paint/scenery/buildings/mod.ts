import { TANKARD } from "../../../../content/art/scenery/signs.ts";
import type { Point } from "../../../../sim/core/mod.ts";
import type { Building, BuildingKind, Style } from "../../../../sim/land/mod.ts";
import type { Sprite } from "../../sprite.ts";
import { capped } from "../seasons.ts";
import * as eastGreat from "./east/great.ts";
import * as eastHomes from "./east/homes.ts";
import * as eastVillage from "./east/village.ts";
import { Facade } from "./facade.ts";
import { mill } from "./mill.ts";
import { mine } from "./mine.ts";
import { tradesIn } from "./trades.ts";
import * as westGreat from "./west/great.ts";
import * as westHomes from "./west/homes.ts";
import * as westVillage from "./west/village.ts";

/** All are placed from the south-west corner of the footprint. */
export interface BuildingArt<Image = Sprite> {
  sprite: Image;
  /** Laid over it at night. */
  litWindows: Image;
  /** Its flags, sails or wheel, laid over it in turn. Most buildings have none. */
  motion: Image[];
  /** Where smoke comes out. */
  chimneys: Point[];
}

const PAINTERS: Readonly<Record<Style, Record<BuildingKind, (facade: Facade) => void>>> = {
  west: {
    ...westVillage,
    ...westGreat,
    ...tradesIn(westHomes.MANNER),
    house: westHomes.house,
    hut: westHomes.hut,
    mill: (facade) => mill(facade, westHomes.MANNER),
    mine: (facade) => mine(facade, westHomes.MANNER),
  },
  east: {
    ...eastVillage,
    ...eastGreat,
    ...tradesIn(eastHomes.MANNER),
    house: eastHomes.house,
    hut: eastHomes.hut,
    mill: (facade) => mill(facade, eastHomes.MANNER),
    mine: (facade) => mine(facade, eastHomes.MANNER),
  },
};

export function paintBuilding(building: Building, { isSnowy = false } = {}): BuildingArt {
  const facade = new Facade(building, isSnowy);
  PAINTERS[building.style][building.kind](facade);
  if (building.isAlehouse) {
    facade.sign(facade.doorX, -35, TANKARD, facade.paint[1]);
    facade.lantern(facade.doorX + 10, -30);
  }
  const litWindows = facade.litWindows().bake(), sprite = facade.sketch.outline().bake();
  return {
    litWindows,
    sprite: isSnowy ? capped(sprite, 3) : sprite,
    motion: facade.motion.map((sketch) => sketch.bake()),
    chimneys: facade.chimneys,
  };
}
