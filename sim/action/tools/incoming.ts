import { PIXEL, type Point, type Spot } from "../../core/mod.ts";
import type { Outcome } from "../blows.ts";
import { type HeroState, strikeOf } from "../hero.ts";
import type { Move } from "../kinds.ts";
import { type Blow, covers, sweepOf } from "../moves.ts";
import type { Prowess } from "../prowess.ts";
import { blowAt, type Flight, spanOf, spotAt } from "./flight.ts";

/** A flight in the world, which began at a tick that every screen can count from. */
export interface Loosed extends Flight {
  readonly id: number;
  /** The engine's time, wrapped round at `LAUNCH_BITS`. */
  launch: number;
}

export const LAUNCH_BITS = 16;

export function launchAt(time: number): number {
  return time % (1 << LAUNCH_BITS);
}

/** Negative before the launch. It has a fraction if the time has. */
export function ageOf({ launch }: Loosed, time: number): number {
  const cycle = 1 << LAUNCH_BITS;
  return (launchAt(time) - launch + cycle * 3 / 2) % cycle - cycle / 2;
}

/** A missile that has met a hero, and goes no further. */
export interface Meeting<T> {
  missile: T;
  spot: Spot;
  /** It was knocked aside, by a swing or a parry. */
  isTurned: boolean;
}

interface Exposure<T> {
  prowess: Prowess;
  /** The time on the player's screen. */
  seenTime: number;
  moveOf(missile: T): Move | undefined;
  suffer(blow: Blow, missile: T): Outcome | null;
}

/** A missile is easier to swat than to be hit by. */
const SWATTED: Readonly<Point> = { x: 4 * PIXEL, y: 4 * PIXEL };

/** After a stall, no more of a missile's way than this is made up for. */
const MOST_SKIPPED_TICKS = 12;

/** Foes' missiles as one player sees them. Both sides keep one, and so agree on every hit. */
export class Incoming {
  /** The age up to which each has been judged, or Infinity once it has met the hero. */
  #judged = new Map<number, number>();

  get isEmpty(): boolean {
    return this.#judged.size === 0;
  }

  hasMet({ id }: Loosed): boolean {
    return this.#judged.get(id) === Infinity;
  }

  /** Call after each of the hero's ticks. */
  judge<T extends Loosed>(hero: HeroState, missiles: readonly T[], on: Exposure<T>): Meeting<T>[] {
    const before = this.#judged, meetings: Meeting<T>[] = [];
    if (missiles.length === 0 && before.size === 0) return meetings;
    this.#judged = new Map();
    for (const missile of missiles.toSorted((a, b) => a.id - b.id)) {
      const age = Math.floor(ageOf(missile, on.seenTime)), judged = before.get(missile.id) ?? -1;
      const first = Math.max(judged + 1, age - MOST_SKIPPED_TICKS);
      const meeting = judged === Infinity ? null : meet(hero, missile, { ...on, first, last: age });
      if (meeting) meetings.push(meeting);
      this.#judged.set(missile.id, meeting ? Infinity : Math.max(judged, age));
    }
    return meetings;
  }
}

function meet<T extends Loosed>(
  hero: HeroState,
  missile: T,
  { first, last, prowess, moveOf, suffer }: Exposure<T> & { first: number; last: number },
): Meeting<T> | null {
  const move = moveOf(missile), span = spanOf(missile), by = missile.id;
  if (!move || missile.space !== hero.space) return null;
  if (missile.burstPixels > 0) {
    if (first <= span && span <= last) suffer(blowAt(missile, { move, age: span, by }), missile);
    return null;
  }
  const swing = move.isParryable ? strikeOf(hero, prowess) : null;
  for (let age = first; age <= Math.min(last, span); age++) {
    const spot = spotAt(missile, age);
    if (swing && covers(sweepOf(hero, swing), spot, SWATTED)) {
      return { missile, spot, isTurned: true };
    }
    const outcome = suffer(blowAt(missile, { move, age, by }), missile);
    if (outcome) return { missile, spot, isTurned: outcome.impact === "parried" };
  }
  return null;
}
