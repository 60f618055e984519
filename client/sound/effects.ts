import type { EffectName } from "../../content/art/sounds.ts";
import type { Mixer } from "./mixer.ts";
import { type Manner, shoot } from "./shot.ts";
import type { Sampler } from "./synth/sampler.ts";

/** Each playing is pitched up to this much higher or lower, so that a run of them does not drone. */
const WOBBLE = 0.06;

/** A swarm that is struck at once sounds as one blow, and not ten times as loud. */
const CROWDING_MS = 45;

/** A sound is made when it is first wanted. If that takes longer than this, its moment has passed. */
const STALE_MS = 250;

export class Effects {
  readonly #last = new Map<EffectName, { atMs: number; loudness: number }>();

  constructor(private readonly mixer: Mixer, private readonly sampler: Sampler) {}

  async play(name: EffectName, manner: Manner): Promise<void> {
    const { loudness = 1, rate = 1 } = manner,
      atMs = performance.now(),
      last = this.#last.get(name);
    if (last && atMs - last.atMs < CROWDING_MS && last.loudness >= loudness) return;
    this.#last.set(name, { atMs, loudness });
    const sample = await this.sampler.keep({ is: "effect", name });
    if (performance.now() - atMs > STALE_MS) return;
    const wobble = 1 + (Math.random() * 2 - 1) * WOBBLE;
    shoot(sample, this.mixer.effects, { ...manner, rate: rate * wobble });
  }
}
