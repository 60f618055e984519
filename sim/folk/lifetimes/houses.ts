import {
  type BuildingId,
  centreOf,
  type HouseholdId,
  type PersonId,
  type Records,
  type SettlementId,
  type Spot,
  type Table,
} from "../../core/mod.ts";
import { apart, cheapestFirst } from "../../land/area.ts";
import type { BuildingPlan, LandPlan } from "../../land/plan.ts";
import type { Nation, Trade } from "../kinds.ts";
import { buildOf } from "../people.ts";
import type { Ledgers } from "../round.ts";
import { nationsOf, tradesOf } from "../vocabulary.ts";
import { censusOf } from "../vocabulary/census.ts";
import { lifeOf, type StoredLife } from "./living.ts";

/** A household and its building. People come and go, but these two stay together for good. */
export interface House {
  id: HouseholdId;
  settlement: SettlementId;
  building: BuildingPlan;
}

interface Survey {
  houses: Map<HouseholdId, House>;
  bySettlement: Map<SettlementId, House[]>;
  /** Every other settlement, the nearest first. */
  around: Map<SettlementId, SettlementId[]>;
}

const surveys = new WeakMap<LandPlan, Survey>();

function surveyOf({ plan, folk }: Ledgers): Survey {
  const known = surveys.get(plan);
  if (known) return known;
  const buildings = new Map<BuildingId | null, BuildingPlan>(
    plan.settlements.flatMap(({ buildings }) => buildings.map((each) => [each.id, each] as const)),
  );
  const houses = folk.households.values().flatMap(({ id, settlement, home }) => {
    const building = buildings.get(home);
    return building ? [{ id, settlement, building }] : [];
  }).toArray();
  const survey = {
    houses: new Map(houses.map((house) => [house.id, house])),
    bySettlement: Map.groupBy(houses, ({ settlement }) => settlement),
    around: new Map(plan.settlements.map(({ id, centre }) => [
      id,
      cheapestFirst(plan.settlements, (other) => apart(centre, other.centre))
        .map((other) => other.id).filter((other) => other !== id),
    ])),
  };
  surveys.set(plan, survey);
  return survey;
}

export function houseOf(ledgers: Ledgers, household: HouseholdId): House {
  const house = surveyOf(ledgers).houses.get(household);
  if (!house) throw new RangeError(`Household ${household} has no house.`);
  return house;
}

/** Of someone living. */
export function homeOf(ledgers: Ledgers, { person }: StoredLife): House {
  return houseOf(ledgers, person.household);
}

export function housesIn(ledgers: Ledgers, settlement: SettlementId): readonly House[] {
  return surveyOf(ledgers).bySettlement.get(settlement) ?? [];
}

/** A settlement, and then the others of its nation, the nearest first. */
export function realmAround(ledgers: Ledgers, settlement: SettlementId): SettlementId[] {
  const { settlements } = ledgers.folk, { nation } = settlements.get(settlement);
  const others = surveyOf(ledgers).around.get(settlement) ?? [];
  return [settlement, ...others.filter((id) => settlements.get(id).nation === nation)];
}

/** Missing only if it has been taken out of the lore. */
export function nationAt({ lore, folk }: Ledgers, settlement: SettlementId): Nation | undefined {
  return nationsOf(lore).get(folk.settlements.get(settlement).nation);
}

export function doorOf({ building }: House): Spot {
  return centreOf(building.door);
}

export function membersOf({ folk }: Ledgers, { id }: House): StoredLife[] {
  return folk.households.get(id).members.map((member) => lifeOf(folk, member));
}

/** Players' characters have beds too. Below zero where several of them share one. */
export function spareBedsIn({ folk }: Ledgers, { id, building }: House): number {
  const heroes = folk.heroes.size > 0 ? censusOf(folk).heroesByHousehold.having(id).length : 0;
  return building.beds - folk.households.get(id).members.length - heroes;
}

export function isGrown({ time }: Ledgers, { person }: StoredLife): boolean {
  return buildOf(person, time) !== "child";
}

/** A house with no grown head, and the trade that waits there for one. */
export interface Vacancy {
  trade: string | null;
  late: PersonId;
  since: number;
}

export function vacanciesIn(records: Records): Table<HouseholdId, Vacancy> {
  return records.table("vacancies");
}

export function headOf({ folk, records }: Ledgers, { id }: House): StoredLife | null {
  const [head] = folk.households.get(id).members;
  return head === undefined || vacanciesIn(records).find(id) ? null : lifeOf(folk, head);
}

/** If the house's own trade has gone from the lore, it takes up one that suits its building. */
export function tradeOf(ledgers: Ledgers, house: House): Trade | undefined {
  const trades = tradesOf(ledgers.lore), vacancy = vacanciesIn(ledgers.records).find(house.id);
  return trades.get(vacancy?.trade ?? headOf(ledgers, house)?.person.trade ?? "") ??
    trades.values().find(({ worksAt }) => worksAt === house.building.kind);
}

/** The craft that each apprentice is learning, from the head of the house where they live. */
export function apprenticeshipsIn(records: Records): Table<PersonId, { trade: string }> {
  return records.table("apprenticeships");
}
