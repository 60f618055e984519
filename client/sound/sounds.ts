import type { ReadonlySignal } from "@preact/signals";
import { type SoundName, SOUNDS } from "../../content/art/sounds.ts";

type Synth = typeof import("./zzfx.d.ts").ZZFX;

/** Each playing is pitched up to this much higher or lower, so that a run of them does not drone. */
const WOBBLE = 0.06;

export class Sounds {
  #synth: Synth | null = null;
  readonly #samples = new Map<SoundName, number[]>();

  constructor(private readonly volume: ReadonlySignal<number>, signal: AbortSignal) {
    // The library opens its audio on import, which a browser allows only after a key press.
    addEventListener("keydown", async () => {
      // @ts-types="./zzfx.d.ts"
      this.#synth = (await import("zzfx")).ZZFX;
    }, { once: true, signal });
  }

  play(name: SoundName, loudness = 1): void {
    const synth = this.#synth, volume = this.volume.peek() * loudness;
    if (!synth || volume <= 0) return;
    const samples = this.#samples.get(name) ?? synth.buildSamples(...SOUNDS[name]);
    this.#samples.set(name, samples);
    synth.playSamples([samples], volume, 1 + (Math.random() * 2 - 1) * WOBBLE);
  }
}
