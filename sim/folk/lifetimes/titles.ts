import type { Records } from "../../core/mod.ts";
import { openAnnals, type Reign } from "../annals.ts";
import { type Nation, type Office, OFFICES } from "../kinds.ts";
import type { Ledgers } from "../round.ts";
import { settlementOf } from "../people.ts";
import { indexOf } from "../vocabulary/census.ts";
import type { StoredLife } from "./living.ts";

const nationRuled = ({ nation, to }: Readonly<Reign>): string | null => to === null ? nation : null;

/** The reign that has not yet ended, with its key. */
export function reignIn(records: Records, nation: string): [number, Readonly<Reign>] | undefined {
  const { reigns } = openAnnals(records), [key] = indexOf(reigns, nationRuled).having(nation);
  return key === undefined ? undefined : [key, reigns.get(key)];
}

export function holdsOffice({ folk, records }: Ledgers, { id, person }: StoredLife): boolean {
  if (person.title === null) return false;
  const { lord, nation } = settlementOf(folk, person);
  return lord === id || reignIn(records, nation)?.[1].ruler === id;
}

/** Gives someone an office's title, unless they have held a higher. */
export function entitle(
  { folk }: Ledgers,
  { id, person }: StoredLife,
  { office, nation }: { office: Office; nation: Nation },
): void {
  const titleOf = (each: Office): string => nation.titles[each][person.features.sex];
  if (OFFICES.slice(OFFICES.indexOf(office)).some((each) => titleOf(each) === person.title)) return;
  folk.people.edit(id).title = titleOf(office);
}
