import { hashPoint, type Tile } from "../../../../sim/core/mod.ts";
import { cellOf, CHUNK, type Chunk, Prop } from "../../../../sim/land/mod.ts";
import { DEFENCES } from "./defences.ts";
import { FURNITURE } from "./furniture.ts";
import { GREAT_HALL } from "./great_hall.ts";
import { LANDMARKS } from "./landmarks.ts";
import { LIVELIHOOD } from "./livelihood.ts";
import type { PropArt, PropPainter } from "./painter.ts";
import { PIT } from "./pit.ts";
import { PLANTS } from "./plants.ts";
import { REMAINS } from "./remains.ts";
import { ROCKS } from "./rocks.ts";
import { SHRUBS } from "./shrubs.ts";
import { STAND_INS } from "./stand_ins.ts";
import { TREES } from "./trees.ts";
import { VILLAGE } from "./village.ts";
import { WORKROOM } from "./workroom.ts";

/** No prop's picture reaches further than this from the tile that it stands on, in tiles. */
export const PROP_REACH = { side: 4, north: 7, south: 1 };

type SeenProp = Exclude<keyof typeof Prop, "none" | "part">;

const OWN = {
  ...TREES,
  ...PLANTS,
  ...SHRUBS,
  ...ROCKS,
  ...VILLAGE,
  ...FURNITURE,
  ...DEFENCES,
  ...REMAINS,
  ...LIVELIHOOD,
  ...WORKROOM,
  ...GREAT_HALL,
  ...LANDMARKS,
  ...PIT,
};

/** Typed so that a new prop does not compile until it has a painter. */
export const PAINTERS: Readonly<Record<SeenProp, PropPainter>> = {
  ...OWN,
  ...Object.fromEntries(
    Object.entries(STAND_INS).map(([name, like]) => [name, OWN[like] as PropPainter]),
  ) as Record<keyof typeof STAND_INS, PropPainter>,
};

const BY_PROP = new Map<Prop, PropPainter>(
  Object.entries(PAINTERS).map(([name, painter]) => [Prop[name as SeenProp], painter]),
);

/** Which look a prop has on a tile of this chunk. The tile is counted in its space. */
export function variantOf(prop: Prop, { chunk, tile }: { chunk: Chunk; tile: Tile }): number {
  const painter = BY_PROP.get(prop), roll = hashPoint(tile[0], tile[1], chunk.space);
  if (painter?.choose === undefined) return Math.floor(roll * (painter?.variants ?? 0));
  const x = tile[0] - chunk.x * CHUNK, y = tile[1] - chunk.y * CHUNK;
  return painter.choose({
    roll,
    biome: chunk.biome[cellOf(x, y)] ?? 0,
    style: (chunk.room ?? chunk.buildings[0])?.style ?? null,
    kind: chunk.room?.kind ?? null,
    market: chunk.market,
    propAt: (dx, dy) => chunk.prop[cellOf(x + dx, y + dy)] as Prop,
  });
}

/** Null for a tile with nothing of its own to draw. */
export function paintProp(prop: Prop, variant: number): PropArt | null {
  return BY_PROP.get(prop)?.paint(variant) ?? null;
}
