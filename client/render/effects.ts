import type { Ramp } from "../../content/art/palette.ts";
import type { Point, Spot } from "../../sim/core/mod.ts";
import { isFlashingReduced } from "../comfort.ts";
import { BLAST_FRAMES, type Effect, EFFECT_FRAMES, paintBlast } from "../paint/figures/mod.ts";
import type { Atlas, Picture } from "./atlas.ts";
import { hides } from "./fading.ts";
import { type Frame, inPixels, type Placed, SEE_THROUGH } from "./frame.ts";
import { effectOf, glowOf, speckOf } from "./shapes.ts";

interface Passing {
  space: number;
  lastsMs: number;
  layer: "overhead" | "signs" | "glows";
  /** Set by the first frame that draws it. */
  beganAtMs?: number;
  place(share: number, hero: Point): Placed;
}

const EFFECT_FRAME_MS = 55;
const SPECK_MS = 480;
const TOPPLE_MS = 750;
const MOST_PASSING = 400;
const BLAST_GLOW_PIXELS = 72;

/** The night dims these. The rest give their own light. */
const DIM: readonly Effect[] = ["puff", "dust", "clods", "smoke", "splash", "slam"];

/** Sparks, leaves and falling trees: what is seen for a moment and decides nothing. */
export class Effects {
  #passing: Passing[] = [];

  constructor(private readonly atlas: Atlas) {}

  burst(effect: Effect, spot: Spot, liftPixels = 0): void {
    const { x, y } = inPixels(spot), frames = EFFECT_FRAMES[effect];
    this.#add(spot, frames * EFFECT_FRAME_MS, (share, hero) => {
      const picture = effectOf(this.atlas, effect, share * frames), at = { x, y: y - liftPixels };
      // In a press of foes, the blows that land would blot the hero out.
      const alpha = hides({ ...at, feet: Infinity, sprite: picture }, hero) ? SEE_THROUGH : 1;
      return { picture, ...at, alpha };
    }, DIM.includes(effect) ? "overhead" : "signs");
  }

  blast(spot: Spot, radiusPixels: number): void {
    const at = inPixels(spot), lastsMs = BLAST_FRAMES * EFFECT_FRAME_MS;
    this.#add(spot, lastsMs, (share) => {
      const frame = Math.floor(share * BLAST_FRAMES), name = `blast ${radiusPixels} ${frame}`;
      return { picture: this.atlas.get(name, () => paintBlast(frame, radiusPixels)), ...at };
    });
    const picture = glowOf(this.atlas, BLAST_GLOW_PIXELS);
    const most = isFlashingReduced.value ? 0.3 : 1;
    this.#add(
      spot,
      lastsMs,
      (share) => ({ picture, ...at, alpha: most * (1 - share * share) }),
      "glows",
    );
  }

  scatter(
    spot: Spot,
    { ramp, count, liftPixels }: { ramp: Ramp; count: number; liftPixels: number },
  ): void {
    const from = inPixels(spot);
    for (let index = 0; index < count; index++) {
      const picture = speckOf(this.atlas, ramp[2 + index % 3] ?? ramp[2], 2 + index % 2);
      const turn = Math.random() * 2 * Math.PI, reach = 6 + Math.random() * 12;
      const way: Point = { x: Math.cos(turn) * reach, y: Math.sin(turn) * reach * 0.6 };
      this.#add(spot, SPECK_MS * (0.7 + Math.random() * 0.6), (share) => ({
        picture,
        x: Math.round(from.x + way.x * Math.sqrt(share)),
        y: Math.round(from.y + way.y * share - liftPixels * (1 - share) - 36 * share * (1 - share)),
        alpha: share > 0.8 ? 0.5 : 1,
      }));
    }
  }

  /** `way` is 1 to fall east and -1 to fall west. */
  topple(picture: Picture, spot: Spot, way: number): void {
    const at = inPixels(spot);
    this.#add(spot, TOPPLE_MS, (share) => {
      const fall = Math.min(1, share / 0.7);
      return {
        picture,
        ...at,
        lean: way * fall * fall * 1.45,
        alpha: Math.min(1, (1 - share) * 4),
      };
    });
  }

  addTo(frame: Frame): void {
    const { nowMs, hero } = frame.moment;
    this.#passing = this.#passing.filter((passing) => {
      const share = (nowMs - (passing.beganAtMs ??= nowMs)) / passing.lastsMs;
      if (share >= 1 || passing.space !== frame.camera.space) return false;
      const placed = passing.place(share, hero);
      if (placed.lean === undefined) frame[passing.layer].push(placed);
      else frame.standing.push({ ...placed, feet: placed.y });
      return true;
    });
  }

  #add(
    { space }: Spot,
    lastsMs: number,
    place: Passing["place"],
    layer: Passing["layer"] = "overhead",
  ): void {
    if (this.#passing.length < MOST_PASSING) this.#passing.push({ space, lastsMs, place, layer });
  }
}
