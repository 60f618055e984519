const WAVES = ["sine", "triangle", "saw", "tan", "noise"] as const;

interface Voice {
  wave: typeof WAVES[number];
  hertz: number;
  volume?: number;
  /** Attack, sustain and release. */
  seconds: readonly [number, number, number];
  slide?: number;
  /** A leap in pitch, and the seconds before it. */
  jump?: readonly [hertz: number, seconds: number];
  noise?: number;
}

/** A voice as the ZzFX synthesiser's list of parameters. */
function voice(
  { wave, hertz, volume = 1, seconds, slide = 0, jump = [0, 0], noise = 0 }: Voice,
): number[] {
  return [volume, 0, hertz, ...seconds, WAVES.indexOf(wave), 1, slide, 0, ...jump, 0, noise];
}

export const SOUNDS = {
  swing: voice({
    wave: "sine",
    hertz: 620,
    volume: 0.5,
    seconds: [0.02, 0.02, 0.07],
    slide: -14,
    noise: 9,
  }),
  roll: voice({
    wave: "sine",
    hertz: 130,
    volume: 0.5,
    seconds: [0.04, 0.05, 0.12],
    slide: -2,
    noise: 6,
  }),
  rustle: voice({ wave: "noise", hertz: 900, volume: 0.3, seconds: [0, 0.02, 0.09], noise: 5 }),
  chop: voice({
    wave: "triangle",
    hertz: 190,
    volume: 1.3,
    seconds: [0, 0.015, 0.07],
    slide: -9,
    noise: 1,
  }),
  timber: voice({
    wave: "noise",
    hertz: 70,
    volume: 0.8,
    seconds: [0.25, 0.1, 0.35],
    slide: -0.2,
    noise: 2,
  }),
  smash: voice({
    wave: "tan",
    hertz: 760,
    volume: 0.4,
    seconds: [0, 0.02, 0.14],
    slide: -5,
    noise: 2,
  }),
  hit: voice({
    wave: "saw",
    hertz: 240,
    volume: 0.9,
    seconds: [0, 0.03, 0.09],
    slide: -16,
    noise: 1.5,
  }),
  hurt: voice({ wave: "saw", hertz: 340, seconds: [0, 0.06, 0.16], slide: -6, jump: [-110, 0.06] }),
  fall: voice({ wave: "triangle", hertz: 390, seconds: [0.02, 0.4, 0.6], slide: -0.5 }),
  growl: voice({
    wave: "saw",
    hertz: 62,
    volume: 0.7,
    seconds: [0.08, 0.22, 0.15],
    slide: 0.1,
    noise: 0.8,
  }),
  yelp: voice({
    wave: "triangle",
    hertz: 880,
    volume: 0.7,
    seconds: [0.01, 0.08, 0.25],
    slide: -3,
  }),
  gain: voice({
    wave: "triangle",
    hertz: 990,
    volume: 0.6,
    seconds: [0, 0.07, 0.14],
    jump: [330, 0.06],
  }),
  quest: voice({
    wave: "triangle",
    hertz: 523,
    volume: 0.8,
    seconds: [0.01, 0.25, 0.4],
    jump: [262, 0.14],
  }),
  door: voice({ wave: "triangle", hertz: 95, seconds: [0.01, 0.03, 0.12], slide: -1, noise: 0.6 }),
} as const;

export type SoundName = keyof typeof SOUNDS;
