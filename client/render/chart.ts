import { chunkKey } from "../../sim/action/terrain.ts";
import { type Point, TILE } from "../../sim/core/mod.ts";
import { BIOMES, cellOf, CHUNK, type Chunk, type Ground, type Prop } from "../../sim/land/mod.ts";
import { mapColourOf } from "../paint/scenery/map_colours.ts";
import { contextOf, newCanvas } from "./canvases.ts";

const MOST_SHEETS = 512;

/** The land that the hero has passed through, a pixel to a tile. */
export class Chart {
  readonly #sheets = new Map<number, Point & { sheet: HTMLCanvasElement }>();

  add(chunk: Chunk): void {
    const context = newCanvas(CHUNK, CHUNK), image = context.createImageData(CHUNK, CHUNK);
    const pixels = new DataView(image.data.buffer);
    for (let y = 0; y < CHUNK; y++) {
      for (let x = 0; x < CHUNK; x++) {
        const cell = cellOf(x, y), ground = chunk.ground[cell] as Ground;
        const biome = BIOMES[chunk.biome[cell] ?? 0] ?? "meadow";
        const colour = mapColourOf(ground, chunk.prop[cell] as Prop, biome);
        pixels.setUint32((y * CHUNK + x) * 4, colour * 256 + 255);
      }
    }
    context.putImageData(image, 0, 0);
    const { x, y } = chunk;
    this.#sheets.delete(chunkKey(chunk));
    this.#sheets.set(chunkKey(chunk), { x, y, sheet: context.canvas });
    const [oldest] = this.#sheets.keys();
    if (oldest !== undefined && this.#sheets.size > MOST_SHEETS) this.#sheets.delete(oldest);
  }

  draw(
    canvas: HTMLCanvasElement,
    { centre, pixelsPerTile }: { centre: Point; pixelsPerTile: number },
  ): void {
    const context = contextOf(canvas), side = CHUNK * pixelsPerTile;
    const left = Math.round(canvas.width / 2 - centre.x / TILE * pixelsPerTile);
    const top = Math.round(canvas.height / 2 - centre.y / TILE * pixelsPerTile);
    context.clearRect(0, 0, canvas.width, canvas.height);
    context.imageSmoothingEnabled = false;
    for (const { x, y, sheet } of this.#sheets.values()) {
      const west = left + x * side, north = top + y * side;
      if (west < -side || north < -side || west > canvas.width || north > canvas.height) continue;
      context.drawImage(sheet, west, north, side, side);
    }
  }
}
