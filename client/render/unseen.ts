import type { Terrain } from "../../sim/action/terrain.ts";
import { TILE_PIXELS } from "../../sim/core/mod.ts";
import type { RoomChart } from "../../sim/game/sites/messages.ts";
import { floorOfSpace } from "../../sim/land/mod.ts";
import type { Camera } from "./frame.ts";
import { type Brink, brinksOf, drawFringe } from "./fringe.ts";
import type { Raster } from "./raster.ts";
import { BEYOND } from "./screen.ts";

const LIFTING_MS = 220;

const keyOf = (x: number, y: number): number => y * 1024 + x;

/** Keeps the rooms of a site dark until the hero has looked into them. */
export class Unseen {
  /** The charted tiles: as they are, and as they were before the last room was found. */
  #charted = new Set<number>();
  #before = new Set<number>();
  #cutFor: { rooms: readonly RoomChart[]; space: number } | null = null;
  #brinks: Brink[] = [];
  #liftedAtMs = -Infinity;

  draw(
    on: Raster,
    { rooms, terrain, camera, nowMs }: {
      rooms: readonly RoomChart[];
      terrain: Terrain;
      camera: Camera;
      nowMs: number;
    },
  ): void {
    const { space } = camera, floor = floorOfSpace(space)?.floor;
    if (floor === undefined) return;
    if (this.#cutFor?.rooms !== rooms || this.#cutFor.space !== space) {
      this.#liftedAtMs = this.#cutFor?.space === space ? nowMs : -Infinity;
      this.#cutFor = { rooms, space };
      this.#cut(rooms.filter((room) => room.floor === floor));
    }
    const { left, top, width, height } = camera, dark = on.pen(BEYOND);
    const lingering = 1 - (nowMs - this.#liftedAtMs) / LIFTING_MS,
      lifting = on.pen(BEYOND, lingering);
    for (let y = Math.floor(top / TILE_PIXELS); y * TILE_PIXELS < top + height; y++) {
      for (let x = Math.floor(left / TILE_PIXELS); x * TILE_PIXELS < left + width; x++) {
        const key = keyOf(x, y);
        const pen = !this.#charted.has(key)
          ? dark
          : lingering > 0 && !this.#before.has(key)
          ? lifting
          : null;
        pen?.(x * TILE_PIXELS - left, y * TILE_PIXELS - top, TILE_PIXELS, TILE_PIXELS);
      }
    }
    drawFringe(on, this.#brinks, { terrain, camera });
  }

  #cut(rooms: readonly RoomChart[]): void {
    [this.#before, this.#charted] = [this.#charted, new Set()];
    this.#brinks = brinksOf(rooms);
    for (const { bounds: { x, y, width }, tiles } of rooms) {
      tiles.forEach((charted, at) => {
        if (charted) this.#charted.add(keyOf(x + at % width, y + Math.floor(at / width)));
      });
    }
  }
}
