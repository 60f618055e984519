import { LEAF } from "../../../../content/art/palette.ts";
import * as drawn from "../../../../content/art/scenery/crops.ts";
import { SOIL } from "../../../../content/art/scenery/ramps.ts";
import {
  FABRICS,
  FLOORS,
  FURNITURE,
  isAmong,
  isFurniture,
  type Plant,
  PLANTS,
  RIPE_STAGE,
  type Shape,
  WALLS,
} from "../../../../sim/action/homestead/designs.ts";
import { Sketch, type Sprite } from "../../sprite.ts";
import { COMMON_PAINTERS } from "../props/common.ts";
import { byProp } from "../props/variants.ts";
import { nth, sketchOf } from "../props/painter.ts";
import { JOINS } from "../props/village.ts";
import { paintFloor } from "./floors.ts";
import { paintRoof } from "./roof.ts";
import { paintHomeWall } from "./walls.ts";

export { FLOOR_REPEAT, type FloorLook, paintFloor } from "./floors.ts";
export { paintRoof, type RoofLook } from "./roof.ts";
export { paintHomeWall, WALL_FOOT, type WallLook } from "./walls.ts";
export { JOINS };

const GRASSY = [drawn.SEEDS, drawn.SHOOTS, drawn.YOUNG_BLADES, drawn.BLADES];
const LEAFY = [drawn.SEEDS, drawn.SHOOTS, drawn.YOUNG_LEAVES, drawn.LEAVES];

const STAGES = {
  wheat: [...GRASSY, drawn.WHEAT],
  flax: [...GRASSY, drawn.FLAX],
  turnip: [...LEAFY, drawn.TURNIP],
  cabbage: [...LEAFY, drawn.CABBAGE],
  herb: [...LEAFY, drawn.HERB],
  berries: [...LEAFY, drawn.BERRIES],
} as const;

export function paintCrop(plant: Plant, stage: number): Sprite {
  return sketchOf(nth(STAGES[plant], stage), { foot: stage === 0 ? 2 : 3 })
    .outline(stage === 0 ? SOIL[1] : LEAF[0]).bake();
}

/** A shape by itself, as it is shown to a player who is choosing. */
export function paintSample(shape: Shape): Sprite {
  if (isFurniture(shape)) {
    return byProp(COMMON_PAINTERS).get(FURNITURE[shape])?.paint(0).frames[0] ?? new Sketch().bake();
  }
  if (isAmong(FLOORS, shape)) return paintFloor({ shape, joins: 0, walls: 0, column: 0, row: 0 });
  if (!isAmong(WALLS, shape)) return paintCrop(shape, RIPE_STAGE);
  const fabric = isAmong(FABRICS, shape) ? shape : "logs";
  return paintHomeWall({
    shape,
    fabric,
    joins: JOINS.east | JOINS.west,
    isLow: false,
    isRoused: false,
  });
}

export function homesteadGallery(): { name: string; frames: Sprite[] }[] {
  const tiles = Array.from({ length: 12 }, (_, n) => [n % 4, n >> 2] as const);
  return [
    ...[...WALLS, ...FLOORS].map((shape) => ({
      name: `built ${shape}`,
      frames: [paintSample(shape)],
    })),
    ...PLANTS.map((plant) => ({
      name: `sown ${plant}`,
      frames: STAGES[plant].map((_, stage) => paintCrop(plant, stage)),
    })),
    ...FABRICS.map((fabric) => (
      { name: `roof on ${fabric}`, frames: [paintRoof({ fabric, tiles, chimneys: [[1, 1]] })] }
    )),
  ];
}
