import { TILE_PIXELS } from "../../sim/core/mod.ts";
import { tilesIn } from "../../sim/land/area.ts";
import { cellOf, type Chunk, type Prop, STYLES } from "../../sim/land/mod.ts";
import { MOST_FLOORS, SITE_FORMS } from "../../sim/land/sites/site_plan.ts";
import { paintGround, paintProp, sealedChunk, variantOf } from "../paint/scenery/mod.ts";
import { SAMPLE_TILES, sampleFloor } from "../paint/scenery/sites/sample_floor.ts";
import type { Sprite } from "../paint/sprite.ts";
import type { Hall } from "./hall.ts";

function cropped(sprite: Sprite, width: number, height: number): Sprite {
  const rgba = new Uint8ClampedArray(width * height * 4);
  for (let y = 0; y < height; y++) {
    rgba.set(
      sprite.rgba.subarray(y * sprite.width * 4, (y * sprite.width + width) * 4),
      y * width * 4,
    );
  }
  return { ...sprite, width, height, rgba };
}

function layersOf(chunk: Chunk): Sprite[] {
  const props = tilesIn({ x: 0, y: 0, ...SAMPLE_TILES }).flatMap((tile) => {
    const prop = chunk.prop[cellOf(...tile)] as Prop;
    const art = paintProp(prop, variantOf(prop, { chunk, tile })), sprite = art?.frames[0];
    if (!art || !sprite) return [];
    const originX = sprite.originX - (tile[0] + 0.5) * TILE_PIXELS;
    const originY = sprite.originY - (tile[1] + 0.5) * TILE_PIXELS;
    return [{ flat: art.flat, sprite: { ...sprite, originX, originY } }];
  });
  const { base } = paintGround(sealedChunk(chunk) ?? chunk);
  return [
    cropped(base, SAMPLE_TILES.width * TILE_PIXELS, SAMPLE_TILES.height * TILE_PIXELS),
    ...props.sort((a, b) => +b.flat - +a.flat).map(({ sprite }) => sprite),
  ];
}

/** The same rooms in every masonry: in the west on the first floor, and in the east on each in turn. */
export function siteHall(): Hall {
  const exhibits = SITE_FORMS.flatMap((form, n) =>
    STYLES.map((style) => {
      const floor = style === "west" ? 0 : n % MOST_FLOORS;
      const frames = [layersOf(sampleFloor({ form, style, floor }))];
      return { name: `${style} ${form}, floor ${floor}`, frames };
    })
  );
  return { title: "Sites", exhibits };
}
