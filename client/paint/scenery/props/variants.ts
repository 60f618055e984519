import { hashPoint, type Tile } from "../../../../sim/core/mod.ts";
import { cellOf, CHUNK, type Chunk, type Ground, Prop } from "../../../../sim/land/mod.ts";
import type { PropPainter, Setting } from "./painter.ts";

export function byProp(painters: Readonly<Record<string, PropPainter>>): Map<Prop, PropPainter> {
  return new Map(
    Object.entries(painters).map(([name, painter]) => [Prop[name as keyof typeof Prop], painter]),
  );
}

/**
 * Which look a prop has on a tile of this chunk. The tile is counted in its space. A chunk is not
 * told of changes in its apron, so whoever knows the land as it stands gives `propAt`.
 */
export function variantBy(
  painter: PropPainter | undefined,
  { chunk, tile, propAt }: { chunk: Chunk; tile: Tile; propAt?: Setting["propAt"] },
): number {
  const roll = hashPoint(tile[0], tile[1], chunk.space);
  if (painter?.choose === undefined) return Math.floor(roll * (painter?.variants ?? 0));
  const x = tile[0] - chunk.x * CHUNK, y = tile[1] - chunk.y * CHUNK;
  return painter.choose({
    roll,
    biome: chunk.biome[cellOf(x, y)] ?? 0,
    style: (chunk.room ?? chunk.site ?? chunk.buildings[0])?.style ?? null,
    kind: chunk.room?.kind ?? null,
    market: chunk.market,
    site: chunk.site,
    tile,
    groundAt: (dx, dy) => chunk.ground[cellOf(x + dx, y + dy)] as Ground,
    propAt: propAt ?? ((dx, dy) => chunk.prop[cellOf(x + dx, y + dy)] as Prop),
  });
}
