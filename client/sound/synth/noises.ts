import type { Layer, Noise } from "../../../content/art/ambience.ts";
import {
  add,
  Band,
  between,
  hiss,
  powerOf,
  RATE,
  scale,
  silence,
  TURN,
  type Wave,
} from "./wave.ts";

type Kind<Is> = Extract<Layer, { is: Is }>;

const POWER = 0.02;
const SEAM_SECONDS = 0.4;

/** How many samples pass between one tuning of a swept filter and the next. */
const SWEEP = 32;

/** The first two formants of some vowels. */
const VOWELS = [[730, 1100], [530, 1800], [320, 2100], [570, 850], [340, 900]] as const;

/** One that `loops` runs on from its end into its start. */
export function noiseOf({ seconds, layers, level, fades }: Noise, loops: boolean): Wave {
  const wave = silence(seconds + (loops ? SEAM_SECONDS : 0));
  for (const layer of layers) {
    const own = new Float32Array(wave.length);
    if (layer.is === "rush") rush(own, layer);
    else if (layer.is === "specks") speckle(own, layer);
    else if (layer.is === "song") sing(own, layer);
    else babble(own, layer);
    const gain = layer.level / (powerOf(own) || 1);
    own.forEach((sample, at) => add(wave, at, sample * gain));
  }
  const shaped = fades
    ? wave.map((sample, at) => sample * Math.min(1, at / 2000) * (1 - at / wave.length) ** 2)
    : wave;
  const whole = loops ? joined(shaped, Math.round(seconds * RATE)) : shaped;
  return scale(whole, POWER * level / (powerOf(whole) || 1));
}

function joined(wave: Wave, length: number): Wave {
  const loop = wave.slice(0, length), seam = wave.length - length;
  for (let at = 0; at < seam; at++) {
    const turn = at / seam * Math.PI / 2;
    loop[at] = (wave[at] ?? 0) * Math.sin(turn) + (wave[length + at] ?? 0) * Math.cos(turn);
  }
  return loop;
}

function rush(
  wave: Wave,
  { hertz: [low, high], sharpness, gustSeconds, gustDepth }: Kind<"rush">,
): void {
  // Two in a row, since one leaves a hiss far above its pitch.
  const first = new Band(low, sharpness), second = new Band(low, 0.5);
  const count = Math.max(2, 2 * Math.round(wave.length / RATE / gustSeconds / 2));
  const gusts = Array.from({ length: count }, (_, at) => between(at % 2 ? [0.5, 1] : [0, 0.4]));
  for (let at = 0, gain = 0; at < wave.length; at++) {
    if (at % SWEEP === 0) {
      const place = at / wave.length * count, whole = Math.floor(place);
      const from = gusts[whole] ?? 0, to = gusts[(whole + 1) % count] ?? 0;
      const gust = from + (to - from) * (1 - Math.cos(Math.PI * (place - whole))) / 2;
      first.tune(low + (high - low) * gust);
      second.tune(low + (high - low) * gust);
      gain = 1 - gustDepth * (1 - gust);
    }
    wave[at] = gain * second.pass(first.pass(hiss()));
  }
}

function speckle(wave: Wave, { perSecond, hertz, seconds, glide, grit }: Kind<"specks">): void {
  for (let left = perSecond * wave.length / RATE; left > 0; left--) {
    const start = Math.floor(Math.random() * wave.length), size = 0.15 + Math.random() ** 3;
    const pitch = between(hertz), band = new Band(pitch, 1);
    const length = seconds * RATE * between([0.6, 1.6]);
    for (let at = 0, phase = 0; at < length; at++) {
      const share = at / length;
      phase += TURN * pitch * (1 + (glide - 1) * share) / RATE;
      const sample = (1 - grit) * Math.sin(phase) + 2 * grit * band.pass(hiss());
      add(wave, start + at, size * sample * Math.min(1, 12 * share) * (1 - share) ** 2);
    }
  }
}

function sing(wave: Wave, { whistles, rasp = 0, edge = 0 }: Kind<"song">): void {
  for (const [start, seconds, from, to] of whistles) {
    for (let at = 0, phase = 0; at < seconds * RATE; at++) {
      const share = at / (seconds * RATE);
      phase += TURN * (from + (to - from) * share) / RATE;
      const overtones = Math.sin(2 * phase) + 0.8 * Math.sin(3 * phase) + 0.4 * Math.sin(4 * phase);
      const chop = rasp ? Math.sin(Math.PI * rasp * at / RATE) ** 4 : 1;
      const swell = Math.sin(Math.PI * share ** 0.7);
      add(wave, Math.round(start * RATE) + at, swell * chop * (Math.sin(phase) + edge * overtones));
    }
  }
}

function babble(wave: Wave, { throats }: Kind<"babble">): void {
  for (const throat of throats) {
    for (let start = Math.floor(Math.random() * RATE); start < wave.length;) {
      const length = Math.floor(between([0.09, 0.24]) * RATE), size = between([0.3, 1]);
      const [low, high] = VOWELS[Math.floor(Math.random() * VOWELS.length)] ?? VOWELS[0];
      const first = new Band(low, 4), second = new Band(high, 5), wall = new Band(450, 0.6);
      const pitch = throat * between([0.88, 1.2]), slide = between([-0.18, 0.12]);
      for (let at = 0, phase = 0; at < length; at++) {
        phase = (phase + pitch * (1 + slide * at / length) / RATE) % 1;
        const buzz = phase - 0.5 + 0.35 * hiss(), share = at / length;
        const vowel = wall.pass(first.pass(buzz) + 0.6 * second.pass(buzz));
        add(wave, start + at, size * vowel * 4 * share * (1 - share));
      }
      start += length + (Math.random() < 0.16 ? Math.floor(between([0.4, 1.6]) * RATE) : 0);
    }
  }
}

/** One ear's share of a hall's answer to a clap: noise that dies away, its highs first. */
export function echoOf(seconds: number, rate: number): Wave {
  const wave = silence(seconds, rate);
  for (let at = Math.round(0.018 * rate), dull = 0; at < wave.length; at++) {
    const share = at / wave.length;
    dull += (hiss() - dull) * (0.45 - 0.38 * share);
    wave[at] = dull * Math.exp(-4 * share) * (1 - share);
  }
  return scale(wave, 0.6 / (powerOf(wave) * Math.sqrt(wave.length)));
}
