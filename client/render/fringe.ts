import type { Terrain } from "../../sim/action/terrain.ts";
import { type Tile, TILE_PIXELS } from "../../sim/core/mod.ts";
import type { RoomChart } from "../../sim/game/sites/messages.ts";
import { SIDES } from "../../sim/land/area.ts";
import { Ground, Prop } from "../../sim/land/mod.ts";
import type { Camera } from "./frame.ts";
import type { Raster } from "./raster.ts";
import { BEYOND } from "./screen.ts";

/** A charted tile, and the way from it to one that is not. */
export interface Brink {
  tile: Tile;
  way: Tile;
}

/** Bands that lie one over another, each so many pixels in from the brink. */
const BAND_PIXELS = [16, 12, 9, 6, 4, 2];
const BAND_ALPHA = 0.3;

export function brinksOf(rooms: readonly RoomChart[]): Brink[] {
  const charted = new Map<string, Tile>();
  for (const { bounds: { x, y, width }, tiles } of rooms) {
    tiles.forEach((as, at) => {
      const tile: Tile = [x + at % width, y + Math.floor(at / width)];
      if (as) charted.set(`${tile}`, tile);
    });
  }
  return [...charted.values()].flatMap((tile) =>
    SIDES.filter(([dx, dy]) => !charted.has(`${tile[0] + dx},${tile[1] + dy}`))
      .map((way) => ({ tile, way }))
  );
}

/** Where a floor runs on into a room that is still unseen, it fades away instead of being cut off. */
export function drawFringe(
  on: Raster,
  brinks: readonly Brink[],
  { terrain, camera: { space, left, top, width, height } }: { terrain: Terrain; camera: Camera },
): void {
  const isFloor = (x: number, y: number): boolean => {
    const ground = terrain.groundAt({ space, x, y }), prop = terrain.propAt({ space, x, y });
    return ground !== Ground.wall && ground !== Ground.void && prop !== Prop.falseWall &&
      prop !== Prop.crackedWall;
  };
  const darken = on.pen(BEYOND, BAND_ALPHA);
  for (const { tile, way: [dx, dy] } of brinks) {
    const x = tile[0] * TILE_PIXELS - left, y = tile[1] * TILE_PIXELS - top;
    if (x < -TILE_PIXELS || y < -TILE_PIXELS || x > width || y > height) continue;
    if (!isFloor(tile[0] + dx, tile[1] + dy) || !isFloor(...tile)) continue;
    for (const band of BAND_PIXELS) {
      const rest = TILE_PIXELS - band;
      darken(
        x + (dx > 0 ? rest : 0),
        y + (dy > 0 ? rest : 0),
        dx ? band : TILE_PIXELS,
        dy ? band : TILE_PIXELS,
      );
    }
  }
}
