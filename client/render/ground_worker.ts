import { isSnowbound } from "../../content/art/scenery/seasons.ts";
import { type Season, TILE_PIXELS } from "../../sim/core/mod.ts";
import { BIOMES, type Building, cellOf, CHUNK, type Chunk } from "../../sim/land/mod.ts";
import { type BuildingArt, paintBuilding } from "../paint/scenery/buildings/mod.ts";
import { paintGround } from "../paint/scenery/ground/mod.ts";
import { sealedChunk } from "../paint/scenery/sites/secrets.ts";
import { partOf, type Picture, pictureOf } from "./raster.ts";
import { packRipple } from "./ripples.ts";

export interface GroundOrder {
  address: string;
  chunk: Chunk;
  season: Season;
}

export interface PaintedBuilding {
  building: Building;
  art: BuildingArt<Picture>;
}

export interface PaintedGround {
  address: string;
  season: Season;
  base: Picture;
  ripples: Int32Array[];
  /** The base as it seems while its secrets are unfound, if it has any. */
  sealed: Picture | null;
  buildings: PaintedBuilding[];
}

function raise(building: Building, { chunk, season }: GroundOrder): PaintedBuilding {
  const [x, y] = building.door, biome = BIOMES[chunk.biome[cellOf(x % CHUNK, y % CHUNK)] ?? 0];
  const isSnowy = isSnowbound(season, biome ?? "meadow");
  const { sprite, litWindows, motion, chimneys } = paintBuilding(building, { isSnowy });
  const art = {
    sprite: pictureOf(sprite),
    litWindows: pictureOf(litWindows),
    motion: motion.map(pictureOf),
    chimneys,
  };
  return { building, art };
}

function paint(order: GroundOrder): PaintedGround {
  const { address, chunk, season } = order, { room } = chunk;
  const ground = paintGround(chunk, season),
    sealed = sealedChunk(chunk),
    base = pictureOf(ground.base);
  const inside = room &&
    { x: 0, y: 0, width: room.width * TILE_PIXELS, height: room.height * TILE_PIXELS };
  return {
    address,
    season,
    base: inside ? partOf(base, inside) : base,
    ripples: ground.ripples.map(packRipple),
    sealed: sealed && pictureOf(paintGround(sealed).base),
    buildings: chunk.buildings.map((building) => raise(building, order)),
  };
}

addEventListener("message", ({ data }: MessageEvent<GroundOrder>) => {
  const painted = paint(data), { base, sealed, ripples, buildings } = painted;
  const fronts = buildings.flatMap(({ art }) => [art.sprite, art.litWindows, ...art.motion]);
  const arrays = [...[base, sealed ?? [], fronts].flat().map(({ pixels }) => pixels), ...ripples];
  postMessage(painted, { transfer: arrays.map(({ buffer }) => buffer) });
});
