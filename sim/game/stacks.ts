import { amountsIn, centreOf, type HouseholdId } from "../core/mod.ts";
import { storeWanted } from "../folk/needs.ts";
import { itemsOf, tradesOf } from "../folk/vocabulary.ts";
import type { BuildingKind, BuildingPlan } from "../land/mod.ts";
import { FULL_STACK, type StackView } from "./bodies/villagers.ts";
import type { World } from "./world.ts";

/** The pile by a yard, which shows what its household really holds. */
export interface Stack extends StackView {
  household: HouseholdId;
}

const RACKS: Partial<Record<BuildingKind, StackView["art"]>> = {
  lodge: "log",
  farm: "grain",
  smithy: "iron",
};

/** A rack is full with this many of a good that the household's own work does not use up. */
const PLENTY = 40;

export function stackOf(home: BuildingPlan, household: HouseholdId): Omit<Stack, "id"> | null {
  const { kind, stack: tile } = home, art = RACKS[kind];
  return tile && art ? { ...centreOf(tile), type: "stack", art, fill: 0, household } : null;
}

export function fillOf({ folk, lore }: World, { household, art }: Stack): number {
  const share = amountsIn(folk.households.get(household).stock)
    .filter(({ good }) => itemsOf(lore).get(good)?.icon === art)
    .reduce((sum, { good, count }) => {
      return sum +
        count / (storeWanted(folk, { household, good, trades: tradesOf(lore) }) || PLENTY);
    }, 0);
  return Math.min(FULL_STACK, Math.round(share * FULL_STACK));
}
