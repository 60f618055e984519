import { centreOf, COIN, countOf, type HouseholdId } from "../core/mod.ts";
import type { Trade } from "../folk/kinds.ts";
import { storeWanted } from "../folk/needs.ts";
import { itemsOf, tradesOf } from "../folk/vocabulary.ts";
import { censusOf } from "../folk/vocabulary/census.ts";
import { MOST_CAPTION_LETTERS } from "../folk/vocabulary/routines.ts";
import type { BuildingPlan } from "../land/mod.ts";
import { FULL_STACK, type StackView } from "./bodies/villagers.ts";
import type { Foreground } from "./foreground.ts";
import type { World } from "./world.ts";

/** A rack is full with this many of a good that the household's own work does not use up. */
const PLENTY = 40;
/** A body here is in view from anywhere in a workshop. */
const ROOM_MIDDLE = [10, 6] as const;

function tradeOf({ folk, lore }: World, household: HouseholdId): Trade | undefined {
  const [head] = folk.households.get(household).members;
  return head === undefined ? head : tradesOf(lore).get(folk.people.get(head).trade ?? "");
}

/** Why a household's work stands still, as a caption. Null while it goes on. */
export function lackOf(world: World, household: HouseholdId): string | null {
  const { stock } = world.folk.households.get(household);
  const lacked = tradeOf(world, household)?.needsPerDay.find(({ good, count }) =>
    countOf(stock, good) < count
  );
  if (!lacked) return null;
  return `out of ${itemsOf(world.lore).get(lacked.good)?.plural}`.slice(0, MOST_CAPTION_LETTERS)
    .toWellFormed();
}

function pileOf(world: World, household: HouseholdId): Pick<StackView, "art" | "fill"> {
  const { folk, lore } = world,
    trade = tradeOf(world, household),
    { stock } = folk.households.get(household);
  const good = trade?.needsPerDay[0]?.good ??
    trade?.startsWith.find(({ good }) => good !== COIN)?.good;
  const art = itemsOf(lore).get(good ?? "")?.icon;
  if (!good || !art) return { art: "none", fill: 0 };
  const share = countOf(stock, good) /
    (storeWanted(folk, { household, good, trades: tradesOf(lore) }) || PLENTY);
  return { art, fill: Math.min(FULL_STACK, Math.round(share * FULL_STACK)) };
}

/** What shows each household's ledger in one town: a body by its yard, and one in its room. */
export class Stacks {
  readonly #outdoors = new Map<BuildingPlan, StackView>();
  readonly #indoors = new Map<BuildingPlan, StackView>();

  constructor(private readonly world: World, private readonly foreground: Foreground) {}

  /** Brings a building's stack up to date, and says if its work has just stopped or begun. */
  tend(home: BuildingPlan, { isEntered }: { isEntered: boolean }): boolean {
    const { world } = this, [household] = censusOf(world.folk).householdsByHome.having(home.id);
    if (household === undefined) return false;
    const isCold = lackOf(world, household) !== null,
      wasCold = this.#outdoors.get(home)?.isCold ?? false;
    const bare = { art: "none", fill: 0, isCold, building: home.id } as const;
    const pile = {
      ...bare,
      ...home.stack && pileOf(world, household),
      ...centreOf(home.stack ?? home.door),
    };
    this.#keep(this.#outdoors, home, (pile.art !== "none" || isCold) && pile);
    this.#keep(
      this.#indoors,
      home,
      isEntered && isCold && { ...bare, ...centreOf(ROOM_MIDDLE, home.id) },
    );
    return isCold !== wasCold;
  }

  clear(): void {
    for (const stacks of [this.#outdoors, this.#indoors]) {
      for (const stack of stacks.values()) this.foreground.remove(stack);
      stacks.clear();
    }
  }

  #keep(
    stacks: Map<BuildingPlan, StackView>,
    home: BuildingPlan,
    wanted: Omit<StackView, "id" | "type"> | false,
  ): void {
    const stack = stacks.get(home);
    if (stack && wanted) Object.assign(stack, wanted);
    else if (wanted) stacks.set(home, this.foreground.add({ ...wanted, type: "stack" as const }));
    else if (stack) {
      this.foreground.remove(stack);
      stacks.delete(home);
    }
  }
}
