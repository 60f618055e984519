export const TURN = 2 * Math.PI;

/** Samples a second, of notes and noises. */
export const RATE = 32_000;

export type Wave = Float32Array<ArrayBuffer>;

export function silence(seconds: number, rate = RATE): Wave {
  return new Float32Array(Math.round(seconds * rate));
}

export function hiss(): number {
  return Math.random() * 2 - 1;
}

export function between([from, to]: readonly [number, number]): number {
  return from + (to - from) * Math.random();
}

/** The root of the mean square. */
export function powerOf(wave: Wave): number {
  let sum = 0;
  for (const sample of wave) sum += sample * sample;
  return Math.sqrt(sum / wave.length);
}

export function scale(wave: Wave, gain: number): Wave {
  for (let at = 0; at < wave.length; at++) wave[at] = (wave[at] ?? 0) * gain;
  return wave;
}

export function add(wave: Wave, at: number, sample: number): void {
  if (at < wave.length) wave[at] = (wave[at] ?? 0) + sample;
}

/** A filter that passes what lies about one pitch: a state-variable one, which bears being swept. */
export class Band {
  #low = 0;
  #band = 0;
  #slope = 0;
  #share = 0;

  constructor(hertz: number, private readonly sharpness: number) {
    this.tune(hertz);
  }

  tune(hertz: number): void {
    this.#slope = Math.tan(Math.PI * Math.min(hertz / RATE, 0.45));
    this.#share = 1 / (1 + this.#slope * (this.#slope + 1 / this.sharpness));
  }

  pass(sample: number): number {
    const band = this.#share * (this.#band + this.#slope * (sample - this.#low));
    this.#low += 2 * this.#slope * band;
    this.#band = 2 * band - this.#band;
    return band / this.sharpness;
  }
}
