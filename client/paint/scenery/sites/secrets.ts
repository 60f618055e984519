import { type Area, contains, tilesIn } from "../../../../sim/land/area.ts";
import { APRON, cellOf, CHUNK, type Chunk, Ground, Prop } from "../../../../sim/land/mod.ts";

export function isInSecret(secret: readonly Area[], x: number, y: number): boolean {
  return secret.some((area) => contains(area, x, y));
}

/** A chunk as it seems before any of its secrets is found, or null if it has none. */
export function sealedChunk(chunk: Chunk): Chunk | null {
  const hidden = chunk.site?.secrets.flat() ?? [];
  if (hidden.length === 0) return null;
  const ground = chunk.ground.slice(), prop = chunk.prop.slice();
  const held = { x: -APRON, y: -APRON, width: CHUNK + 2 * APRON, height: CHUNK + 2 * APRON };
  for (const tile of hidden.flatMap(tilesIn)) {
    const x = tile[0] - chunk.x * CHUNK, y = tile[1] - chunk.y * CHUNK;
    if (!contains(held, x, y)) continue;
    ground[cellOf(x, y)] = Ground.wall;
    if (prop[cellOf(x, y)] !== Prop.falseWall) prop[cellOf(x, y)] = Prop.none;
  }
  return { ...chunk, ground, prop };
}
