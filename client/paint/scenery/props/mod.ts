import { hashPoint, type Tile } from "../../../../sim/core/mod.ts";
import { cellOf, CHUNK, type Chunk, type Ground, Prop } from "../../../../sim/land/mod.ts";
import { FRONTS } from "../sites/fronts/mod.ts";
import { SITE_PROPS } from "../sites/props/mod.ts";
import { DEFENCES } from "./defences.ts";
import { FURNITURE } from "./furniture.ts";
import { GREAT_HALL } from "./great_hall.ts";
import { LANDMARKS } from "./landmarks.ts";
import { LIVELIHOOD } from "./livelihood.ts";
import { OUTWORKS } from "./outworks.ts";
import type { PropArt, PropPainter, Setting } from "./painter.ts";
import { PIT } from "./pit.ts";
import { PLANTS } from "./plants.ts";
import { REMAINS } from "./remains.ts";
import { ROCKS } from "./rocks.ts";
import { SHRUBS } from "./shrubs.ts";
import { TREES } from "./trees.ts";
import { VILLAGE } from "./village.ts";
import { WORKROOM } from "./workroom.ts";

/** No prop's picture reaches further than this from the tile that it stands on, in tiles. */
export const PROP_REACH = { west: 4, east: 7, north: 7, south: 1 };

type SeenProp = Exclude<keyof typeof Prop, "none" | "part">;

/** Typed so that a new prop does not compile until it has a painter. */
export const PAINTERS: Readonly<Record<SeenProp, PropPainter>> = {
  ...TREES,
  ...PLANTS,
  ...SHRUBS,
  ...ROCKS,
  ...VILLAGE,
  ...FURNITURE,
  ...DEFENCES,
  ...OUTWORKS,
  ...REMAINS,
  ...LIVELIHOOD,
  ...WORKROOM,
  ...GREAT_HALL,
  ...LANDMARKS,
  ...PIT,
  ...SITE_PROPS,
  ...FRONTS,
};

const BY_PROP = new Map<Prop, PropPainter>(
  Object.entries(PAINTERS).map(([name, painter]) => [Prop[name as SeenProp], painter]),
);

/**
 * Which look a prop has on a tile of this chunk. The tile is counted in its space. A chunk is not
 * told of changes in its apron, so whoever knows the land as it stands gives `propAt`.
 */
export function variantOf(
  prop: Prop,
  { chunk, tile, propAt }: { chunk: Chunk; tile: Tile; propAt?: Setting["propAt"] },
): number {
  const painter = BY_PROP.get(prop), roll = hashPoint(tile[0], tile[1], chunk.space);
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

/** Null for a tile with nothing of its own to draw. */
export function paintProp(prop: Prop, variant: number): PropArt | null {
  return BY_PROP.get(prop)?.paint(variant) ?? null;
}
