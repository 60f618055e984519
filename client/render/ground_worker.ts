import type { Building, Chunk } from "../../sim/land/mod.ts";
// Not by way of `scenery/mod.ts`, which would bring every prop's painter into this bundle too.
import { type BuildingArt, paintBuilding } from "../paint/scenery/buildings/mod.ts";
import { paintGround } from "../paint/scenery/ground/mod.ts";
import { sealedChunk } from "../paint/scenery/sites/secrets.ts";
import type { Sprite } from "../paint/sprite.ts";
import type { Picture } from "./atlas.ts";

export interface GroundOrder {
  address: string;
  chunk: Chunk;
}

export interface PaintedBuilding {
  building: Building;
  art: BuildingArt<Picture>;
  /** Its pixels, to tell whom it hides. */
  cover: Sprite;
}

export interface PaintedGround {
  address: string;
  base: ImageBitmap;
  ripples: ImageBitmap[];
  /** The base as it seems while its secrets are unfound, if it has any. */
  sealed: ImageBitmap | null;
  buildings: PaintedBuilding[];
  /** Every bitmap in the above, to be closed when the chunk is let go. */
  bitmaps: ImageBitmap[];
}

async function paint({ address, chunk }: GroundOrder): Promise<PaintedGround> {
  const bitmaps: ImageBitmap[] = [];
  const bitmapOf = async ({ rgba, width, height }: Sprite): Promise<ImageBitmap> => {
    const bitmap = await createImageBitmap(new ImageData(rgba, width, height));
    bitmaps.push(bitmap);
    return bitmap;
  };
  const pictureOf = async (sprite: Sprite): Promise<Picture> => {
    const { width, height, originX, originY } = sprite;
    return { page: await bitmapOf(sprite), left: 0, top: 0, width, height, originX, originY };
  };
  const raise = async (building: Building): Promise<PaintedBuilding> => {
    const { sprite, litWindows, motion, chimneys } = paintBuilding(building);
    const art = {
      sprite: await pictureOf(sprite),
      litWindows: await pictureOf(litWindows),
      motion: await Promise.all(motion.map(pictureOf)),
      chimneys,
    };
    return { building, art, cover: sprite };
  };
  const ground = paintGround(chunk), sealed = sealedChunk(chunk);
  return {
    address,
    base: await bitmapOf(ground.base),
    ripples: await Promise.all(ground.ripples.map(bitmapOf)),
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
