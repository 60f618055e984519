import type { CaravanId } from "../../core/deeds/economy.ts";
import {
  type Amount,
  clamp,
  type HouseholdId,
  type PersonId,
  type Records,
  type SettlementId,
  type Spot,
  type Stock,
  type Table,
} from "../../core/mod.ts";
import type { LandPlan } from "../../land/plan.ts";
import { indexOf } from "../vocabulary/census.ts";
import { spotOnRoute } from "./roads.ts";

/** A cart that takes neighbours' surplus to another market, and brings home the takings. */
export interface Caravan {
  id: CaravanId;
  carter: PersonId;
  /** The carter's household. */
  owner: HouseholdId;
  /** These two change places when it turns for home. */
  from: SettlementId;
  to: SettlementId;
  /** Indexes into the plan's roads, in the order in which they are travelled. */
  route: number[];
  departs: number;
  arrives: number;
  isHomeward: boolean;
  /** Goods, and the takings as `coin`. */
  load: Stock;
  /** What each household sent. They share whatever comes home. */
  shares: ({ household: HouseholdId } & Amount)[];
}

export function caravansIn(records: Records): Table<CaravanId, Caravan> {
  return records.table("caravans");
}

const byCarter = ({ carter }: Readonly<Caravan>): PersonId => carter;
const byGoal = ({ to }: Readonly<Caravan>): SettlementId => to;

export function caravanOf(records: Records, person: PersonId): Readonly<Caravan> | undefined {
  const caravans = caravansIn(records), [id] = indexOf(caravans, byCarter).having(person);
  return id === undefined ? undefined : caravans.get(id);
}

export function caravansBoundFor(records: Records, settlement: SettlementId): CaravanId[] {
  return indexOf(caravansIn(records), byGoal).having(settlement);
}

export function spotOfCaravan(plan: LandPlan, caravan: Readonly<Caravan>, time: number): Spot {
  const { departs, arrives } = caravan;
  return spotOnRoute(plan, caravan, clamp((time - departs) / (arrives - departs), 0, 1));
}

/** Puts it back by so many ticks. Called with 1 on every tick, this keeps it where it is. */
export function delayCaravan(records: Records, id: CaravanId, ticks: number): void {
  const caravan = caravansIn(records).drift(id);
  caravan.departs += ticks;
  caravan.arrives += ticks;
}
