import { Atlas, type Layers, type View } from "../../content/art/atlas/mod.ts";
import type { Geography } from "../../sim/game/geography.ts";

export interface Order {
  view: View;
  layers: Layers;
}

export type Painting = Order & { bitmap: ImageBitmap };

let atlas: Atlas;

addEventListener("message", async ({ data }: MessageEvent<Geography | Order>) => {
  if (!("view" in data)) return void (atlas = new Atlas(data));
  const { view, layers } = data;
  const bitmap = await createImageBitmap(new ImageData(atlas.paint(view, layers), view.width));
  const painting: Painting = { view, layers, bitmap };
  postMessage(painting, { transfer: [bitmap] });
});
