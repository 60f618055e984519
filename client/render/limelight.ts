import { INK, WATER } from "../../content/art/palette.ts";
import { clamp, type Point } from "../../sim/core/mod.ts";
import { paintVeil, type Sprite } from "../paint/sprite.ts";
import type { Atlas } from "./atlas.ts";
import { hides } from "./fading.ts";
import type { Frame, Standing } from "./frame.ts";
import { signOf } from "./shapes.ts";
import { HEAD_HEIGHT, RIM, SOLES } from "./studio.ts";

/** So many people within so many pixels of the hero are a throng. Fewer will do if one is in front. */
const THRONG = { people: 6, covering: 4, x: 30, y: 26 };
/** It lingers, or it would flicker as people mill about. */
const LIGHT_MS = { rising: 150, fading: 900 };
/** How strongly the hero shows through a body in front of them. */
const THROUGH = 0.6;

/** A ring alone is lost among white wimples, so the throng is dimmed round the hero. */
const SHADE = { radius: 27, above: 12, bands: [0.6, 0.6, 0.6, 0.6, 0.6, 0.4, 0.2] };

function paintShade(): Sprite {
  const { radius, bands } = SHADE;
  return paintVeil(
    { width: 2 * radius, height: 2 * radius, colour: INK },
    (x, y) =>
      bands[Math.floor(Math.hypot(x - radius + 0.5, y - radius + 0.5) / radius * bands.length)] ??
        0,
  );
}

/** Keeps the player's own hero in sight among other bodies. */
export class Limelight {
  /** From 0 to 1. */
  #strength = 0;
  #nowMs = 0;

  constructor(private readonly atlas: Atlas) {}

  get isLit(): boolean {
    return this.#strength > 0;
  }

  /** `own` are the hero's pictures, and `others` those of every other body. */
  addTo(
    frame: Frame,
    { own, others, neighbours }: {
      own: readonly Standing[];
      others: readonly Standing[];
      neighbours: number;
    },
  ): void {
    const { hero, nowMs } = frame.moment, passedMs = nowMs - this.#nowMs;
    const soles = hero.y + SOLES;
    const isCovered = others.some(({ picture: sprite, x, y, feet }) =>
      feet >= soles && Math.abs(x - hero.x) < sprite.width && hides({ sprite, x, y, feet }, hero)
    );
    const isThronged = neighbours >= THRONG[isCovered ? "covering" : "people"];
    const turnMs = isThronged ? LIGHT_MS.rising : -LIGHT_MS.fading;
    const strength = this.#strength = clamp(this.#strength + passedMs / turnMs, 0, 1);
    this.#nowMs = nowMs;
    const share = Math.max(strength, isCovered ? THROUGH : 0);
    if (share === 0) return;
    const figure = own.filter(({ feet }) => feet === soles), [outermost] = figure;
    if (outermost && strength > 0) {
      const shade = this.atlas.get("limelight", paintShade);
      frame.overhead.push({
        picture: shade,
        x: hero.x - SHADE.radius,
        y: hero.y - SHADE.above - SHADE.radius,
        alpha: strength,
      });
      const picture = this.atlas.tinted(outermost.picture, WATER[4]);
      for (const { x, y } of RIM) {
        const ring = { picture, x: outermost.x + x, y: outermost.y + y, alpha: strength };
        frame.overhead.push(ring);
        frame.lights.push(ring);
      }
      const y = hero.y - HEAD_HEIGHT - 1 + Math.round(Math.sin(nowMs / 200));
      frame.signs.push({ picture: signOf(this.atlas, "pointer"), x: hero.x, y, alpha: strength });
    }
    for (const part of figure) frame.overhead.push({ ...part, alpha: (part.alpha ?? 1) * share });
  }
}

/** Whether someone at a place, in pixels, counts towards a throng round the hero. */
export function isAtElbow({ moment: { hero } }: Frame, { x, y }: Point): boolean {
  return Math.abs(x - hero.x) < THRONG.x && Math.abs(y - hero.y) < THRONG.y;
}
