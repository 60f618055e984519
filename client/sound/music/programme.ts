import { type ThemeName, THEMES } from "../../../content/art/music/mod.ts";
import type { Surroundings } from "../surroundings.ts";

/** A theme that was cut short does not start afresh for this long, unless it never rests. */
const CUT_REST_SECONDS = 20;

/** What the surroundings call for; null for silence. There are none on the front page. */
export function themeOf(around: Surroundings | null): ThemeName | null {
  if (!around) return "title";
  const { isFallen, boss, site, town, isNight, shelter } = around;
  if (isFallen) return null;
  if (boss) return boss.isBeaten ? null : "boss";
  if (site) return site;
  if (town && (!isNight || shelter === "inn")) return town;
  return isNight ? "night" : "country";
}

export type Change =
  | { is: "stop" }
  /** `turn` counts the times that this very score has been played before. */
  | { is: "start"; theme: ThemeName; score: string; turn: number };

/** Decides when a piece starts and stops. It knows no audio, and its times are in seconds. */
export class Programme {
  #wanted: { theme: ThemeName | null; since: number } = { theme: null, since: 0 };
  #playing: ThemeName | null = null;
  readonly #restsUntil = new Map<ThemeName, number>();
  readonly #turns = new Map<ThemeName, number>();

  constructor(private readonly chance: () => number) {}

  follow(theme: ThemeName | null, now: number): Change | null {
    if (theme !== this.#wanted.theme) this.#wanted = { theme, since: now };
    const playing = this.#playing, wait = theme ? THEMES[theme].waitSeconds : 0;
    if (theme === playing || now < this.#wanted.since + wait) return null;
    if (playing) {
      this.#rest(playing, now + Math.min(CUT_REST_SECONDS, THEMES[playing].restSeconds[0]));
      return { is: "stop" };
    }
    if (!theme || now < (this.#restsUntil.get(theme) ?? 0)) return null;
    const { scores } = THEMES[theme];
    // Any of them may come first, so that no two visits need begin alike.
    const count = this.#turns.get(theme) ?? Math.floor(this.chance() * scores.length);
    this.#turns.set(theme, count + 1);
    this.#playing = theme;
    const score = scores[count % scores.length] ?? scores[0];
    return { is: "start", theme, score, turn: Math.floor(count / scores.length) };
  }

  /** The piece has been played to its end. */
  finished(now: number): void {
    if (!this.#playing) return;
    const [least, most] = THEMES[this.#playing].restSeconds;
    this.#rest(this.#playing, now + least + (most - least) * this.chance());
  }

  #rest(theme: ThemeName, until: number): void {
    this.#restsUntil.set(theme, until);
    this.#playing = null;
  }
}
