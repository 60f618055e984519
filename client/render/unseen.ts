import type { Terrain } from "../../sim/action/terrain.ts";
import { TILE_PIXELS } from "../../sim/core/mod.ts";
import type { RoomChart } from "../../sim/game/sites/messages.ts";
import { floorOfSpace } from "../../sim/land/mod.ts";
import { contextOf, newCanvas } from "./atlas.ts";
import type { Camera } from "./frame.ts";
import { type Brink, brinksOf, drawFringe } from "./fringe.ts";
import { BEYOND } from "./screen.ts";

/** No floor is larger, and no screen looks further past its edge. */
const FLOOR_TILES = 160, MARGIN_TILES = 48;
const LIFTING_MS = 220;

/** Keeps the rooms of a site dark until the hero has looked into them. */
export class Unseen {
  /** A pixel to a tile: as it is, and as it was before the last room was found. */
  #shroud = newCanvas(FLOOR_TILES + 2 * MARGIN_TILES, FLOOR_TILES + 2 * MARGIN_TILES).canvas;
  #before = newCanvas(this.#shroud.width, this.#shroud.height).canvas;
  #cutFor: { rooms: readonly RoomChart[]; space: number } | null = null;
  #brinks: Brink[] = [];
  #liftedAtMs = -Infinity;

  draw(
    on: CanvasRenderingContext2D,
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
    const side = this.#shroud.width * TILE_PIXELS, margin = MARGIN_TILES * TILE_PIXELS;
    const lingering = 1 - (nowMs - this.#liftedAtMs) / LIFTING_MS;
    for (const [shroud, alpha] of [[this.#before, lingering], [this.#shroud, 1]] as const) {
      if (alpha <= 0) continue;
      on.globalAlpha = alpha;
      on.drawImage(shroud, -camera.left - margin, -camera.top - margin, side, side);
    }
    drawFringe(on, this.#brinks, { terrain, camera });
  }

  #cut(rooms: readonly RoomChart[]): void {
    [this.#before, this.#shroud] = [this.#shroud, this.#before];
    this.#brinks = brinksOf(rooms);
    const on = contextOf(this.#shroud);
    on.fillStyle = BEYOND;
    on.fillRect(0, 0, this.#shroud.width, this.#shroud.height);
    for (const { bounds: { x, y, width }, tiles } of rooms) {
      tiles.forEach((charted, at) => {
        if (!charted) return;
        on.clearRect(
          MARGIN_TILES + x + at % width,
          MARGIN_TILES + y + Math.floor(at / width),
          1,
          1,
        );
      });
    }
  }
}
