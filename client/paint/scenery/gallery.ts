import type { BuildingId } from "../../../sim/core/mod.ts";
import {
  type Building,
  BUILDING_KINDS,
  FABRICS,
  FOOTPRINTS,
  PAINTS,
  STYLES,
} from "../../../sim/land/mod.ts";
import { Sketch, type Sprite } from "../sprite.ts";
import { paintBuilding } from "./buildings/mod.ts";
import { homesteadGallery } from "./homestead/mod.ts";
import { PAINTERS } from "./props/mod.ts";
import { nth } from "./props/painter.ts";
import { FULLEST_STACK, paintStack, STACKED_GOODS } from "./props/stacks.ts";
import { paintWall } from "./walls.ts";

const SAMPLES_A_WIDTH = 2;
const SAMPLE_JOINS = { north: 0b11111000, south: 0b00011111, west: 0b11010110, end: 0b00001011 };

/** Some buildings of every style, kind and width. */
export function sampleBuildings(): Building[] {
  return STYLES.flatMap((style) =>
    BUILDING_KINDS.flatMap((kind) => {
      const { widths, height } = FOOTPRINTS[kind];
      return Array.from({ length: widths.length * SAMPLES_A_WIDTH }, (_, variant): Building => {
        const width = widths[variant % widths.length] ?? 0, id = 1 as BuildingId;
        const waterside = kind === "mill" && variant % 2 === 1 ? "east" : null;
        const door = [width >> 1, height] as const;
        const fashion = { fabric: nth(FABRICS, variant), paint: nth(PAINTS, variant) };
        const looks = { variant, fashion, isAlehouse: kind === "house" && variant === 1 };
        return { id, kind, style, x: 0, y: 0, width, height, door, waterside, ...looks };
      });
    })
  );
}

/** Every variant of every prop, the stacks as they fill, pieces of wall, and sample buildings. */
export function sceneryGallery(): { name: string; frames: Sprite[] }[] {
  const props = Object.entries(PAINTERS).flatMap(([name, { variants, shown, paint }]) =>
    (shown ?? Array.from({ length: variants }, (_, n) => n))
      .map((n) => ({ name: `${name} ${n}`, frames: paint(n).frames }))
  );
  const stacks = STACKED_GOODS.map((good) => ({
    name: `${good} stack`,
    frames: Array.from({ length: FULLEST_STACK + 1 }, (_, fill) => paintStack(good, fill)),
  }));
  const walls = [false, true].flatMap((isTimber) =>
    Object.entries(SAMPLE_JOINS).map(([part, joins]) => ({
      name: `${isTimber ? "palisade" : "rampart"} ${part}`,
      frames: [paintWall({ isTimber, joins, weathering: 0 })],
    }))
  );
  const buildings = sampleBuildings().map((building) => {
    const { sprite, motion } = paintBuilding(building);
    return {
      name: `${building.style} ${building.kind} ${building.variant}`,
      frames: motion.length === 0 ? [sprite] : motion.map((moving) => overlaid(sprite, moving)),
    };
  });
  return [...props, ...stacks, ...walls, ...homesteadGallery(), ...buildings];
}

function overlaid(...layers: Sprite[]): Sprite {
  const sketch = new Sketch();
  for (const { width, height, originX, originY, rgba } of layers) {
    const pixels = new DataView(rgba.buffer);
    sketch.fill([-originX, -originY, width, height], (u, v) => {
      const pixel = pixels.getUint32((v * width + u) * 4);
      return pixel === 0 ? undefined : pixel >>> 8;
    });
  }
  return sketch.bake();
}
