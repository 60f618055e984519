import { BLOOD } from "../../../content/art/figures/lights.ts";
import { INK } from "../../../content/art/palette.ts";
import type { WeirdGrid } from "../../../content/art/weird.ts";
import type { Point } from "../../../sim/core/mod.ts";
import type { Hue, Sight } from "../../../sim/story/weird/senses.ts";
import type { Atlas } from "../atlas.ts";
import { draw } from "../canvases.ts";
import type { Camera } from "../frame.ts";
import { cssOf, glyphOf, rampOf, scatter, TURN } from "./brushes.ts";

/** One frame, as a sight needs it. Every place is in pixels of the screen. */
export interface Vision {
  on: CanvasRenderingContext2D;
  atlas: Atlas;
  camera: Camera;
  hero: Point;
  hue: Hue;
  /** From 0 to 1, as the sight comes and goes. */
  strength: number;
  /** It stands still for a player who has asked for less motion, and so does all that it drives. */
  seconds: number;
}

/** Places that are fixed in the world or drift through it, of which the screen always shows `count`. */
function strewn(
  { camera: { left, top, width, height }, seconds }: Vision,
  { count, salt, drift = { x: 0, y: 0 } }: { count: number; salt: number; drift?: Point },
): (Point & { luck: number })[] {
  const margin = 48,
    wrap = (value: number, span: number): number =>
      Math.round((value % (span + 2 * margin) + span + 2 * margin) % (span + 2 * margin) - margin);
  return Array.from({ length: count }, (_, index) => {
    const luck = scatter(index, salt), pace = seconds * (0.5 + luck);
    return {
      x: wrap(scatter(index, salt + 1) * 4096 + drift.x * pace - left, width),
      y: wrap(scatter(index, salt + 2) * 4096 + drift.y * pace - top, height),
      luck,
    };
  });
}

/** Rises from 0 to 1 and falls again, once in so many seconds. */
function swell({ seconds }: Vision, luck: number, period: number): number {
  return 0.5 - 0.5 * Math.cos((seconds / period + luck * 7) * TURN);
}

function stamp(vision: Vision, name: WeirdGrid, { x, y }: Point, alpha: number): void {
  vision.on.globalAlpha = Math.max(0, Math.min(1, alpha)) * vision.strength;
  draw(vision.on, glyphOf(vision.atlas, name, vision), x, y);
}

function isAfar({ hero }: Vision, { x, y }: Point, pixels: number): boolean {
  return Math.hypot(x - hero.x, y - hero.y) > pixels;
}

function blend(
  { on, camera, strength }: Vision,
  mode: GlobalCompositeOperation,
  [colour, alpha]: [number, number],
): void {
  on.globalCompositeOperation = mode;
  on.globalAlpha = alpha * strength;
  on.fillStyle = cssOf(colour);
  on.fillRect(0, 0, camera.width, camera.height);
  on.globalCompositeOperation = "source-over";
}

/** Darkens the screen from its edges in, by steps, and leaves the hero a clear ring to fight in. */
export function closeIn(
  { on, camera, hero, strength }: Vision,
  { colour, clearPixels }: { colour: number; clearPixels: number },
): void {
  on.fillStyle = cssOf(colour);
  on.globalAlpha = 0.17 * strength;
  for (let step = 0; step < 5; step++) {
    const radius = Math.round(clearPixels + step * 16);
    on.beginPath();
    on.rect(0, 0, camera.width, camera.height);
    on.ellipse(hero.x, hero.y, radius * 1.3, radius, 0, 0, TURN);
    on.fill("evenodd");
  }
}

/** What each sight adds to the picture. The two that rework the picture itself are in `distortions.ts`. */
export const SIGHT_PAINTERS: Record<
  Exclude<Sight, "ripples" | "afterimages">,
  (vision: Vision) => void
> = {
  motes(vision): void {
    const { on, hue, strength } = vision;
    on.fillStyle = cssOf(rampOf(hue)[4]);
    for (const { x, y, luck } of strewn(vision, { count: 70, salt: 1, drift: { x: 2, y: -5 } })) {
      on.globalAlpha = strength * swell(vision, luck, 4);
      on.fillRect(x, y, luck > 0.8 ? 2 : 1, luck > 0.8 ? 2 : 1);
    }
  },
  mist(vision): void {
    const { on, hue, strength } = vision;
    on.fillStyle = cssOf(rampOf(hue)[3]);
    on.globalAlpha = 0.08 * strength;
    for (const { x, y, luck } of strewn(vision, { count: 34, salt: 4, drift: { x: 7, y: 0 } })) {
      const half = Math.round(20 + luck * 26);
      on.fillRect(x - half, y, 2 * half, 5);
      on.fillRect(x - half + 9, y - 3, half + 12, 11);
    }
  },
  falling_dust(vision): void {
    const { on, hue, strength, seconds } = vision;
    on.fillStyle = cssOf(rampOf(hue)[3]);
    for (const { x, y, luck } of strewn(vision, { count: 16, salt: 7 })) {
      on.globalAlpha = strength * swell(vision, luck, 5);
      for (let grain = 0; grain < 6; grain++) {
        const fallen = (seconds * 1.2 + grain / 6 + luck) % 1;
        on.fillRect(x + grain % 3 - 1, y + Math.round(fallen * fallen * 34), 1, 2);
      }
    }
  },
  eyes(vision): void {
    for (const place of strewn(vision, { count: 26, salt: 10 })) {
      if (isAfar(vision, place, 70)) {
        stamp(vision, "eyes", place, 3 * swell(vision, place.luck, 7) - 1);
      }
    }
  },
  glints(vision): void {
    for (const place of strewn(vision, { count: 36, salt: 13 })) {
      stamp(vision, "glint", place, 5 * swell(vision, place.luck, 3) - 4);
    }
  },
  tallies(vision): void {
    for (const place of strewn(vision, { count: 26, salt: 16 })) {
      if (isAfar(vision, place, 36)) {
        stamp(vision, "tally", place, 0.5 * swell(vision, place.luck, 11));
      }
    }
  },
  moths(vision): void {
    const { seconds } = vision;
    for (const { x, y, luck } of strewn(vision, { count: 16, salt: 19, drift: { x: -4, y: 1 } })) {
      const turn = seconds * (1 + luck) + luck * 9;
      const at = {
        x: x + Math.round(9 * Math.cos(turn)),
        y: y + Math.round(5 * Math.sin(2 * turn)),
      };
      stamp(vision, (seconds * 5 + luck * 2) % 2 < 1 ? "mothUp" : "mothDown", at, 0.9);
    }
  },
  threads(vision): void {
    const { on, hue, strength, seconds } = vision;
    on.fillStyle = cssOf(rampOf(hue)[3]);
    for (const { x, y, luck } of strewn(vision, { count: 20, salt: 22, drift: { x: 3, y: 3 } })) {
      on.globalAlpha = 0.6 * strength * swell(vision, luck, 9);
      for (let down = 0; down < 30; down += 2) {
        on.fillRect(x + Math.round(3 * Math.sin(down / 5 + seconds + luck * 9)), y + down, 1, 2);
      }
    }
  },
  veins(vision): void {
    const { on, strength, camera: { width, height } } = vision, count = 26;
    on.fillStyle = cssOf(BLOOD[1]);
    on.globalAlpha = strength * (0.55 + 0.3 * swell(vision, 0, 1.1));
    for (let vein = 0; vein < count; vein++) {
      const angle = (vein + scatter(vein, 25)) / count * TURN;
      const reach = Math.max(Math.abs(Math.cos(angle)), Math.abs(Math.sin(angle)));
      let x = width / 2 * (1 + Math.cos(angle) / reach),
        y = height / 2 * (1 + Math.sin(angle) / reach);
      const length = (10 + 14 * scatter(vein, 26)) * strength;
      for (let step = 0; step < length; step++) {
        const way = angle + 2.2 * (scatter(vein * 31 + (step >> 1), 27) - 0.5);
        const size = step < length / 2 ? 3 : 2;
        on.fillRect(
          Math.round(x -= 2 * Math.cos(way)),
          Math.round(y -= 2 * Math.sin(way)),
          size,
          size,
        );
      }
    }
  },
  narrowing(vision): void {
    closeIn(vision, { colour: INK, clearPixels: 70 + 6 * swell(vision, 0, 3) });
  },
  pallor: (vision) => blend(vision, "saturation", [0x808080, 0.7]),
  sepia(vision): void {
    blend(vision, "color", [0x988060, 0.75]);
    blend(vision, "soft-light", [0xffffff, 0.2]);
  },
};
