import type { Random } from "../../../core/mod.ts";
import { cheapestFirst } from "../../area.ts";
import type { Tool, TrialKind } from "../graph.ts";
import type { SiteKind } from "../site_plan.ts";

export type LockKind = "locked" | "portcullis" | "flooded" | "channel" | Tool;

type Weights<Name extends string> = Readonly<Partial<Record<Name, number>>>;

/** What the builders of a kind of site favoured. */
export interface Taste {
  locks: Weights<LockKind>;
  trials: Weights<TrialKind>;
  /** Of the rooms that hold nothing else. */
  trappedShare: number;
  /** Of the rooms that nobody reaches without fire. */
  darkShare: number;
  /** Whether floor 1 lies above floor 0. */
  climbs: boolean;
}

export const TASTES: Readonly<Record<SiteKind, Taste>> = {
  dungeon: {
    locks: { locked: 3, portcullis: 2, fire: 9, bombs: 4, hook: 2, flooded: 0.5 },
    trials: { torches: 7, blocks: 2.5, plates: 2.5, fight: 2, levers: 2 },
    trappedShare: 0.3,
    darkShare: 0.5,
    climbs: false,
  },
  fortress: {
    locks: { locked: 5, portcullis: 4, bombs: 5, hook: 4, fire: 1, channel: 0.5 },
    trials: { fight: 4, pegs: 5, levers: 3, blocks: 2, plates: 1, torches: 2 },
    trappedShare: 0.35,
    darkShare: 0.2,
    climbs: true,
  },
  temple: {
    locks: { locked: 2, portcullis: 2, flooded: 4, channel: 4, hook: 3, fire: 2, bombs: 1 },
    trials: { tides: 5, plates: 5, blocks: 1.5, torches: 4, fight: 1 },
    trappedShare: 0.25,
    darkShare: 0.2,
    climbs: false,
  },
};

/** Each name that has been drawn before is a tenth as likely again, so that a site seldom repeats itself. */
export function draw<Name extends string>(
  weights: Weights<Name>,
  { random, drawn, allows }: { random: Random; drawn: Name[]; allows(name: Name): boolean },
): Name {
  const shares = (Object.keys(weights) as Name[]).filter(allows).map((name) => ({
    name,
    share: drawn.reduce((share, was) => was === name ? share / 10 : share, weights[name] ?? 0),
  }));
  let left = random.next() * shares.reduce((sum, { share }) => sum + share, 0);
  const { name } = shares.find(({ share }) => (left -= share) < 0) ?? random.pick(shares);
  drawn.push(name);
  return name;
}

/** The item of the highest score, which is asked once for each and so may be random. */
export function bestOf<T>(items: readonly T[], scoreOf: (item: T) => number): T | undefined {
  return cheapestFirst(items, (item) => -scoreOf(item))[0];
}
