import type { ReadonlySignal } from "@preact/signals";
import { type SoundName, SOUNDS } from "../../content/art/sounds.ts";

type Synth = typeof import("./zzfx.d.ts").ZZFX;

/** Each playing is pitched up to this much higher or lower, so that a run of them does not drone. */
const WOBBLE = 0.06;

/** A swarm that is struck at once sounds as one blow, and not ten times as loud. */
const CROWDING_MS = 45;

function mix(synth: Synth, sound: readonly (number | number[])[]): number[] {
  const chord = sound.filter((voice) => typeof voice !== "number");
  const voices = chord.length > 0 ? chord : [sound.flat()];
  const tracks = voices.map((voice) => synth.buildSamples(...voice));
  return Array.from(
    { length: Math.max(...tracks.map(({ length }) => length)) },
    (_, at) => tracks.reduce((sum, track) => sum + (track[at] ?? 0), 0),
  );
}

export class Sounds {
  #synth: Synth | null = null;
  readonly #samples = new Map<SoundName, number[]>();
  readonly #last = new Map<SoundName, { atMs: number; volume: number }>();

  constructor(private readonly volume: ReadonlySignal<number>, signal: AbortSignal) {
    // The library opens its audio on import, which a browser allows only after a key press.
    addEventListener("keydown", async () => {
      // @ts-types="./zzfx.d.ts"
      this.#synth = (await import("zzfx")).ZZFX;
    }, { once: true, signal });
  }

  play(name: SoundName, loudness = 1): void {
    const synth = this.#synth, volume = this.volume.peek() * loudness;
    const nowMs = performance.now(), last = this.#last.get(name);
    const isCovered = last && nowMs - last.atMs < CROWDING_MS && last.volume >= volume;
    if (!synth || volume <= 0 || isCovered) return;
    this.#last.set(name, { atMs: nowMs, volume });
    const samples = this.#samples.get(name) ?? mix(synth, SOUNDS[name]);
    this.#samples.set(name, samples);
    synth.playSamples([samples], volume, 1 + (Math.random() * 2 - 1) * WOBBLE);
  }
}
