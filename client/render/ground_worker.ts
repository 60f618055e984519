import type { Chunk } from "../../sim/land/mod.ts";
import { paintGround } from "../paint/scenery/mod.ts";
import type { Sprite } from "../paint/sprite.ts";

export interface GroundOrder {
  address: string;
  chunk: Chunk;
}

export interface PaintedGround {
  address: string;
  base: ImageBitmap;
  ripples: ImageBitmap[];
}

function bitmapOf({ rgba, width, height }: Sprite): Promise<ImageBitmap> {
  return createImageBitmap(new ImageData(rgba, width, height));
}

addEventListener("message", async ({ data: { address, chunk } }: MessageEvent<GroundOrder>) => {
  const sprites = paintGround(chunk);
  const base = await bitmapOf(sprites.base);
  const ripples = await Promise.all(sprites.ripples.map(bitmapOf));
  const painted: PaintedGround = { address, base, ripples };
  postMessage(painted, { transfer: [base, ...ripples] });
});
