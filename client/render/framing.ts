import { clamp, type Point, type Spot, TILE_PIXELS, tileOf } from "../../sim/core/mod.ts";
import type { RoomChart } from "../../sim/game/sites/messages.ts";
import { contains } from "../../sim/land/area.ts";
import { floorOfSpace } from "../../sim/land/mod.ts";
import type { Camera } from "./frame.ts";
import { MOST_SHOWN } from "./scale.ts";

/** Of the screen. Any further from its middle, and the hero could stand behind the hearts. */
const MOST_LEAN = 0.15;
const WALL_PIXELS = 2 * TILE_PIXELS;
const SETTLING_MS = 140;

type Stretch = [start: number, length: number];

/** How far a view must move along one side to show more of a room, and less of the rock round it. */
function leanInto([from, tiles]: Stretch, [start, span]: Stretch, mostShown: number): number {
  const first = from * TILE_PIXELS - WALL_PIXELS,
    spare = tiles * TILE_PIXELS + 2 * WALL_PIXELS - span;
  const framed = spare <= 0 ? first + Math.ceil(spare / 2) : clamp(start, first, first + spare);
  const most = Math.floor(Math.min(span * MOST_LEAN, (mostShown - span) / 2));
  return clamp(framed - start, -most, most);
}

/** In a site, the camera leans towards the middle of the room that the hero is in. */
export class Framing {
  #space: number | null = null;
  #room: number | undefined;
  #lean: Point = { x: 0, y: 0 };
  /** What is left of the jump between one room's lean and the next. */
  #slip: Point = { x: 0, y: 0 };

  frame(
    camera: Camera,
    { hero, rooms, elapsedMs }: { hero: Spot; rooms: readonly RoomChart[]; elapsedMs: number },
  ): Camera {
    const { space, left, top, width, height } = camera, floor = floorOfSpace(space)?.floor;
    const chart = rooms.find((each) =>
      each.floor === floor && contains(each.room, tileOf(hero.x), tileOf(hero.y))
    );
    const { room } = chart ?? {};
    const x = room ? leanInto([room.x, room.width], [left, width], MOST_SHOWN.width) : 0;
    const y = room ? leanInto([room.y, room.height], [top, height], MOST_SHOWN.height) : 0;
    const from = chart?.id === this.#room
      ? this.#slip
      : { x: this.#lean.x - x, y: this.#lean.y - y };
    const kept = space === this.#space ? Math.exp(-elapsedMs / SETTLING_MS) : 0;
    this.#slip = { x: from.x * kept, y: from.y * kept };
    this.#lean = { x: x + Math.round(this.#slip.x), y: y + Math.round(this.#slip.y) };
    this.#space = space;
    this.#room = chart?.id;
    return { ...camera, left: left + this.#lean.x, top: top + this.#lean.y };
  }
}
