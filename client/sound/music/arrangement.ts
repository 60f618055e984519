import { type InstrumentName, INSTRUMENTS } from "../../../content/art/instruments.ts";
import type { Note, Score, Section } from "./score.ts";

/** A note as it is to be played, timed in pulses from the start of the piece. */
export interface Played extends Note {
  instrument: InstrumentName;
}

export interface Arrangement {
  /** In order of time. */
  notes: Played[];
  pulses: number;
}

const GRACE = { chance: 0.3, seconds: 0.07, force: 0.7 } as const;

/** How much softer a note may be by chance, and is for falling within the bar. */
const UNEVENNESS = 0.14, OFF_BEAT = 0.88;

/** A section grows towards its middle by this much, as a phrase is breathed. */
const SWELL = 0.16;

/**
 * One playing of a score. Each `turn` has the next form; and whenever a section comes round again,
 * its parts pass to their next instruments and its tune takes on grace notes.
 */
export function arrange(
  score: Score,
  { turn, chance }: { turn: number; chance: () => number },
): Arrangement {
  const notes: Played[] = [], heard = new Map<Section, number>();
  const gracePulses = GRACE.seconds * score.pace / 60;
  let pulses = 0;
  for (const { section, without } of score.forms[turn % score.forms.length] ?? []) {
    const repeat = heard.get(section) ?? 0, span = section.bars * score.bar;
    heard.set(section, repeat + 1);
    for (const note of section.notes) {
      const { name, instruments } = note.part;
      const instrument = instruments[(turn + repeat) % instruments.length];
      if (!instrument || without.includes(name)) continue;
      const force = note.force * (1 - UNEVENNESS * chance()) *
        (note.at % score.bar === 0 ? 1 : OFF_BEAT) *
        (1 + SWELL * Math.sin(Math.PI * note.at / span));
      const played = { ...note, instrument, force, at: pulses + note.at };
      const isGraced = name === "tune" && repeat > 0 && note.length >= 2 &&
        INSTRUMENTS[instrument].is === "held" && chance() < GRACE.chance;
      const pitch = isGraced ? neighbourOf(note, section) : undefined;
      if (pitch === undefined) notes.push(played);
      else {
        notes.push(
          { ...played, pitch, length: gracePulses, force: force * GRACE.force },
          { ...played, at: played.at + gracePulses, length: note.length - gracePulses },
        );
      }
    }
    pulses += span;
  }
  return { notes: notes.sort((a, b) => a.at - b.at), pulses };
}

/** The step above, if the tune itself has it, so that a grace note stays in the mode. */
function neighbourOf({ pitch, part }: Note, { notes }: Section): number | undefined {
  return [pitch + 2, pitch + 1].find((above) =>
    notes.some((note) => note.part === part && note.pitch === above)
  );
}
