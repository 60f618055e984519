import type { BuildingId } from "../../../sim/core/mod.ts";
import { type Building, BUILDING_KINDS, FOOTPRINTS, STYLES } from "../../../sim/land/mod.ts";
import type { Sprite } from "../sprite.ts";
import { paintBuilding } from "./buildings/mod.ts";
import { PAINTERS } from "./props/mod.ts";
import { FULLEST_STACK, paintStack, STACKED_GOODS } from "./props/stacks.ts";

const SAMPLES_A_WIDTH = 2;

/** Some buildings of every style, kind and width. */
export function sampleBuildings(): Building[] {
  return STYLES.flatMap((style) =>
    BUILDING_KINDS.flatMap((kind) => {
      const { widths, height } = FOOTPRINTS[kind];
      return Array.from({ length: widths.length * SAMPLES_A_WIDTH }, (_, variant): Building => {
        const width = widths[variant % widths.length] ?? 0, id = 1 as BuildingId;
        const waterside = kind === "mill" && variant % 2 === 1 ? "east" : null;
        const door = [width >> 1, height] as const;
        return { id, kind, style, x: 0, y: 0, width, height, door, variant, waterside };
      });
    })
  );
}

/** Every variant of every prop, the stacks as they fill, and sample buildings. */
export function sceneryGallery(): { name: string; frames: Sprite[] }[] {
  const props = Object.entries(PAINTERS).flatMap(([name, { variants, paint }]) =>
    Array.from({ length: variants }, (_, n) => ({ name: `${name} ${n}`, frames: paint(n).frames }))
  );
  const stacks = STACKED_GOODS.map((good) => ({
    name: `${good} stack`,
    frames: Array.from({ length: FULLEST_STACK + 1 }, (_, fill) => paintStack(good, fill)),
  }));
  const buildings = sampleBuildings().map((building) => ({
    name: `${building.style} ${building.kind} ${building.variant}`,
    frames: [paintBuilding(building).sprite],
  }));
  return [...props, ...stacks, ...buildings];
}
