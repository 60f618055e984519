import type { BedName, CallName } from "../../../content/art/ambience.ts";
import { glide, type Mixer } from "../mixer.ts";
import { shoot } from "../shot.ts";
import type { Surroundings } from "../surroundings.ts";
import type { Sampler } from "../synth/sampler.ts";
import { between } from "../synth/wave.ts";
import { blendOf } from "./blend.ts";

/** These are under the same roof as the hero, if there is one. */
const INDOORS: readonly (BedName | CallName)[] = ["hearth", "murmur"];
const TURNING_SECONDS = 2;

/** A bed that has been silent this long is taken down. */
const IDLE_SECONDS = 12;

/** Each ear has the loop at its own speed, so that the two never come round together. */
const EARS = [{ pan: -0.7, playbackRate: 0.96 }, { pan: 0.7, playbackRate: 1.03 }] as const;

interface Bed {
  volume: GainNode;
  sources: AudioBufferSourceNode[];
  level: number;
  wantedAt: number;
}

/** Keeps the ambience in step with the surroundings. */
export class Air {
  readonly #beds = new Map<BedName, Bed>();
  #lastAt = 0;
  #lightning: number | null = null;

  constructor(private readonly mixer: Mixer, private readonly sampler: Sampler) {}

  /** Call several times a second. */
  follow(surroundings: Surroundings | null): void {
    const around = this.mixer.isHeard("ambience") ? surroundings : null;
    const { beds, calls } = blendOf(around), now = this.mixer.context.currentTime;
    for (const name of Object.keys(beds) as BedName[]) {
      if (!this.#beds.has(name)) this.#lay(name);
    }
    for (const [name, bed] of this.#beds) {
      const level = beds[name] ?? 0;
      if (level !== bed.level) glide(bed.volume.gain, bed.volume, [level, TURNING_SECONDS]);
      bed.level = level;
      if (level > 0) bed.wantedAt = now;
      if (now - bed.wantedAt < IDLE_SECONDS) continue;
      for (const source of bed.sources) source.stop();
      bed.volume.disconnect();
      this.#beds.delete(name);
    }
    const minutes = Math.min(1, now - this.#lastAt) / 60;
    this.#lastAt = now;
    for (const [name, rate] of Object.entries(calls) as [CallName, number][]) {
      if (Math.random() < rate * minutes) this.#call(name, 0);
    }
    const lightning = around?.lightning ?? null;
    if (lightning !== null && lightning !== this.#lightning) {
      this.#call("thunder", between([0.1, 1.2]));
    }
    this.#lightning = lightning;
  }

  #inputOf(name: BedName | CallName): AudioNode {
    return INDOORS.includes(name) ? this.mixer.near : this.mixer.outside;
  }

  async #lay(name: BedName): Promise<void> {
    const { context } = this.mixer, volume = new GainNode(context, { gain: 0 });
    const bed: Bed = { volume, sources: [], level: 0, wantedAt: context.currentTime };
    this.#beds.set(name, bed);
    volume.connect(this.#inputOf(name));
    console.debug(`Ambience: ${name}`);
    const buffer = await this.sampler.make({ is: "bed", name });
    if (this.#beds.get(name) !== bed) return;
    bed.sources = EARS.map(({ pan, playbackRate }, ear) => {
      const source = new AudioBufferSourceNode(context, { buffer, playbackRate, loop: true });
      source.connect(new StereoPannerNode(context, { pan })).connect(volume);
      source.start(0, ear * 0.4 * buffer.duration);
      return source;
    });
  }

  async #call(name: CallName, afterSeconds: number): Promise<void> {
    shoot(await this.sampler.keep({ is: "call", name }), this.#inputOf(name), {
      loudness: between([0.4, 1]),
      pan: between([-0.8, 0.8]),
      rate: between([0.9, 1.1]),
      afterSeconds,
    });
  }
}
