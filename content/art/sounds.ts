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
function voice(
  { wave, hertz, volume = 1, seconds, slide = 0, jump = [0, 0], noise = 0, flutter = [0, 0] }:
    Voice,
): number[] {
  const [beat, depth] = flutter, pitch = [slide, 0, ...jump, beat, noise];
  return [volume, 0, hertz, ...seconds, WAVES.indexOf(wave), 1, ...pitch, 0, 0, 0, 1, 0, depth];
}

/** Air that is parted: the lower and longer, the heavier the thing. */
function whoosh(hertz: number, seconds: number, volume = 0.5): number[] {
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

/** A knock that drops in pitch. */
function thud(hertz: number, seconds: number, volume = 1): number[] {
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
function clang(hertz: number, seconds: number, volume: number): number[][] {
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
function swelling(
  wave: Voice["wave"],
  [hertz, seconds]: readonly [number, number],
  more: Partial<Voice> = {},
): number[] {
  const third = seconds / 3;
  return voice({ wave, hertz, volume: 0.25, seconds: [third, third, third], ...more });
}

/** A throat, at so many hertz for so many seconds. */
function cry(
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

const CRUNCH = voice({
  wave: "noise",
  hertz: 420,
  volume: 0.45,
  seconds: [0, 0.02, 0.12],
  noise: 3,
});
const SLICE = voice({
  wave: "saw",
  hertz: 1500,
  volume: 0.4,
  seconds: [0, 0.02, 0.12],
  slide: -18,
  noise: 4,
});

/** A sound is one voice, or several that are played together. */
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
  swingHeavy: whoosh(260, 0.24, 0.7),
  swingBlunt: [whoosh(170, 0.18, 0.7), whoosh(420, 0.12, 0.2)],
  swingLight: whoosh(1300, 0.06, 0.35),
  thrust: voice({
    wave: "sine",
    hertz: 420,
    volume: 0.45,
    seconds: [0.04, 0.01, 0.05],
    slide: 16,
    noise: 8,
  }),
  spin: voice({
    wave: "sine",
    hertz: 520,
    volume: 0.6,
    seconds: [0.03, 0.16, 0.12],
    noise: 9,
    flutter: [0.09, 0.45],
  }),
  shove: whoosh(220, 0.09, 0.45),
  creak: voice({
    wave: "saw",
    hertz: 110,
    volume: 0.2,
    seconds: [0.08, 0.16, 0.05],
    slide: 0.5,
    noise: 0.4,
  }),
  twang: [
    voice({ wave: "triangle", hertz: 230, volume: 0.8, seconds: [0, 0.01, 0.16], slide: -0.8 }),
    whoosh(1500, 0.1, 0.2),
  ],
  charge: voice({ wave: "triangle", hertz: 260, volume: 0.2, seconds: [0.2, 0.1, 0.08], slide: 2 }),
  chime: voice({
    wave: "sine",
    hertz: 1568,
    volume: 0.5,
    seconds: [0, 0.07, 0.3],
    jump: [525, 0.05],
  }),
  gasp: voice({
    wave: "sine",
    hertz: 330,
    volume: 0.35,
    seconds: [0.03, 0.05, 0.12],
    slide: -1.5,
    noise: 12,
  }),
  raise: thud(380, 0.04, 0.35),
  land: thud(80, 0.16),
  stab: [thud(420, 0.06, 0.9), whoosh(1600, 0.04, 0.3)],
  bonk: thud(130, 0.13, 1.3),
  crash: [thud(95, 0.24, 1.2), CRUNCH],
  weakness: [
    CRUNCH,
    voice({
      wave: "triangle",
      hertz: 660,
      volume: 0.5,
      seconds: [0, 0.06, 0.12],
      jump: [440, 0.04],
    }),
  ],
  dull: thud(260, 0.04, 0.7),
  clank: [thud(300, 0.05, 0.6), ...clang(620, 0.13, 0.45)],
  parry: clang(1320, 0.6, 0.6),
  shatter: [
    CRUNCH,
    ...clang(310, 0.3, 0.45),
    voice({ wave: "tan", hertz: 900, volume: 0.25, seconds: [0, 0.05, 0.25], slide: -4, noise: 2 }),
  ],
  backstab: [SLICE, thud(70, 0.3, 1.2)],
  riposte: [SLICE, thud(90, 0.25), ...clang(880, 0.35, 0.3)],
  slam: [
    thud(60, 0.28, 1.3),
    voice({ wave: "noise", hertz: 120, volume: 0.4, seconds: [0, 0.05, 0.2] }),
  ],
  kill: voice({
    wave: "noise",
    hertz: 300,
    volume: 0.35,
    seconds: [0.02, 0.04, 0.22],
    slide: -1.5,
  }),
  tell: voice({ wave: "sine", hertz: 2100, volume: 0.22, seconds: [0, 0.02, 0.1] }),
  peril: [220, 233].map((hertz) =>
    voice({ wave: "saw", hertz, volume: 0.3, seconds: [0.01, 0.16, 0.18] })
  ),
  ignite: voice({ wave: "noise", hertz: 160, volume: 0.4, seconds: [0.08, 0.08, 0.25], slide: 1 }),
  sicken: voice({
    wave: "sine",
    hertz: 240,
    volume: 0.5,
    seconds: [0, 0.2, 0.12],
    slide: 7,
    flutter: [0.08, 0.5],
  }),
  bleed: [SLICE, thud(150, 0.18, 0.7)],
  blast: [
    thud(70, 0.5, 1.2),
    voice({ wave: "noise", hertz: 90, volume: 0.7, seconds: [0, 0.12, 0.5], noise: 2 }),
  ],
  splash: [
    whoosh(900, 0.35, 0.45),
    voice({ wave: "sine", hertz: 180, volume: 0.5, seconds: [0, 0.03, 0.1], slide: 8 }),
  ],
  frost: clang(2400, 0.25, 0.3),
  hook: voice({
    wave: "tan",
    hertz: 1100,
    volume: 0.2,
    seconds: [0, 0.2, 0.08],
    flutter: [0.035, 0.5],
  }),
  fuse: voice({ wave: "noise", hertz: 2000, volume: 0.15, seconds: [0.03, 0.4, 0.2], noise: 5 }),
  gulp: voice({
    wave: "sine",
    hertz: 170,
    volume: 0.7,
    seconds: [0.01, 0.3, 0.08],
    slide: 3,
    flutter: [0.14, 0.5],
  }),
  plop: voice({ wave: "sine", hertz: 300, volume: 0.4, seconds: [0, 0.02, 0.05], slide: 14 }),
  level: [523, 659, 784].map((hertz) =>
    voice({ wave: "triangle", hertz, volume: 0.3, seconds: [0.01, 0.3, 0.5], jump: [hertz, 0.16] })
  ),
  unlock: [thud(320, 0.06, 0.7), ...clang(880, 0.25, 0.5)],
  solved: [784, 988].map((hertz) =>
    voice({ wave: "sine", hertz, volume: 0.4, seconds: [0.01, 0.3, 0.4], jump: [hertz / 2, 0.12] })
  ),
  botched: voice({
    wave: "saw",
    hertz: 196,
    volume: 0.4,
    seconds: [0, 0.2, 0.2],
    jump: [-57, 0.12],
  }),
  thunk: thud(240, 0.07, 0.8),

  howl: cry("triangle", [420, 0.6], { slide: 0.5, volume: 0.4 }),
  snort: cry("noise", [110, 0.22], { flutter: [0.11, 0.5] }),
  bellow: cry("saw", [95, 0.5], { slide: 0.15, noise: 0.5 }),
  groan: cry("saw", [150, 0.55], { slide: -0.35, noise: 0.4 }),
  chitter: cry("tan", [1900, 0.18], { volume: 0.18, flutter: [0.045, 0.5] }),
  buzz: cry("saw", [190, 0.35], { volume: 0.25, slide: 0.6 }),
  squeak: cry("sine", [2300, 0.12], { volume: 0.35, slide: -12 }),
  caw: cry("saw", [640, 0.3], { volume: 0.35, slide: -2, noise: 0.6, flutter: [0.15, 0.5] }),
  screech: cry("saw", [1100, 0.35], { volume: 0.28, slide: 2.5, noise: 0.3 }),
  squawk: cry("saw", [950, 0.3], { volume: 0.35, slide: -4, noise: 0.7 }),
  rattle: cry("noise", [700, 0.25], { volume: 0.3, flutter: [0.05, 0.5] }),
  scrape: cry("tan", [500, 0.3], { volume: 0.2, slide: 3, noise: 3 }),
  clatter: cry("triangle", [520, 0.45], { slide: -8, noise: 1.5, flutter: [0.07, 0.5] }),
  cackle: cry("saw", [480, 0.32], { volume: 0.3, slide: -3, flutter: [0.08, 0.5] }),
  shriek: cry("triangle", [760, 0.35], { slide: -2.8, noise: 0.3 }),
  croak: cry("saw", [85, 0.35], { volume: 0.7, flutter: [0.04, 0.5] }),
  heave: cry("saw", [55, 0.45], { volume: 0.7, slide: 0.25, noise: 1.5 }),
  crumble: cry("noise", [130, 0.55], { flutter: [0.09, 0.35] }),
  whisper: cry("sine", [1200, 0.45], { volume: 0.25, noise: 14, flutter: [0.15, 0.4] }),
  chant: cry("sine", [330, 0.5], { slide: 1.6 }),
  wail: cry("sine", [990, 0.7], { slide: -2 }),
  rumble: cry("noise", [45, 0.6], { volume: 0.55, noise: 1 }),
  quake: cry("triangle", [50, 0.5], { volume: 0.9, noise: 2, flutter: [0.06, 0.4] }),
  hiss: cry("noise", [1500, 0.45], { volume: 0.25, noise: 6 }),
  challenge: [147, 220].map((hertz) => cry("saw", [hertz, 0.6], { volume: 0.3 })),
  unsheathe: [
    cry("sine", [1700, 0.25], { volume: 0.25, slide: 6, noise: 2 }),
    ...clang(1900, 0.4, 0.15),
  ],
  kingRoar: [
    cry("saw", [82, 1.1], { slide: -0.05, noise: 0.6 }),
    cry("sine", [660, 1.1], { slide: -0.6, volume: 0.25 }),
  ],
  wormRoar: [cry("saw", [210, 1], { slide: -0.25, flutter: [0.04, 0.5] }), whoosh(900, 0.9, 0.4)],
  castellanRoar: [...clang(110, 1.2, 0.7), cry("saw", [73, 0.9], { volume: 0.35 })],
  hogRoar: [
    cry("saw", [520, 0.7], { slide: 1.2, noise: 0.5, volume: 0.3 }),
    cry("saw", [70, 0.9], { flutter: [0.07, 0.5] }),
  ],
  viyRoar: [55, 58].map((hertz) => cry("saw", [hertz, 1.3], { noise: 1, volume: 0.4 })),
  idolRoar: [98, 147, 196].map((hertz) =>
    cry("triangle", [hertz, 1.2], { volume: 0.35, flutter: [0.12, 0.3] })
  ),
  vanquished: [
    thud(70, 0.8),
    ...[262, 330, 392].map((hertz) =>
      cry("triangle", [hertz, 1.6], { volume: 0.22, jump: [hertz / 3, 0.5] })
    ),
  ],
  knell: clang(165, 1.3, 0.8),
  cry: cry("triangle", [560, 0.22], { jump: [180, 0.05], slide: -1.5 }),
  bolt: whoosh(800, 0.12, 0.25),
  weirdTurn: [196, 277].map((hertz) => swelling("sine", [hertz, 1.6], { slide: -0.03 })),
  weirdShock: [
    ...clang(73, 2, 0.9),
    ...[466, 494].map((hertz) => cry("saw", [hertz, 1.1], { volume: 0.12, slide: 0.3 })),
  ],
  weirdSlip: swelling("triangle", [220, 0.3], { volume: 0.5, slide: 5 }),
  weirdBell: clang(262, 0.7, 0.6),
  weirdDrone: [55, 58, 110].map((hertz) => swelling("triangle", [hertz, 3])),
  weirdWhispers: [[1500, 0.11], [2300, 0.17]].map(([hertz = 0, beat = 0]) =>
    swelling("sine", [hertz, 1.1], { volume: 0.12, noise: 16, flutter: [beat, 0.5] })
  ),
  weirdFootsteps: thud(110, 0.08, 0.6),
  weirdHeartbeat: voice({
    wave: "sine",
    hertz: 62,
    seconds: [0.01, 0.3, 0.1],
    flutter: [0.22, 0.5],
  }),
  weirdGrinding: cry("noise", [70, 0.7], { volume: 0.45, noise: 2, flutter: [0.05, 0.3] }),
  weirdTicking: thud(1500, 0.02, 0.4),
  weirdDripping: voice({
    wave: "sine",
    hertz: 700,
    volume: 0.4,
    seconds: [0, 0.01, 0.09],
    slide: 22,
  }),
  weirdHumming: swelling("sine", [247, 1.8], { jump: [-27, 0.9], flutter: [0.18, 0.12] }),
  weirdClinking: clang(2600, 0.16, 0.25),
  weirdBreathing: swelling("sine", [420, 2.2], { volume: 0.2, noise: 20, slide: -0.1 }),
  weirdCreaking: cry("saw", [95, 0.8], { volume: 0.22, slide: 0.12, flutter: [0.035, 0.5] }),
  weirdScratching: cry("noise", [2400, 0.3], { volume: 0.14, noise: 8, flutter: [0.09, 0.5] }),
  weirdChewing: cry("noise", [240, 0.4], { volume: 0.35, noise: 3, flutter: [0.13, 0.5] }),
  weirdFiddling: [
    swelling("saw", [294, 1.9], { volume: 0.05 }),
    swelling("saw", [440, 1.9], {
      volume: 0.07,
      jump: [54, 0.3],
      flutter: [0.45, 0.3],
      slide: -0.12,
    }),
  ],
} as const;

export type SoundName = keyof typeof SOUNDS;
