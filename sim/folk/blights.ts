import type { Lifting } from "../core/deeds/leaks.ts";
import {
  type Amount,
  hashPoint,
  type HeroId,
  hourOf,
  type Records,
  type SettlementId,
  type SiteId,
  type Table,
  TICKS_PER_SECOND,
} from "../core/mod.ts";
import type { Weather } from "../core/weather.ts";
import type { Hero, Person } from "./people.ts";

/** What a leak can have people do. */
export const MANNERS = [
  "stand",
  "sit",
  "pray",
  "cower",
  "skip",
  "toss",
  "chat",
  "drink",
  "run",
] as const;
export type Manner = typeof MANNERS[number];

export interface Antic {
  manner: Manner;
  caption: string;
}

/**
 * A leak in one settlement, which has one at a time. It keeps what it needs of its lore, so that it
 * runs its course whatever a writer does meanwhile. It is kept after it ends, until the next.
 */
export interface Blight {
  leak: string;
  name: string;
  site: SiteId;
  /** The name of whoever let it out. */
  bearer: string;
  since: number;
  bitesAt: number;
  until: number;
  /** Null while it lasts. */
  ending: Lifting | null;
  healer: HeroId | null;
  remedy: Amount;
  weather: Weather | null;
  /** The goods for which more is asked, and by what share. */
  dear: [good: string, share: number][];
  antic: Antic;
  /** The share of people that it takes at its height. */
  share: number;
}

/** What a leak that nobody cured has left for good. */
export interface Legacy extends Antic {
  leak: string;
  is: "scar" | "custom";
  text: string;
}

/** No leak but their own touches a player until they have played for this long. */
const SPARED_TICKS = 30 * 60 * TICKS_PER_SECOND;

const CUSTOM = { hour: 19, share: 0.4 };
const ANTIC_SALT = 0x1ea4;

export function blightsIn(records: Records): Table<SettlementId, Blight> {
  return records.table("blights");
}

export function legaciesIn(records: Records): Table<SettlementId, Legacy[]> {
  return records.table("legacies");
}

export function isNewcomer({ playedTicks }: Readonly<Hero>): boolean {
  return playedTicks < SPARED_TICKS;
}

/** From its first omen on. */
export function blightOn(records: Records, at: SettlementId): Readonly<Blight> | undefined {
  const blight = blightsIn(records).find(at);
  return blight?.ending === null ? blight : undefined;
}

export function bitingBlightOn(
  { records, time }: { records: Records; time: number },
  at: SettlementId,
): Readonly<Blight> | undefined {
  const blight = blightOn(records, at);
  return blight && time >= blight.bitesAt ? blight : undefined;
}

/** What a leak, or the custom that one left, has someone doing in their waking hours. */
export function anticOf(
  world: { records: Records; time: number },
  { person, settlement }: { person: Readonly<Person>; settlement: SettlementId },
): Antic | undefined {
  const blight = bitingBlightOn(world, settlement), luck = hashPoint(person.id, ANTIC_SALT);
  if (blight) return luck < blight.share ? blight.antic : undefined;
  if (Math.floor(hourOf(world.time)) !== CUSTOM.hour || luck >= CUSTOM.share) return undefined;
  return legaciesIn(world.records).find(settlement)?.findLast(({ is }) => is === "custom");
}
