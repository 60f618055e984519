import { type StingName, STINGS } from "../../content/art/music/stings.ts";
import type { SoundName } from "../../content/art/sounds.ts";
import { Air } from "./ambience/air.ts";
import { Effects } from "./effects.ts";
import { Mixer, type Volumes } from "./mixer.ts";
import { Band } from "./music/band.ts";
import type { Manner } from "./shot.ts";
import type { Surroundings } from "./surroundings.ts";
import { Sampler } from "./synth/sampler.ts";

function isSting(name: SoundName): name is StingName {
  return name in STINGS;
}

/** All that is heard. It is a bundle of its own, which the page loads at the first gesture. */
export class Soundscape {
  readonly #mixer: Mixer;
  readonly #effects: Effects;
  readonly #band: Band;
  readonly #air: Air;

  constructor(
    context: BaseAudioContext,
    { volumes, worker }: { volumes: Volumes; worker: Worker },
  ) {
    const sampler = new Sampler(worker);
    this.#mixer = new Mixer(context, volumes, sampler);
    this.#effects = new Effects(this.#mixer, sampler);
    this.#band = new Band(this.#mixer, sampler);
    this.#air = new Air(this.#mixer, sampler);
  }

  play(name: SoundName, manner: Manner): void {
    if (!this.#mixer.isHeard("effects")) return;
    if (isSting(name)) this.#band.sting(name);
    else this.#effects.play(name, manner);
  }

  /** Call several times a second. There are no surroundings on the front page. */
  follow(around: Surroundings | null): void {
    this.#mixer.follow(around);
    this.#band.follow(around);
    this.#air.follow(around);
  }
}
