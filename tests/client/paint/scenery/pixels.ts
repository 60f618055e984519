import type { Sprite } from "../../../../client/paint/sprite.ts";
import { type Chunk, CHUNK_SPAN, type Ground } from "../../../../sim/land/mod.ts";

export function covers(
  { width, height, originX, originY, rgba }: Sprite,
  x: number,
  y: number,
): boolean {
  const u = x + originX, v = y + originY;
  return u >= 0 && u < width && v >= 0 && v < height && rgba[(v * width + u) * 4 + 3] > 0;
}

export const looksOf = (sprites: Sprite[]) =>
  new Set(sprites.map(({ rgba }) => new TextDecoder("latin1").decode(rgba))).size;

export function bareChunk(ground: Ground): Chunk {
  const layer = () => new Uint8Array(CHUNK_SPAN * CHUNK_SPAN);
  const layers = { ground: layer().fill(ground), prop: layer(), level: layer(), biome: layer() };
  return { space: 0, x: 0, y: 0, ...layers, buildings: [], room: null };
}
