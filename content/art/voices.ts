// The kinds of voice that sounds are made of.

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
  /** A wobble in loudness: the seconds that one beat takes, and its depth from 0 to 1. */
  flutter?: readonly [seconds: number, depth: number];
}

/** A voice as the ZzFX synthesiser's list of parameters. */
export function voice(
  { wave, hertz, volume = 1, seconds, slide = 0, jump = [0, 0], noise = 0, flutter = [0, 0] }:
    Voice,
): number[] {
  const [beat, depth] = flutter, pitch = [slide, 0, ...jump, beat, noise];
  return [volume, 0, hertz, ...seconds, WAVES.indexOf(wave), 1, ...pitch, 0, 0, 0, 1, 0, depth];
}

/** Air that is parted: the lower and longer, the heavier the thing. */
export function whoosh(hertz: number, seconds: number, volume = 0.5): number[] {
  const slide = -hertz / seconds / 500 * 0.8;
  return voice({
    wave: "sine",
    hertz,
    volume,
    seconds: [seconds * 0.3, seconds * 0.15, seconds * 0.55],
    slide,
    noise: 9,
  });
}

/** Where ZzFX's list has the cutoff of its filter. A negative one passes the lows. */
const FILTER = 20;

/** Past the end of ZzFX's list, a voice has the seconds before it starts. */
export const START = 21;

/** A dull brush, as of cloth, or of a sole on the ground. It has little above its pitch. */
export function scuff(hertz: number, seconds: number, volume: number): number[] {
  const dry = voice({ wave: "noise", hertz, volume, seconds: [seconds * 0.2, 0, seconds * 0.8] });
  dry[FILTER] = -hertz / 2;
  return dry;
}

/** A voice that starts so many seconds after the others of its sound. */
export function later(seconds: number, [...parameters]: number[]): number[] {
  parameters[START] = seconds;
  return parameters;
}

/** A knock that drops in pitch. */
export function thud(hertz: number, seconds: number, volume = 1): number[] {
  const slide = -hertz / seconds / 500 * 0.7;
  return voice({
    wave: "triangle",
    hertz,
    volume,
    seconds: [0, seconds * 0.2, seconds * 0.8],
    slide,
    noise: 1.2,
  });
}

/** Struck metal, whose overtones are out of tune with its note. */
export function clang(hertz: number, seconds: number, volume: number): number[][] {
  return [1, 1.51, 2.76].map((overtone, index) =>
    voice({
      wave: "sine",
      hertz: hertz * overtone,
      volume: volume / (index + 1),
      seconds: [0, 0.005, seconds / (1 + index / 2)],
    })
  );
}

/** Something that comes on slowly, from nowhere in particular. */
export function swelling(
  wave: Voice["wave"],
  [hertz, seconds]: readonly [number, number],
  more: Partial<Voice> = {},
): number[] {
  const third = seconds / 3;
  return voice({ wave, hertz, volume: 0.25, seconds: [third, third, third], ...more });
}

/** A throat, at so many hertz for so many seconds. */
export function cry(
  wave: Voice["wave"],
  [hertz, seconds]: readonly [number, number],
  more: Partial<Voice> = {},
): number[] {
  return voice({
    wave,
    hertz,
    volume: 0.5,
    seconds: [seconds * 0.15, seconds * 0.4, seconds * 0.45],
    ...more,
  });
}
