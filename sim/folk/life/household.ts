import type { Trade } from "../kinds.ts";
import type { Person } from "../people.ts";
import type { Life } from "./life.ts";

/** Who leaves a house with someone: their spouse, and their unmarried and childless children. */
export function followersOf<L extends Life<L>>(leader: L, housemates: readonly L[]): L[] {
  const { spouse } = leader;
  const isTheirs = (parent: L | null): boolean =>
    parent !== null && (parent === leader || parent === spouse);
  return housemates.filter((each) =>
    each === spouse ||
    (isTheirs(each.mother) || isTheirs(each.father)) && !each.spouse && each.children.length === 0
  );
}

/** Who is asked to take an orphan in, in order. Some may be dead, or children themselves. */
export function guardiansOf<L extends Life<L>>({ father, mother }: L): L[] {
  return [father, mother].flatMap((parent) =>
    parent ? [parent, ...parent.children, ...parent.father?.children ?? []] : []
  );
}

/** The work of a grown member of a household who is not its head. */
export function kinWorkOf(person: Readonly<Person>, { id, kinTrades }: Trade): string {
  return kinTrades[person.id % kinTrades.length] ?? id;
}
