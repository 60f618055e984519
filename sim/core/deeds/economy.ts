import type { Amount } from "../goods.ts";
import type { HeroId, HouseholdId, Id, PersonId, SettlementId } from "../ids.ts";

export type CaravanId = Id<"caravan">;

interface Leg {
  caravan: CaravanId;
  carter: PersonId;
  from: SettlementId;
  to: SettlementId;
  isHomeward: boolean;
}

interface Deal {
  hero: HeroId;
  household: HouseholdId;
  amount: Amount;
  coin: number;
}

export type TradeDeed =
  | { kind: "caravan_left" } & Leg
  /** `sold` is what found a buyer there. */
  | { kind: "caravan_arrived"; sold: Amount[] } & Leg
  | { kind: "hero_bought" } & Deal
  | { kind: "hero_sold" } & Deal;
