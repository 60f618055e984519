import { clamp, hashPoint, OVERWORLD } from "../../sim/core/mod.ts";
import type { Weather } from "../../sim/core/weather.ts";
import type { Gloom } from "./daylight.ts";
import type { Camera } from "./frame.ts";
import { prefersStillness } from "./motion.ts";
import { drawRain, drawSnow, Dusting } from "./weather_falls.ts";

/** How much of each there is, from 0 to 1. */
interface Blend {
  shade: number;
  rain: number;
  wind: number;
  snow: number;
}

const BLENDS: Readonly<Record<Weather, Blend>> = {
  clear: { shade: 0, rain: 0, wind: 0, snow: 0 },
  cloud: { shade: 0.3, rain: 0, wind: 0, snow: 0 },
  rain: { shade: 0.62, rain: 0.6, wind: 0, snow: 0 },
  storm: { shade: 1, rain: 1, wind: 1, snow: 0 },
  snow: { shade: 0.22, rain: 0, wind: 0, snow: 1 },
};
const PARTS = ["shade", "rain", "wind", "snow"] as const;

const TURNING_MS = 4000;
const SETTLING_MS = 8000;
const THAWING_MS = 90_000;

/** At most one flash in each such span, which is far too seldom to be a flicker. */
const LIGHTNING = { spanMs: 7000, chance: 0.55, fadingMs: 420 } as const;

/** In a storm: the number of the span, if it began with a flash. */
export function lightningAt(nowMs: number): number | null {
  const span = Math.floor(nowMs / LIGHTNING.spanMs);
  return hashPoint(span, 0) < LIGHTNING.chance ? span : null;
}

/** The weather as it is shown: it comes and goes by degrees, and stays out of doors. */
export class Sky {
  readonly #dusting = new Dusting();
  #blend: Blend | null = null;
  /** How much snow lies on the ground. */
  #cover = 0;
  #nowMs = 0;

  /** Call once a frame. The first weather that a player meets is there at once. */
  follow(weather: Weather, nowMs: number): void {
    const aim = BLENDS[weather], passedMs = nowMs - this.#nowMs, step = passedMs / TURNING_MS;
    this.#nowMs = nowMs;
    if (!this.#blend) this.#cover = aim.snow;
    const blend = this.#blend ??= { ...aim };
    for (const part of PARTS) blend[part] += clamp(aim[part] - blend[part], -step, step);
    const meltMs = aim.rain > 0 ? TURNING_MS : THAWING_MS;
    this.#cover = clamp(this.#cover + passedMs / (aim.snow > 0 ? SETTLING_MS : -meltMs), 0, 1);
  }

  get gloom(): Gloom {
    const { shade, wind } = this.#blend ?? BLENDS.clear, { spanMs, fadingMs } = LIGHTNING;
    const strikes = wind === 1 && !prefersStillness() &&
      lightningAt(this.#nowMs) !== null;
    return { shade, flash: strikes ? Math.max(0, 1 - this.#nowMs % spanMs / fadingMs) : 0 };
  }

  /** What lies on the ground, under all that stands there. */
  drawLying(on: CanvasRenderingContext2D, camera: Camera): void {
    if (camera.space === OVERWORLD && this.#cover > 0) this.#dusting.draw(on, camera, this.#cover);
  }

  drawFalling(on: CanvasRenderingContext2D, camera: Camera): void {
    if (camera.space !== OVERWORLD || !this.#blend) return;
    // For a player who is spared motion, what falls hangs still and thin, as in a picture.
    const { rain, wind, snow } = this.#blend, isStill = prefersStillness();
    const nowMs = isStill ? 0 : this.#nowMs, share = isStill ? 0.5 : 1;
    if (rain > 0) drawRain(on, { camera, nowMs, strength: rain * share }, wind);
    if (snow > 0) drawSnow(on, { camera, nowMs, strength: snow * share });
  }
}
