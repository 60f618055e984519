import { type HouseholdId, OPENING_TIME, type Random, type Records, yearOf } from "../core/mod.ts";
import { drawWords, type Lore } from "../lore/mod.ts";
import type { Nation } from "./kinds.ts";
import { type Features, LOOK_CHOICES, type Sex, SEXES } from "./look.ts";
import { openFolk, type Person } from "./people.ts";

export interface Roots {
  records: Records;
  lore: Lore;
  random: Random;
  nation: Nation;
  household: HouseholdId;
  /** The given names of the village so far, so that a name picks out one person where it can. */
  namesInUse: Set<string>;
}

const GRANDMOTHER_CHANCE = 0.4;
const MOST_CHILDREN = 2;
const NAME_TRIES = 30;

/** A married couple, their children and perhaps the husband's mother. The husband comes first. */
export function raiseFamily(roots: Roots): Person[] {
  const { random, nation, lore } = roots;
  const family: Person[] = [];
  const { people } = openFolk(roots.records);

  const givenName = (sex: Sex): string =>
    drawWords(lore, sex === "male" ? nation.mensNames : nation.womensNames, random);
  const surname = drawWords(lore, nation.familyNames, random);

  function add(sex: Sex, age: number, parents: Person[] = []): Person {
    const [father, mother] = parents;
    let name = givenName(sex);
    for (let i = 0; i < NAME_TRIES && roots.namesInUse.has(name); i++) {
      name = givenName(sex);
    }
    roots.namesInUse.add(name);
    const person: Person = {
      id: roots.records.nextId("people"),
      givenName: name,
      familyName: surname,
      nation: nation.id,
      features: inheritFeatures(random, { sex, parents }),
      born: yearOf(OPENING_TIME) - age - random.next(),
      died: null,
      mother: mother?.id ?? null,
      father: father?.id ?? null,
      spouse: null,
      household: roots.household,
      trade: null,
    };
    family.push(person);
    people.put(person.id, person);
    return person;
  }

  const age = random.between(36, 50);
  const husband = add("male", age), wife = add("female", age - random.between(0, 5));
  husband.spouse = wife.id;
  wife.spouse = husband.id;
  for (let left = random.between(0, MOST_CHILDREN); left > 0; left--) {
    add(random.pick(SEXES), random.between(5, 12), [husband, wife]);
  }
  if (random.chance(GRANDMOTHER_CHANCE)) {
    husband.mother = add("female", age + random.between(24, 30)).id;
  }
  return family;
}

function inheritFeatures(
  random: Random,
  { sex, parents }: { sex: Sex; parents: Person[] },
): Features {
  const inherit = (part: "skin" | "hairColour"): number =>
    parents.length > 0 ? random.pick(parents).features[part] : random.below(LOOK_CHOICES[part]);
  return {
    sex,
    skin: inherit("skin"),
    hairColour: inherit("hairColour"),
    hair: random.below(LOOK_CHOICES.hair),
    beard: sex === "male" && parents.length === 0 ? random.below(LOOK_CHOICES.beard) : 0,
    cloth: random.below(LOOK_CHOICES.cloth),
  };
}
