import assert from "node:assert/strict";
import fc from "fast-check";
import { type PersonId, Random, Table } from "../../../sim/core/mod.ts";
import {
  birthsIn,
  bloodBetween,
  lineToFounder,
  nameTie,
  parentsOf,
  pedigreeOf,
  type Relative,
  stepsIn,
  tieBetween,
} from "../../../sim/folk/kinship/mod.ts";
import type { Hero, Person } from "../../../sim/folk/people.ts";

/** A family tree that grows by hand. It has only what kinship reads. */
class Tree {
  readonly people = new Table<PersonId, Person>("people");

  add(sex: string, [mother, father]: (Person | undefined)[] = []): Person {
    const id = this.people.size + 1 as PersonId, born = mother ? mother.born + 25 : 0;
    const parents = { mother: mother?.id ?? null, father: father?.id ?? null };
    const marriages: Person["marriages"] = [];
    const person = { id, features: { sex }, born, died: null, marriages, ...parents } as Person;
    this.people.put(id, person);
    return person;
  }

  wed(one: Person, other = this.add(one.features.sex === "male" ? "female" : "male")): Person[] {
    one.marriages.push({ spouse: other.id, year: 0 });
    other.marriages.push({ spouse: one.id, year: 0 });
    return one.features.sex === "female" ? [one, other] : [other, one];
  }

  /** A child of the couple, that child's child and so on: "f" for a girl, "m" for a boy. */
  descend(couple: Person[], sexes: string): Person {
    const child = this.add(sexes[0] === "f" ? "female" : "male", couple);
    return sexes.length === 1 ? child : this.descend(this.wed(child), sexes.slice(1));
  }

  name(from: Relative, to: Relative, possessive?: string) {
    const tie = tieBetween(this, from, to);
    return tie && nameTie(tie, possessive);
  }
}

const heroOf = ([mother, father]: Person[], id = 1) =>
  ({ id, account: "a", features: { sex: "male" }, mother: mother.id, father: father.id }) as Hero;

Deno.test("every tie by blood has its English name", () => {
  const names = [
    ["m", "f", "sister"],
    ["fm", "m", "uncle"],
    ["ffmm", "f", "great-great-aunt"],
    ["m", "mfm", "great-nephew"],
    ["fm", "mf", "cousin"],
    ["mmfm", "fff", "mother's second cousin"],
    ["mmmf", "mm", "grandfather's cousin"],
    ["mmmmm", "mmmmmmf", "fourth cousin's granddaughter"],
    ["mmmmmm", "f", "four-times-great-aunt"],
    ["m".repeat(23), "m".repeat(23), "22nd cousin"],
  ];
  for (const [ours, theirs, name] of names) {
    const tree = new Tree(), couple = tree.wed(tree.add("female"));
    assert.equal(
      tree.name(tree.descend(couple, ours), tree.descend(couple, theirs)),
      `your ${name}`,
    );
  }
  const tree = new Tree(), couple = tree.wed(tree.add("female"));
  assert.equal(tree.name(tree.descend(couple, "m"), couple[0], "Hugh's"), "Hugh's mother");
  assert.equal(tree.name(tree.descend(couple, "fff"), couple[1]), "your great-grandfather");
  assert.equal(tree.name(couple[0], tree.descend(couple, "mf")), "your granddaughter");
});

Deno.test("ties by marriage and by half blood are named, and strangers have none", () => {
  const tree = new Tree(), elders = tree.wed(tree.add("female"));
  const [mother, father] = tree.wed(tree.add("female", elders));
  const me = tree.add("male", [mother, father]), [wife] = tree.wed(me);
  const cousin = tree.descend(elders, "mm"), [cousinsWife] = tree.wed(cousin);
  const [, brotherInLaw] = tree.wed(tree.add("female", [mother, father]));
  const [stepmother] = tree.wed(father), halfBrother = tree.add("male", [stepmother, father]);
  const stepsister = tree.add("female", tree.wed(stepmother));
  assert.deepEqual(
    [wife, cousinsWife, brotherInLaw, stepmother, halfBrother, stepsister, tree.add("male"), me]
      .map((other) => tree.name(me, other)?.slice("your ".length)),
    [
      "wife",
      "cousin's wife",
      "brother-in-law",
      "stepmother",
      "half-brother",
      "stepsister",
      undefined,
      undefined,
    ],
  );
  assert.deepEqual(
    [tree.name(wife, mother), tree.name(mother, wife), tree.name(wife, cousin)],
    ["your mother-in-law", "your daughter-in-law", "your husband's cousin"],
  );
  assert.equal(tree.name(stepmother, me), "your stepson");
  cousin.died = 70;
  assert.equal(tree.name(me, cousinsWife), "your cousin's widow");
  stepmother.died = me.born - 1;
  assert.equal(tree.name(me, stepmother), "your father's wife");
});

Deno.test("a hero is not taken for the person who has the same number", () => {
  const tree = new Tree(), couple = tree.wed(tree.add("female")), hero = heroOf(couple);
  assert.equal(tree.name(hero, couple[0]), "your mother");
  assert.equal(tree.name(couple[0], hero), "your son");
  assert.equal(tree.name(hero, heroOf(couple, 2)), "your brother");
  assert.equal(tree.name(hero, hero), null);
});

/** Generations overlap and kin marry, so that most pairs are tied in several ways. */
function tangle(seed: number) {
  const random = new Random(seed), tree = new Tree();
  const all = ["female", "male", "female", "male", "female", "male"].map((sex) => tree.add(sex));
  const recent = (sex: string) =>
    random.pick(all.filter(({ features }) => features.sex === sex).slice(-9));
  while (all.length < 70) {
    const couple = tree.wed(recent("female"), random.chance(0.8) ? recent("male") : undefined);
    for (let left = random.between(1, 3); left > 0; left--) {
      all.push(tree.add(random.pick(["female", "male"]), couple));
    }
    // Searching as the tree grows shows that later births are seen.
    bloodBetween(tree, [all[0], all.at(-1)!]);
  }
  const heroes = [1, 2].map((id) => heroOf([recent("female"), recent("male")], id));
  return { tree, random, everyone: [...tree.people.values(), ...heroes] as Relative[] };
}

/** Every way up from someone, however roundabout. */
function everyAscent(tree: Tree, who: Relative, height = 0): [Relative, number][] {
  const above = parentsOf(who).flatMap((id) => everyAscent(tree, tree.people.get(id), height + 1));
  return [[who, height], ...above];
}

Deno.test("the tie that is found is a real line of descent, and none is shorter", () => {
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const { tree, random, everyone } = tangle(seed);
      for (let pairs = 25; pairs > 0; pairs--) {
        const [a, b] = random.shuffled(everyone), blood = bloodBetween(tree, [a, b]);
        const theirs = Map.groupBy(everyAscent(tree, b), ([who]) => who);
        const fewest = everyAscent(tree, a).reduce(
          (least, [who, up]) => Math.min(least, ...(theirs.get(who) ?? []).map(([, n]) => up + n)),
          Infinity,
        );
        assert.equal(blood ? birthsIn(blood) : Infinity, fewest);
        assert.equal(
          !("account" in a) && pedigreeOf(tree).isAbove(a.id, b),
          theirs.has(a),
        );
        const [there, back] = [tieBetween(tree, a, b), tieBetween(tree, b, a)];
        assert.equal(there && stepsIn(there), back && stepsIn(back));
        if (!blood) continue;
        assert.ok(stepsIn(there!) <= fewest);
        assert.deepEqual([blood.ours[0], blood.theirs[0]], [a, b]);
        assert.equal(blood.ours.at(-1), blood.theirs.at(-1));
        for (const line of [blood.ours, blood.theirs, lineToFounder(tree, a)]) {
          assert.ok(line.slice(1).every(({ id }, at) => parentsOf(line[at]).includes(id as never)));
        }
        assert.deepEqual(parentsOf(lineToFounder(tree, a).at(-1)!), []);
      }
    }),
    { seed: 1, numRuns: 40 },
  );
});
