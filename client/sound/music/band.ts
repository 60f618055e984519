import { type StingName, STINGS } from "../../../content/art/music/stings.ts";
import type { Mixer } from "../mixer.ts";
import type { Surroundings } from "../surroundings.ts";
import type { Sampler } from "../synth/sampler.ts";
import { CALM, type Mood, Performance } from "./performance.ts";
import { Programme, themeOf } from "./programme.ts";
import { readScore } from "./score.ts";

/** Notes are handed to the audio thread this far ahead, so that a slow frame does not trip them. */
const AHEAD_SECONDS = 0.6;
const LEAD_SECONDS = 0.03;
const FADE_SECONDS = { usual: 4, sudden: 1.2 } as const;

/** Stings that come together are played in turn, up to so many. */
const MOST_STINGS = 2;

/** Plays the programme, and the stings over it. */
export class Band {
  readonly #programme = new Programme(Math.random);
  #piece: Performance | null = null;
  /** Those that are fading or ringing out. */
  #leaving: Performance[] = [];
  /** When the last piece ended, for one that follows on without a rest. */
  #endedAt = 0;
  readonly #stings: { name: StingName; playing: Performance }[] = [];

  constructor(private readonly mixer: Mixer, private readonly sampler: Sampler) {}

  /** Call several times a second. */
  follow(around: Surroundings | null): void {
    const now = this.mixer.context.currentTime;
    const theme = this.mixer.isHeard("music") ? themeOf(around) : null;
    const mood: Mood = { phase: around?.boss?.phase ?? 1, unease: around?.unease ?? 0 };
    const piece = this.#piece;
    piece?.advance(this.#spanAfter(this.#endedAt), mood);
    if (piece && piece.endsAt !== null) {
      this.#endedAt = piece.endsAt;
      this.#programme.finished(now);
      this.#dismiss(piece);
    }
    const change = this.#programme.follow(theme, now);
    if (change?.is === "stop" && piece) {
      piece.fadeOut(theme === "boss" || !theme ? FADE_SECONDS.sudden : FADE_SECONDS.usual);
      this.#dismiss(piece);
    } else if (change?.is === "start") {
      const { sampler, mixer: { music: to } } = this, score = readScore(change.score);
      this.#piece = new Performance(score, { turn: change.turn, sampler, to });
      console.debug(`Music: ${score.title} (${change.theme})`);
    }
    for (const leaving of this.#leaving) leaving.advance(this.#spanAfter(now), mood);
    this.#leaving = this.#leaving.filter((leaving) => !leaving.leave());
    this.#followStings();
  }

  sting(name: StingName): void {
    const stings = this.#stings, { sampler, mixer: { stings: to } } = this;
    if (stings.length >= MOST_STINGS || stings.some((sting) => sting.name === name)) return;
    const playing = new Performance(readScore(STINGS[name]), { turn: 0, sampler, to });
    stings.push({ name, playing });
    playing.ready.then(() => this.#followStings());
  }

  #followStings(): void {
    const playing = this.#stings[0]?.playing;
    this.mixer.duck(playing !== undefined);
    playing?.advance(this.#spanAfter(0), CALM);
    if (!playing || playing.endsAt === null) return;
    this.#stings.shift();
    this.#leaving.push(playing);
  }

  #spanAfter(time: number): { from: number; until: number } {
    const now = this.mixer.context.currentTime;
    return { from: Math.max(time, now + LEAD_SECONDS), until: now + AHEAD_SECONDS };
  }

  #dismiss(piece: Performance): void {
    this.#leaving.push(piece);
    this.#piece = null;
  }
}
