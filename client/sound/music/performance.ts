import { type Instrument, INSTRUMENTS } from "../../../content/art/instruments.ts";
import { hertzOf, LOOP, sampledHertzOf } from "../synth/notes.ts";
import type { Sampler } from "../synth/sampler.ts";
import { arrange, type Arrangement, type Played } from "./arrangement.ts";
import type { Part, Score } from "./score.ts";

export interface Mood {
  /** A boss's, from 1. */
  phase: number;
  /** From 0 to 1: how far the weird has put things out of tune. */
  unease: number;
}

export const CALM: Mood = { phase: 1, unease: 0 };

/** An instrument is sampled once in so many semitones, and played faster or slower between. */
const SAMPLED_EVERY = 6;
const QUICKER_A_PHASE = 0.06;
const WARP_CENTS = 55;

/** A note that a stalled page has missed by more than this is left out. */
const LATE_SECONDS = 0.05;
const RINGING_SECONDS = 3;

/** Where the parts sit from left to right, in the score's order. */
const SEATS = [0, -0.35, 0.35, -0.15, 0.15];

function sampledPitchOf({ pitch }: Played): number {
  return Math.round(pitch / SAMPLED_EVERY) * SAMPLED_EVERY;
}

function keyOf(note: Played): string {
  return `${note.instrument} ${sampledPitchOf(note)}`;
}

/** One playing of a score. It owns its samples and nodes, which go when it does. */
export class Performance {
  readonly #arrangement: Arrangement;
  readonly #samples = new Map<string, AudioBuffer>();
  readonly #seats = new Map<Part, AudioNode>();
  readonly #out: GainNode;
  #isReady = false;
  #next = 0;
  /** The pulse that has been reached, and its time. Null until it starts. */
  #reached: { pulse: number; time: number } | null = null;
  #silentAt = Infinity;
  readonly ready: Promise<void>;

  constructor(
    readonly score: Score,
    { turn, sampler, to }: { turn: number; sampler: Sampler; to: AudioNode },
  ) {
    this.#arrangement = arrange(score, { turn, chance: Math.random });
    this.#out = new GainNode(to.context, { gain: score.level });
    this.#out.connect(to);
    score.parts.forEach((part, index) => {
      const seat = new StereoPannerNode(to.context, { pan: SEATS[index % SEATS.length] });
      this.#seats.set(part, seat);
      seat.connect(this.#out);
    });
    this.ready = this.#fetchSamples(sampler);
  }

  /** When its last bar ends. Null until all of it has been scheduled. */
  get endsAt(): number | null {
    return this.#reached?.pulse === this.#arrangement.pulses ? this.#reached.time : null;
  }

  /** Schedules what falls before `until`. The first call once it is ready starts it, at `from`. */
  advance({ from, until }: { from: number; until: number }, mood: Mood): void {
    if (!this.#isReady || this.endsAt !== null) return;
    const { notes, pulses } = this.#arrangement, now = this.#out.context.currentTime;
    const pulseSeconds = 60 / this.score.pace / (1 + QUICKER_A_PHASE * (mood.phase - 1));
    const reached = this.#reached ??= { pulse: 0, time: from };
    while (reached.pulse < pulses) {
      const note = notes[this.#next], pulse = note?.at ?? pulses;
      const time = reached.time + (pulse - reached.pulse) * pulseSeconds;
      if (time > Math.min(until, this.#silentAt)) return;
      Object.assign(reached, { pulse, time });
      this.#next++;
      if (!note || note.part.phase > mood.phase || time < now - LATE_SECONDS) continue;
      const warp = Math.sin(time * 0.9) + Math.random() - 1;
      this.#sound(note, {
        time: Math.max(time, now),
        seconds: note.length * pulseSeconds,
        cents: WARP_CENTS * mood.unease * warp,
      });
    }
  }

  fadeOut(seconds: number): void {
    const now = this.#out.context.currentTime;
    this.#out.gain.setTargetAtTime(0, now, seconds / 5);
    this.#silentAt = now + seconds;
  }

  /** Lets go of its nodes once nothing more can be heard, and says whether it has. */
  leave(): boolean {
    const overAt = Math.min(this.#silentAt, (this.endsAt ?? Infinity) + RINGING_SECONDS);
    if (this.#out.context.currentTime < overAt) return false;
    this.#out.disconnect();
    return true;
  }

  /** One at a time, so that a sound that is wanted now never waits behind a whole band. */
  async #fetchSamples(sampler: Sampler): Promise<void> {
    for (const note of this.#arrangement.notes) {
      if (this.#silentAt !== Infinity) return;
      if (this.#samples.has(keyOf(note))) continue;
      const order = { is: "note", name: note.instrument, pitch: sampledPitchOf(note) } as const;
      this.#samples.set(keyOf(note), await sampler.lend(order));
    }
    this.#isReady = true;
  }

  #sound(
    note: Played,
    { time, seconds, cents }: { time: number; seconds: number; cents: number },
  ): void {
    const { context } = this.#out, instrument: Instrument = INSTRUMENTS[note.instrument];
    const playbackRate = hertzOf(note.pitch + cents / 100) / sampledHertzOf(sampledPitchOf(note));
    const source = new AudioBufferSourceNode(context, {
      buffer: this.#samples.get(keyOf(note)),
      playbackRate,
      loop: instrument.is === "held",
      loopStart: LOOP.from,
      loopEnd: LOOP.to,
    });
    const level = note.force * note.part.level, { releaseSeconds } = instrument;
    const shape = new GainNode(context, { gain: instrument.is === "held" ? 0 : level });
    // A held note ends a little early, or two of one pitch would run together.
    const end = time +
      (instrument.is === "held" ? Math.max(seconds * 0.8, seconds - 0.04) : seconds);
    if (instrument.is === "held") {
      shape.gain.setTargetAtTime(level, time, Math.min(instrument.attackSeconds, seconds) / 2.5);
    }
    shape.gain.setTargetAtTime(0, end, releaseSeconds / 5);
    source.connect(shape).connect(this.#seats.get(note.part) ?? this.#out);
    source.onended = () => shape.disconnect();
    source.start(time);
    source.stop(end + releaseSeconds);
  }
}
