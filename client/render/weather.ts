import { clamp, hashPoint, hourOf, OVERWORLD, TICKS_PER_DAY } from "../../sim/core/mod.ts";
import type { Weather } from "../../sim/core/weather.ts";
import type { Biome } from "../../sim/land/mod.ts";
import { isFlashingReduced, isMotionReduced } from "../comfort.ts";
import type { Atlas } from "./atlas.ts";
import { addVapours, CLOUD_SHADOW, FOG } from "./clouds.ts";
import type { Gloom } from "./daylight.ts";
import type { Camera, Frame } from "./frame.ts";
import type { Raster } from "./raster.ts";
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

/** In its place, for a player who is spared flashing: the sky pales a little, and slowly. */
const SHEET_LIGHTNING = { ms: 3000, share: 0.15 } as const;

/** On what share of mornings each biome has fog, and how much of it lingers all day. */
const FOGS: Partial<Record<Biome, { mornings: number; lingers: number }>> = {
  marsh: { mornings: 1, lingers: 0.35 },
  moor: { mornings: 0.8, lingers: 0.15 },
  steppe: { mornings: 0.1, lingers: 0 },
  barrens: { mornings: 0, lingers: 0 },
};
const USUAL_FOG = { mornings: 0.45, lingers: 0 };
const FOG_HOURS = { thickest: 5.75, lasts: 2.25 } as const;

/** From 0 to 1. It follows from the calendar, so players who are together see the same. */
export function fogAt(time: number, biome: Biome): number {
  const { mornings, lingers } = FOGS[biome] ?? USUAL_FOG;
  if (hashPoint(Math.floor(time / TICKS_PER_DAY), 3) >= mornings) return lingers;
  const nearness = 1 - Math.abs(hourOf(time) - FOG_HOURS.thickest) / FOG_HOURS.lasts;
  return clamp(2 * nearness, lingers, 1);
}

/** The weather as it is shown: it comes and goes by degrees, and stays out of doors. */
export class Sky {
  readonly #dusting = new Dusting();
  #blend: Blend | null = null;
  /** How much snow lies on the ground. */
  #cover = 0;
  #nowMs = 0;
  #passedMs = 0;
  #fog: number | null = null;

  /** Call once a frame. The first weather that a player meets is there at once. */
  follow(weather: Weather, nowMs: number): void {
    const aim = BLENDS[weather], passedMs = nowMs - this.#nowMs, step = passedMs / TURNING_MS;
    [this.#nowMs, this.#passedMs] = [nowMs, passedMs];
    if (!this.#blend) this.#cover = aim.snow;
    const blend = this.#blend ??= { ...aim };
    for (const part of PARTS) blend[part] += clamp(aim[part] - blend[part], -step, step);
    const meltMs = aim.rain > 0 ? TURNING_MS : THAWING_MS;
    this.#cover = clamp(this.#cover + passedMs / (aim.snow > 0 ? SETTLING_MS : -meltMs), 0, 1);
  }

  get gloom(): Gloom {
    const { shade, wind } = this.#blend ?? BLENDS.clear, { spanMs, fadingMs } = LIGHTNING;
    if (wind < 1 || lightningAt(this.#nowMs) === null) {
      return { shade, flash: 0 };
    }
    const sinceMs = this.#nowMs % spanMs, { ms, share } = SHEET_LIGHTNING;
    const flash = isFlashingReduced.value
      ? share * Math.sin(Math.PI * Math.min(1, sinceMs / ms))
      : Math.max(0, 1 - sinceMs / fadingMs);
    return { shade, flash };
  }

  get isWet(): boolean {
    return (this.#blend?.rain ?? 0) > 0;
  }

  /** What hangs in the air. For a player who is spared motion, it hangs still. */
  addTo(frame: Frame, atlas: Atlas, { time, biome }: { time: number; biome: Biome }): void {
    if (frame.camera.space !== OVERWORLD) return;
    const { shade, rain, snow } = this.#blend ?? BLENDS.clear,
      nowMs = isMotionReduced.value ? 0 : this.#nowMs;
    const aim = rain > 0 ? 0 : fogAt(time, biome), step = this.#passedMs / TURNING_MS;
    const fog = this.#fog = clamp(aim, (this.#fog ?? aim) - step, (this.#fog ?? aim) + step);
    // An overcast sky casts no shadows of its own.
    const opacity = 1 - 2 * frame.moment.darkness - 2 * rain - snow - fog;
    addVapours(frame, atlas, { vapour: CLOUD_SHADOW, share: 0.45 + 1.8 * shade, opacity, nowMs });
    addVapours(frame, atlas, {
      vapour: FOG,
      share: fog * 1.1,
      opacity: Math.min(1, 0.5 + fog),
      nowMs,
    });
  }

  /** What lies on the ground, under all that stands there. Winter's is part of the ground itself. */
  drawLying(on: Raster, { camera, moment: { season } }: Frame): void {
    if (season && season !== "winter" && this.#cover > 0) {
      this.#dusting.draw(on, camera, this.#cover);
    }
  }

  drawFalling(on: Raster, camera: Camera): void {
    if (camera.space !== OVERWORLD || !this.#blend) return;
    // For a player who is spared motion, less falls, and slowly, and rain is seen only where it lands.
    const { rain, wind, snow } = this.#blend, isCalm = isMotionReduced.value;
    const nowMs = this.#nowMs * (isCalm ? 0.25 : 1), share = isCalm ? 0.5 : 1;
    if (rain > 0) drawRain(on, { camera, nowMs, strength: rain * share }, { wind, isCalm });
    if (snow > 0) drawSnow(on, { camera, nowMs, strength: snow * share });
  }
}
