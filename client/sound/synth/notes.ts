import type { Held, Instrument, Struck } from "../../../content/art/instruments.ts";
import { add, Band, hiss, powerOf, RATE, scale, silence, TURN, type Wave } from "./wave.ts";

/** A held note goes round between these seconds of its sample. */
export const LOOP = { from: 0.5, to: 2.5 } as const;

/** Every note starts with this power, so that a score's levels mean the same on any instrument. */
const POWER = 0.1;
const HIGHEST_HERTZ = 9000;
const VIBRATO_HERTZ = 5;
const CYCLE = 1024;

/** Of a MIDI number. */
export function hertzOf(pitch: number): number {
  return 440 * 2 ** ((pitch - 69) / 12);
}

/** A held note needs a whole number of hertz, or its loop would click. */
export function sampledHertzOf(pitch: number): number {
  return Math.round(hertzOf(pitch));
}

export function noteOf(instrument: Instrument, pitch: number): Wave {
  const hertz = sampledHertzOf(pitch);
  const wave = instrument.is === "struck" ? strike(instrument, hertz) : hold(instrument, hertz);
  const heard = instrument.is === "struck" ? wave.subarray(0, RATE / 4) : wave;
  return scale(wave, POWER / powerOf(heard));
}

function strike({ overtones, knock, skin }: Struck, written: number): Wave {
  const [hertz, bend] = skin ?? [written, 1];
  const wave = silence(4 * Math.max(...overtones.map(([, , seconds]) => seconds)));
  const easing = Math.exp(-1 / (0.02 * RATE));
  for (const [ratio, strength, seconds] of overtones) {
    if (hertz * ratio > HIGHEST_HERTZ) continue;
    const step = TURN * hertz * ratio / RATE, dying = Math.exp(-1 / (seconds * RATE));
    const length = Math.min(wave.length, 7 * seconds * RATE);
    for (let at = 0, phase = 0, size = strength, sharp = bend - 1; at < length; at++) {
      add(wave, at, size * Math.sin(phase));
      phase += step * (1 + sharp);
      size *= dying;
      sharp = sharp < 1e-6 ? 0 : sharp * easing;
    }
  }
  const [knockHertz, strength, seconds] = knock, band = new Band(knockHertz, 1);
  for (let at = 0; at < 6 * seconds * RATE; at++) {
    add(wave, at, 2 * strength * band.pass(hiss()) * Math.exp(-at / (seconds * RATE)));
  }
  return wave.map((sample, at) => sample * Math.min(1, at / 48, 4 * (1 - at / wave.length)));
}

function cycleOf({ harmonics, formants }: Held, hertz: number): Wave {
  const cycle = new Float32Array(CYCLE + 1);
  harmonics.forEach((strength, index) => {
    const pitch = hertz * (index + 1);
    if (pitch > HIGHEST_HERTZ) return;
    const body = formants.reduce(
      (sum, [centre, gain]) => sum + gain * Math.exp(-((3 * Math.log2(pitch / centre)) ** 2)),
      1,
    );
    for (let at = 0; at <= CYCLE; at++) {
      add(cycle, at, strength * body * Math.sin(TURN * (index + 1) * at / CYCLE + index * index));
    }
  });
  return scale(cycle, 1 / powerOf(cycle));
}

function hold(instrument: Held, hertz: number): Wave {
  const { breath, vibratoCents, isChorus } = instrument;
  const wave = silence(LOOP.to + 0.01), cycle = cycleOf(instrument, hertz);
  const apart = Math.ceil(hertz / 200) / 2;
  const players = isChorus ? [[0, 0, 1], [apart, 0.5, 0.4], [-2 * apart, -0.5, 0.3]] : [[0, 0, 1]];
  for (const [off = 0, quicker = 0, strength = 1] of players) {
    const beat = VIBRATO_HERTZ + quicker;
    const sway = hertz * (2 ** (vibratoCents / 1200) - 1) / (TURN * beat);
    for (let at = 0; at < wave.length; at++) {
      const seconds = at / RATE;
      // A player starts a note straight, and lets it sway once it has settled.
      const wobble = Math.min(1, seconds / LOOP.from) ** 2 * Math.sin(TURN * beat * seconds);
      const place = ((hertz + off) * seconds + sway * wobble + 1) % 1 * CYCLE, whole = place | 0;
      const from = cycle[whole] ?? 0, to = cycle[whole + 1] ?? 0;
      add(wave, at, strength * (from + (to - from) * (place - whole)) * (1 + 0.05 * wobble));
    }
  }
  const band = new Band(Math.min(3 * hertz, 3000), 1.5);
  for (let at = 0; at < wave.length; at++) {
    const puff = 1 + 4 * Math.max(0, 1 - at / (0.06 * RATE));
    add(wave, at, 4 * breath * puff * band.pass(hiss()));
  }
  return wave;
}
