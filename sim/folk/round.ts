import type { EventStream, PersonId, Random, Records, Seed, SettlementId } from "../core/mod.ts";
import type { LandPlan } from "../land/plan.ts";
import type { Lore } from "../lore/mod.ts";
import type { Folk } from "./people.ts";

/** A world's lasting records at one moment, with no bodies and no players. */
export interface Ledgers {
  readonly records: Records;
  readonly folk: Folk;
  readonly lore: Lore;
  readonly plan: LandPlan;
  readonly seed: Seed;
  readonly events: EventStream;
  /** In ticks. */
  readonly time: number;
}

/** One hour of one settlement's life. */
export interface Round extends Ledgers {
  readonly settlement: SettlementId;
  /** Of the day, a whole number from 0 to 23. */
  readonly hour: number;
  /** It follows from the settlement and the hour alone, so nobody alters it by watching. */
  readonly luck: Random;
  /** Whether someone has a part in a player's open quest, and so should not move away. */
  isCast(person: PersonId): boolean;
}
