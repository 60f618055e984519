import { isSnowbound } from "../../content/art/scenery/seasons.ts";
import { type Point, type Season, TILE_PIXELS } from "../../sim/core/mod.ts";
import { BIOMES, type Building, cellOf, CHUNK, type Chunk } from "../../sim/land/mod.ts";
import { type BuildingArt, paintBuilding } from "../paint/scenery/buildings/mod.ts";
import { paintGround } from "../paint/scenery/ground/mod.ts";
import { sealedChunk } from "../paint/scenery/sites/secrets.ts";
import type { Sprite } from "../paint/sprite.ts";
import type { Picture } from "./atlas.ts";
import { packRipples } from "./ripples.ts";

export interface GroundOrder {
  address: string;
  chunk: Chunk;
  season: Season;
}

export interface PaintedBuilding {
  building: Building;
  art: BuildingArt<Picture>;
  /** Its pixels, to tell whom it hides. */
  cover: Sprite;
}

export interface PaintedGround {
  address: string;
  season: Season;
  base: ImageBitmap;
  ripples: { sheet: ImageBitmap; cells: Point[] } | null;
  /** The base as it seems while its secrets are unfound, if it has any. */
  sealed: ImageBitmap | null;
  buildings: PaintedBuilding[];
  /** Every bitmap in the above, to be closed when the chunk is let go. */
  bitmaps: ImageBitmap[];
}

type Size = Pick<Sprite, "width" | "height">;

async function paint({ address, chunk, season }: GroundOrder): Promise<PaintedGround> {
  const bitmaps: ImageBitmap[] = [];
  const bitmapOf = async (
    sprite: Sprite,
    { width, height }: Size = sprite,
  ): Promise<ImageBitmap> => {
    const image = new ImageData(sprite.rgba, sprite.width, sprite.height);
    const bitmap = await createImageBitmap(image, 0, 0, width, height);
    bitmaps.push(bitmap);
    return bitmap;
  };
  const pictureOf = async (sprite: Sprite): Promise<Picture> => {
    const { width, height, originX, originY } = sprite;
    return { page: await bitmapOf(sprite), left: 0, top: 0, width, height, originX, originY };
  };
  const raise = async (building: Building): Promise<PaintedBuilding> => {
    const [x, y] = building.door, biome = BIOMES[chunk.biome[cellOf(x % CHUNK, y % CHUNK)] ?? 0];
    const isSnowy = isSnowbound(season, biome ?? "meadow");
    const { sprite, litWindows, motion, chimneys } = paintBuilding(building, { isSnowy });
    const art = {
      sprite: await pictureOf(sprite),
      litWindows: await pictureOf(litWindows),
      motion: await Promise.all(motion.map(pictureOf)),
      chimneys,
    };
    return { building, art, cover: sprite };
  };
  const ground = paintGround(chunk, season), sealed = sealedChunk(chunk), { room } = chunk;
  const ripples = packRipples(ground.ripples);
  const size = room && { width: room.width * TILE_PIXELS, height: room.height * TILE_PIXELS };
  return {
    address,
    season,
    base: await bitmapOf(ground.base, size ?? ground.base),
    ripples: ripples && { sheet: await bitmapOf(ripples.sheet), cells: ripples.cells },
    sealed: sealed && await bitmapOf(paintGround(sealed).base),
    buildings: await Promise.all(chunk.buildings.map(raise)),
    bitmaps,
  };
}

addEventListener("message", async ({ data }: MessageEvent<GroundOrder>) => {
  const painted = await paint(data);
  const covers = painted.buildings.map(({ cover }) => cover.rgba.buffer);
  postMessage(painted, { transfer: [...painted.bitmaps, ...covers] });
});
