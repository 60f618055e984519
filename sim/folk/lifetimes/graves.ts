import type { PersonId, Records, SettlementId, Table } from "../../core/mod.ts";
import { apart } from "../../land/area.ts";
import { bestOf } from "../history/reckoning.ts";
import type { Person } from "../people.ts";
import type { Ledgers } from "../round.ts";

/** A stone has room for this many names besides its first. Older ones are then cut away. */
const MOST_NAMES_ADDED = 3;

/** Those who have been laid in each grave since play opened, the latest first, by its first owner. */
export function burialsIn(records: Records): Table<PersonId, PersonId[]> {
  return records.table("burials");
}

/** Lays someone in a grave of their settlement: with their spouse or their family, if it can. */
export function bury(
  { records, plan, folk }: Ledgers,
  { id, family, marriages }: Readonly<Person>,
  settlement: SettlementId,
): void {
  const town = plan.settlements.find((each) => each.id === settlement);
  const burials = burialsIn(records), spouse = marriages.at(-1)?.spouse;
  const owners = plan.inscriptions.flatMap((stone) =>
    town && stone.kind === "grave" && apart(stone.tile, town.centre) <= town.radiusTiles
      ? stone.person
      : []
  );
  const owner = bestOf(owners, (first) => {
    const added = burials.find(first) ?? [], [latest = first] = added;
    // Of full stones, the one that has waited longest is cut again.
    if (added.length >= MOST_NAMES_ADDED) return -(folk.people.get(latest).died ?? 0);
    if (first === spouse || latest === spouse) return 2 * MOST_NAMES_ADDED;
    return (folk.people.get(first).family === family ? MOST_NAMES_ADDED : 0) - added.length;
  });
  if (owner) burials.put(owner, [id, ...burials.find(owner) ?? []].slice(0, MOST_NAMES_ADDED));
}
