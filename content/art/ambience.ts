type Range = readonly [from: number, to: number];

/** A whistle: when it starts, how long it lasts, and the pitches that it slides between. */
export type Whistle = readonly [at: number, seconds: number, fromHertz: number, toHertz: number];

export type Layer =
  & { level: number }
  & (
    /** Noise about a pitch. Pitch and loudness rise together in gusts that last about so long. */
    | { is: "rush"; hertz: Range; sharpness: number; gustSeconds: number; gustDepth: number }
    /** Drops, bubbles or sparks at random. Each ends `glide` times as high, and `grit` is its noise. */
    | {
      is: "specks";
      perSecond: number;
      hertz: Range;
      seconds: number;
      glide: number;
      grit: number;
    }
    /** `rasp` is how often a second it is chopped, and `edge` the strength of its overtones. */
    | { is: "song"; whistles: readonly Whistle[]; rasp?: number; edge?: number }
    /** People talking, too far off for words. */
    | { is: "babble"; throats: readonly number[] }
  );

export interface Noise {
  seconds: number;
  layers: readonly Layer[];
  /** How loud it is, when it is as near as can be. */
  level: number;
  /** Whether the whole of it dies away. */
  fades?: boolean;
}

function rush(
  level: number,
  hertz: Range,
  [gustSeconds, gustDepth]: Range,
  sharpness = 0.7,
): Layer {
  return { is: "rush", level, hertz, sharpness, gustSeconds, gustDepth };
}

function song(whistles: readonly Whistle[], tone: { rasp?: number; edge?: number } = {}): Layer {
  return { is: "song", level: 1, whistles, ...tone };
}

function repeated(count: number, apart: number, [at, ...rest]: Whistle): Whistle[] {
  return Array.from({ length: count }, (_, index) => [at + index * apart, ...rest]);
}

/** These go round for as long as their cause is near. */
export const BEDS = {
  wind: {
    seconds: 13,
    level: 1,
    layers: [rush(1, [180, 520], [2.6, 0.75], 1.2), rush(0.25, [600, 1100], [3.4, 0.95], 9)],
  },
  leaves: { seconds: 9, level: 0.3, layers: [rush(1, [1800, 3200], [1.9, 0.85], 1)] },
  rain: {
    seconds: 7,
    level: 0.8,
    layers: [
      rush(1, [2200, 2700], [2, 0.15]),
      rush(0.7, [450, 550], [3, 0.2]),
      {
        is: "specks",
        level: 0.6,
        perSecond: 90,
        hertz: [1200, 4500],
        seconds: 0.01,
        glide: 1.1,
        grit: 0.5,
      },
    ],
  },
  river: {
    seconds: 7,
    level: 0.7,
    layers: [
      rush(0.8, [600, 1000], [0.3, 0.3]),
      {
        is: "specks",
        level: 1,
        perSecond: 110,
        hertz: [380, 1700],
        seconds: 0.035,
        glide: 1.5,
        grit: 0,
      },
    ],
  },
  surf: {
    seconds: 14,
    level: 1,
    layers: [rush(1, [260, 1500], [3.2, 0.9], 0.6), rush(0.4, [110, 160], [4, 0.4])],
  },
  murmur: {
    seconds: 11,
    level: 0.5,
    layers: [{ is: "babble", level: 1, throats: [98, 112, 124, 139, 178, 196, 215, 238] }],
  },
  hearth: {
    seconds: 8,
    level: 0.5,
    layers: [
      rush(1, [110, 240], [0.25, 0.5]),
      {
        is: "specks",
        level: 0.6,
        perSecond: 14,
        hertz: [900, 3800],
        seconds: 0.007,
        glide: 1,
        grit: 0.9,
      },
    ],
  },
  crickets: {
    seconds: 6,
    level: 0.22,
    layers: [
      song(repeated(11, 0.53, [0.05, 0.13, 4300, 4250]), { rasp: 31 }),
      { ...song(repeated(7, 0.81, [0.3, 0.2, 3800, 3780]), { rasp: 26 }), level: 0.5 },
    ],
  },
  hum: {
    seconds: 11,
    level: 0.5,
    layers: [rush(1, [70, 95], [3, 0.5], 4), rush(0.45, [190, 330], [4, 0.85], 6)],
  },
} as const satisfies Record<string, Noise>;

/** These come now and then, from one side or the other. */
export const CALLS = {
  thrush: {
    seconds: 1.5,
    level: 0.7,
    layers: [song([
      [0, 0.16, 1900, 2300],
      [0.22, 0.12, 2600, 2100],
      [0.4, 0.22, 1750, 1850],
      [0.7, 0.1, 2400, 2900],
      ...repeated(3, 0.11, [0.9, 0.07, 3500, 2800]),
    ])],
  },
  finch: {
    seconds: 1.4,
    level: 0.55,
    layers: [song([
      ...repeated(4, 0.1, [0, 0.06, 4400, 3600]),
      ...repeated(5, 0.08, [0.44, 0.05, 3600, 2900]),
      [0.92, 0.08, 2600, 4200],
      [1.02, 0.15, 4000, 2400],
    ])],
  },
  tit: {
    seconds: 1.3,
    level: 0.45,
    layers: [song([
      ...repeated(3, 0.4, [0, 0.1, 4300, 4400]),
      ...repeated(3, 0.4, [0.15, 0.15, 3300, 3200]),
    ])],
  },
  lark: {
    seconds: 2.2,
    level: 0.45,
    layers: [song([
      ...repeated(6, 0.12, [0, 0.08, 3000, 4100]),
      ...repeated(8, 0.06, [0.78, 0.04, 4500, 3700]),
      ...repeated(4, 0.19, [1.32, 0.14, 3700, 2800]),
    ])],
  },
  cuckoo: {
    seconds: 2.8,
    level: 0.6,
    layers: [song([
      ...repeated(3, 1, [0, 0.16, 690, 670]),
      ...repeated(3, 1, [0.3, 0.28, 555, 545]),
    ], { edge: 0.08 })],
  },
  crow: {
    seconds: 1.4,
    level: 0.5,
    layers: [song(repeated(3, 0.45, [0, 0.26, 620, 510]), { rasp: 68, edge: 0.9 })],
  },
  gull: {
    seconds: 1.6,
    level: 0.6,
    layers: [
      song([[0, 0.45, 1500, 1050], ...repeated(3, 0.28, [0.62, 0.18, 1350, 1000])], { edge: 0.6 }),
    ],
  },
  owl: {
    seconds: 2.8,
    level: 0.9,
    layers: [song([
      [0, 0.5, 480, 450],
      [1.4, 0.1, 430, 440],
      ...repeated(3, 0.1, [1.7, 0.12, 450, 465]),
      [2, 0.65, 475, 420],
    ], { edge: 0.05 })],
  },
  frog: {
    seconds: 1.1,
    level: 0.45,
    layers: [song(repeated(3, 0.34, [0, 0.2, 330, 420]), { rasp: 42, edge: 0.8 })],
  },
  drip: {
    seconds: 0.5,
    level: 0.7,
    layers: [song([[0, 0.05, 900, 1700]]), { ...song([[0.24, 0.035, 1400, 2200]]), level: 0.3 }],
  },
  grit: {
    seconds: 1.4,
    level: 0.3,
    fades: true,
    layers: [{
      is: "specks",
      level: 1,
      perSecond: 30,
      hertz: [500, 2200],
      seconds: 0.015,
      glide: 0.9,
      grit: 0.6,
    }],
  },
  thunder: {
    seconds: 5,
    level: 3,
    fades: true,
    layers: [rush(1, [55, 170], [0.22, 0.8]), rush(0.4, [220, 700], [0.09, 0.95])],
  },
} as const satisfies Record<string, Noise>;

export type BedName = keyof typeof BEDS;
export type CallName = keyof typeof CALLS;
