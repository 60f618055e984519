/** In semitones: its root above C, and its third above the root. */
export interface Chord {
  root: number;
  third: number;
}

const LETTERS = "c d ef g a b";

function semitonesOf(letter: string, sign: string): number {
  return LETTERS.indexOf(letter.toLowerCase()) + (sign === "#" ? 1 : sign === "b" ? -1 : 0);
}

/** The MIDI number of a note such as `c4`, `f#5` or `bb3`. */
export function pitchOf(word: string): number {
  const [, letter, sign = "", octave] = /^([a-g])([#b]?)([1-7])$/.exec(word) ?? [];
  if (!letter) throw new Error(`"${word}" is not a note`);
  return 12 * (Number(octave) + 1) + semitonesOf(letter, sign);
}

/** Of a name such as `G`, `F#m` or `Asus`. */
export function chordOf(word: string): Chord {
  const [, letter, sign = "", kind] = /^([A-G])([#b]?)(m|sus)?$/.exec(word) ?? [];
  if (!letter) throw new Error(`"${word}" is not a chord`);
  return { root: semitonesOf(letter, sign), third: kind === "m" ? 3 : kind === "sus" ? 5 : 4 };
}

/** The pitch of a chord's numbered tone, when its root is the first at or above `from`. */
export function toneOf(word: string, { chord, from }: { chord: Chord; from: number }): number {
  const { root, third } = chord;
  const above = { 1: 0, 3: third, 5: 7, 8: 12, 9: 14, 10: 12 + third, 12: 19 }[word];
  if (above === undefined) throw new Error(`a chord has 1, 3, 5, 8, 9, 10 and 12, but no ${word}`);
  return from + ((root - from) % 12 + 12) % 12 + above;
}
