/** A multiple of the note's pitch, how strong it is, and the seconds in which it dies to a third. */
export type Overtone = readonly [ratio: number, strength: number, seconds: number];

/** It is struck or plucked, and dies away by itself. */
export interface Struck {
  is: "struck";
  overtones: readonly Overtone[];
  /** The noise of the stroke: its pitch, its strength and its seconds. */
  knock: readonly [hertz: number, strength: number, seconds: number];
  /** How long it rings on after its note has ended. */
  releaseSeconds: number;
  /** A drum has one pitch, whatever is written, and starts this many times higher. */
  skin?: readonly [hertz: number, bend: number];
}

/** It is blown, bowed or sung for as long as its note lasts. */
export interface Held {
  is: "held";
  /** The strength of each harmonic, from the first. */
  harmonics: readonly number[];
  /** The pitches that its body or throat brings out, and by how many times. */
  formants: readonly (readonly [hertz: number, gain: number])[];
  breath: number;
  vibratoCents: number;
  /** Whether several play it together, never quite in tune. */
  isChorus?: boolean;
  attackSeconds: number;
  releaseSeconds: number;
}

export type Instrument = Struck | Held;

function falling(count: number, steepness: number): number[] {
  return Array.from({ length: count }, (_, index) => (index + 1) ** -steepness);
}

/** A string plucked at a share of its length lacks the harmonics that have a node there. */
function string(
  { at, steepness, seconds }: { at: number; steepness: number; seconds: number },
): Overtone[] {
  return falling(14, steepness).map((strength, index) => [
    index + 1,
    strength * Math.sin(Math.PI * (index + 1) * at),
    seconds / (1 + 0.45 * index),
  ]);
}

export const INSTRUMENTS = {
  lute: {
    is: "struck",
    overtones: string({ at: 0.17, steepness: 1.5, seconds: 0.45 }),
    knock: [900, 0.25, 0.008],
    releaseSeconds: 0.35,
  },
  harp: {
    is: "struck",
    overtones: string({ at: 0.36, steepness: 1.8, seconds: 0.7 }),
    knock: [500, 0.15, 0.008],
    releaseSeconds: 0.9,
  },
  gusli: {
    is: "struck",
    overtones: string({ at: 0.12, steepness: 1.35, seconds: 0.65 }),
    knock: [2400, 0.15, 0.005],
    releaseSeconds: 0.7,
  },
  bell: {
    is: "struck",
    overtones: [
      [0.5, 0.4, 1.3],
      [1, 1, 1.1],
      [1.003, 0.35, 1.1],
      [1.19, 0.2, 0.4],
      [2, 0.6, 0.7],
      [3, 0.3, 0.4],
      [4.07, 0.16, 0.22],
      [5.4, 0.08, 0.12],
    ],
    knock: [2000, 0.3, 0.006],
    releaseSeconds: 3,
  },
  chime: {
    is: "struck",
    overtones: [[1, 1, 0.7], [2, 0.1, 0.4], [4, 0.14, 0.16], [6.3, 0.04, 0.05]],
    knock: [3000, 0.08, 0.003],
    releaseSeconds: 1.4,
  },
  drum: {
    is: "struck",
    overtones: [[1, 1, 0.16], [1.59, 0.6, 0.1], [2.3, 0.5, 0.07], [3.6, 0.3, 0.04]],
    knock: [700, 0.9, 0.02],
    releaseSeconds: 0.6,
    skin: [78, 1.6],
  },
  tabor: {
    is: "struck",
    overtones: [[1, 1, 0.05], [1.59, 0.5, 0.04], [2.14, 0.3, 0.03]],
    knock: [2200, 1.1, 0.035],
    releaseSeconds: 0.3,
    skin: [185, 1.25],
  },
  jingle: {
    is: "struck",
    overtones: [[1, 0.3, 0.06], [1.21, 0.3, 0.07], [1.47, 0.25, 0.05], [1.78, 0.2, 0.05]],
    knock: [6500, 1.5, 0.04],
    releaseSeconds: 0.3,
    skin: [4700, 1],
  },
  flute: {
    is: "held",
    harmonics: [1, 0.16, 0.2, 0.04, 0.035, 0.01],
    formants: [],
    breath: 0.05,
    vibratoCents: 10,
    attackSeconds: 0.035,
    releaseSeconds: 0.12,
  },
  reed: {
    is: "held",
    harmonics: falling(12, 1.5).map((strength, index) => index % 2 ? strength * 0.45 : strength),
    formants: [[1250, 2.5]],
    breath: 0.02,
    vibratoCents: 6,
    attackSeconds: 0.025,
    releaseSeconds: 0.09,
  },
  fiddle: {
    is: "held",
    harmonics: falling(20, 1.4),
    formants: [[450, 1.2], [2300, 0.8]],
    breath: 0.025,
    vibratoCents: 13,
    attackSeconds: 0.07,
    releaseSeconds: 0.18,
  },
  horn: {
    is: "held",
    harmonics: [1, 0.75, 0.45, 0.24, 0.12, 0.06, 0.03, 0.015],
    formants: [[520, 1]],
    breath: 0.01,
    vibratoCents: 3,
    attackSeconds: 0.055,
    releaseSeconds: 0.2,
  },
  choir: {
    is: "held",
    harmonics: falling(20, 1.9),
    formants: [[520, 4], [900, 4], [2600, 3]],
    breath: 0.03,
    vibratoCents: 12,
    isChorus: true,
    attackSeconds: 0.3,
    releaseSeconds: 0.7,
  },
  drone: {
    is: "held",
    harmonics: falling(16, 1.45),
    formants: [[320, 1.5]],
    breath: 0.01,
    vibratoCents: 2,
    isChorus: true,
    attackSeconds: 0.45,
    releaseSeconds: 0.8,
  },
} as const satisfies Record<string, Instrument>;

export type InstrumentName = keyof typeof INSTRUMENTS;
