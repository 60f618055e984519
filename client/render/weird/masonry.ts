import { INK, STONE } from "../../../content/art/palette.ts";
import { openingOf } from "../../../sim/action/weird/walls.ts";
import type { Warp } from "../../../sim/action/weird/warp_state.ts";
import { PIXEL, TILE_PIXELS } from "../../../sim/core/mod.ts";
import { newCanvas } from "../canvases.ts";
import type { Camera } from "../frame.ts";
import type { Screen } from "../screen.ts";
import { cssOf, scatter } from "./brushes.ts";

const BLOCK = { width: 16, height: 8 };
const PATTERN_PIXELS = 64;
const FACE_PIXELS = 9;

/** The walls take about this long to come to where the din has put them. */
const LURCH_MS = 70;

/** The walls of a room that is closing in. */
export class Masonry {
  readonly #blocks = layBlocks();
  #din = 0;

  draw(
    rework: Screen["rework"],
    { walls, din, camera, elapsedMs }: {
      walls: Warp["walls"];
      din: number;
      camera: Camera;
      elapsedMs: number;
    },
  ): void {
    this.#din += (din - this.#din) * Math.min(1, elapsedMs / LURCH_MS);
    if (!walls || walls.room.space !== camera.space || this.#din < 1) return;
    rework((on) => this.#drawSlabs(on, { walls, camera }));
  }

  #drawSlabs(
    on: CanvasRenderingContext2D,
    { walls, camera }: { walls: NonNullable<Warp["walls"]>; camera: Camera },
  ): void {
    const { room } = walls, opening = openingOf(room, this.#din);
    const [left, top] = [Math.round(opening.left / PIXEL), Math.round(opening.top / PIXEL)];
    const [right, bottom] = [Math.round(opening.right / PIXEL), Math.round(opening.bottom / PIXEL)];
    const [x, y] = [room.x * TILE_PIXELS, room.y * TILE_PIXELS];
    const [east, south] = [x + room.width * TILE_PIXELS, y + room.height * TILE_PIXELS];
    const pattern = on.createPattern(this.#blocks, "repeat");
    if (!pattern) return;
    on.translate(-camera.left, -camera.top);
    // What they have caught can still be made out, and walls that stop nobody are mere ghosts.
    on.globalAlpha = walls.isSolid ? 0.9 : 0.3;
    on.fillStyle = pattern;
    const slabs = [
      [x, y, east - x, top - y, 0, top],
      [x, bottom, east - x, south - bottom, 0, bottom],
      [x, top, left - x, bottom - top, left, 0],
      [right, top, east - right, bottom - top, right, 0],
    ] as const;
    for (const [u, v, width, height, slidX, slidY] of slabs) {
      pattern.setTransform(new DOMMatrix().translate(slidX, slidY));
      on.fillRect(u, v, width, height);
    }
    on.fillStyle = cssOf(INK);
    on.globalAlpha *= 0.45;
    const face = Math.min(FACE_PIXELS, top - y);
    on.fillRect(left, top - face, right - left, face + 2);
    on.globalAlpha *= 2;
    on.strokeStyle = cssOf(INK);
    on.strokeRect(left - 0.5, top - face - 0.5, right - left + 1, bottom - top + face + 1);
    on.resetTransform();
    on.globalAlpha = 1;
  }
}

function layBlocks(): HTMLCanvasElement {
  const on = newCanvas(PATTERN_PIXELS, PATTERN_PIXELS), { width, height } = BLOCK;
  const fill = (colour: number, ...box: [number, number, number, number]): void => {
    on.fillStyle = cssOf(colour);
    on.fillRect(...box);
  };
  fill(STONE[0], 0, 0, PATTERN_PIXELS, PATTERN_PIXELS);
  for (let y = 0; y < PATTERN_PIXELS; y += height) {
    for (let x = y / height % 2 * -width / 2; x < PATTERN_PIXELS; x += width) {
      const isPale = scatter((x + PATTERN_PIXELS) % PATTERN_PIXELS, y) > 0.6;
      fill(STONE[isPale ? 2 : 1], x, y, width - 1, height - 1);
      fill(STONE[isPale ? 3 : 2], x, y, width - 1, 1);
    }
  }
  return on.canvas;
}
