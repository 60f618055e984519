import { centreOf, clamp, countOf, type HouseholdId } from "../core/mod.ts";
import { hindranceOf, isWorking, shelfOf } from "../folk/economy/mod.ts";
import { itemsOf, tradesOf } from "../folk/vocabulary.ts";
import { censusOf } from "../folk/vocabulary/census.ts";
import { MOST_CAPTION_LETTERS } from "../folk/vocabulary/routines.ts";
import type { BuildingPlan } from "../land/mod.ts";
import { FULL_STACK, type StackView } from "./bodies/villagers.ts";
import type { Foreground } from "./foreground.ts";
import type { World } from "./world.ts";

/** A body here is in view from anywhere in a workshop. */
const ROOM_MIDDLE = [10, 6] as const;

/** Why a household's work stands still, as a caption. Null while it has what it needs. */
export function idlenessOf(world: World, household: HouseholdId): string | null {
  const lacked = hindranceOf(world, household),
    item = lacked && itemsOf(world.lore).get(lacked.good);
  return item ? `out of ${item.plural}`.slice(0, MOST_CAPTION_LETTERS).toWellFormed() : null;
}

/** A stack is of what the head's work uses up or, if it uses nothing, of what it yields. */
function pileOf(world: World, household: HouseholdId): Pick<StackView, "art" | "fill"> {
  const { folk, lore } = world, { stock, members: [head] } = folk.households.get(household);
  const trade = head && tradesOf(lore).get(folk.people.get(head).trade ?? "");
  const piled = trade && (trade.needsPerDay[0] ?? trade.jobs[0]?.from[0] ?? trade.jobs[0]?.makes);
  const art = piled && itemsOf(lore).get(piled.good)?.icon;
  if (!piled || !art) return { art: "none", fill: 0 };
  const held = countOf(stock, piled.good),
    full = Math.max(1, shelfOf(world, household, piled.good));
  // Enough for a day's work never looks like nothing.
  const least = Number(held >= piled.count);
  return { art, fill: clamp(Math.round(held / full * FULL_STACK), least, FULL_STACK) };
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
    const isCold = home.tools.length > 0 && !isWorking(world, household);
    const wasCold = this.#outdoors.get(home)?.isCold ?? false;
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
