import type { Random } from "../../core/mod.ts";
import type { Family } from "../annals.ts";
import type { Nation, Temperament } from "../kinds.ts";
import type { Sex } from "../look.ts";
import type { Person } from "../people.ts";
import { inheritFeatures, inheritTraits, temperamentOf } from "./childbirth.ts";
import type { Life } from "./life.ts";
import { type Namer, secondNameOf } from "./naming.ts";

interface Cradle<L> extends Pick<Person, "id" | "born" | "birthplace" | "household"> {
  sex: Sex;
  family: Readonly<Family>;
  nation: Nation;
  /** Null for a founder. */
  parents: readonly [mother: L, father: L] | null;
}

interface Chances {
  random: Random;
  namer: Namer;
  temperaments: readonly Temperament[];
}

export function newborn<L extends Life<L>>(
  { id, born, birthplace, household, sex, family, nation, parents }: Cradle<L>,
  { random, namer, temperaments }: Chances,
): Person {
  const blood = parents && [parents[0].person, parents[1].person] as const;
  const [mother, father] = blood ?? [], traits = inheritTraits(random, blood);
  const fathersName = father?.givenName ?? namer.any(nation.mensNames);
  return {
    id,
    givenName: namer.forChild(nation, { sex, birthplace }, parents ?? []),
    familyName: secondNameOf(nation, { sex, father: fathersName, family: family.name }),
    nation: nation.id,
    family: family.id,
    features: inheritFeatures(random, { sex, nation, parents: blood }),
    traits,
    temperament: temperamentOf(traits, temperaments),
    title: null,
    birthplace,
    born,
    died: null,
    fate: null,
    mother: mother?.id ?? null,
    father: father?.id ?? null,
    spouse: null,
    marriages: [],
    household,
    trade: null,
  };
}
