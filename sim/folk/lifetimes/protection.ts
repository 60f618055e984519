import type { PersonId } from "../../core/mod.ts";
import { parentsOf } from "../kinship/mod.ts";
import type { Folk } from "../people.ts";
import { censusOf, childrenOf } from "../vocabulary/census.ts";

/** A player's parents, grandparents, brothers and sisters, who neither die nor leave their house. */
export function isProtected({ folk }: { folk: Folk }, person: PersonId): boolean {
  if (folk.heroes.size === 0) return false;
  const { heroesByMother, heroesByFather } = censusOf(folk);
  const hasBorneHero = (id: PersonId): boolean =>
    heroesByMother.having(id).length > 0 || heroesByFather.having(id).length > 0;
  return hasBorneHero(person) || parentsOf(folk.people.get(person)).some(hasBorneHero) ||
    childrenOf(folk, person).some(({ id }) => hasBorneHero(id));
}
