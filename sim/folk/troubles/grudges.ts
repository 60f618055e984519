import type { AnnalId, FamilyId, Records } from "../../core/mod.ts";
import { type Grudge, openAnnals } from "../annals.ts";
import { indexOf } from "../vocabulary/census.ts";

const HOTTEST = 100;

/** What one wrong adds to a grudge. */
const WRONG_HEAT = 25;

const holderOf = ({ holder }: Readonly<Grudge>): FamilyId => holder;
const causeOf = ({ cause }: Readonly<Grudge>): AnnalId => cause;

interface Houses {
  holder: FamilyId;
  against: FamilyId;
}

function keysOf(records: Records, holder: FamilyId): number[] {
  return indexOf(openAnnals(records).grudges, holderOf).having(holder);
}

function keyOf(records: Records, { holder, against }: Houses): number | undefined {
  const { grudges } = openAnnals(records);
  return keysOf(records, holder).find((key) => grudges.get(key).against === against);
}

export function grudgesOf(records: Records, holder: FamilyId): Readonly<Grudge>[] {
  const { grudges } = openAnnals(records);
  return keysOf(records, holder).map((key) => grudges.get(key));
}

export function grudgeBetween(records: Records, houses: Houses): Readonly<Grudge> | undefined {
  const key = keyOf(records, houses);
  return key === undefined ? undefined : openAnnals(records).grudges.get(key);
}

/** A new grudge needs a cause in the chronicle. Nobody can bear one against their own house. */
export function embitter(records: Records, houses: Houses, writeCause: () => AnnalId): void {
  if (houses.holder === houses.against) return;
  const { grudges } = openAnnals(records), key = keyOf(records, houses);
  if (key === undefined) {
    const cause = writeCause();
    return grudges.put(records.nextId("grudges"), { ...houses, cause, heat: WRONG_HEAT });
  }
  const grudge = grudges.edit(key);
  grudge.heat = Math.min(HOTTEST, grudge.heat + WRONG_HEAT);
}

export function reconcile(records: Records, first: FamilyId, second: FamilyId): void {
  for (const houses of [{ holder: first, against: second }, { holder: second, against: first }]) {
    const key = keyOf(records, houses);
    if (key !== undefined) openAnnals(records).grudges.delete(key);
  }
}

export function forgetGrudgesOver(records: Records, cause: AnnalId): void {
  const { grudges } = openAnnals(records);
  for (const key of indexOf(grudges, causeOf).having(cause)) grudges.delete(key);
}
