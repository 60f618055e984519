import assert from "node:assert/strict";
import { Random } from "../../../sim/core/mod.ts";
import { birthChance, inheritTraits, temperamentOf } from "../../../sim/folk/life/childbirth.ts";
import { heirsOf, nextHead } from "../../../sim/folk/life/inheritance.ts";
import { mayMarry } from "../../../sim/folk/life/marriage.ts";
import { Namer, secondNameOf } from "../../../sim/folk/life/naming.ts";
import { nationOfStyle, nationsOf, temperamentsOf } from "../../../sim/folk/vocabulary.ts";
import { inWords } from "../../../sim/lore/mod.ts";
import { shippedLore } from "../../support/lore.ts";
import { testWithPermissions as test } from "../../support/permissions.ts";

/** Each row is a name, a sex, a year of birth, a father and a mother. */
function tree(rows) {
  const lives = {};
  for (const [id, sex, born, father, mother] of rows) {
    const person = { id, born, died: null, features: { sex }, marriages: [] as unknown[] };
    const life = {
      person,
      father: lives[father] ?? null,
      mother: lives[mother] ?? null,
      children: [] as unknown[],
    };
    for (const parent of [father, mother]) lives[parent]?.children.push(life);
    lives[id] = life;
  }
  return (id) => lives[id];
}

const royals = () =>
  tree([
    ["old king", "male", 0],
    ["king", "male", 20, "old king"],
    ["aunt", "female", 22, "old king"],
    ["uncle", "male", 24, "old king"],
    ["daughter", "female", 40, "king"],
    ["cousin", "male", 42, "uncle"],
    ["first son", "male", 44, "king"],
    ["second son", "male", 46, "king"],
    ["grandson", "male", 66, "first son"],
    ["cousin's daughter", "female", 67, "cousin"],
  ]);

function heirsOfKing(law) {
  const life = royals();
  for (const dead of ["old king", "king", "first son"]) life(dead).person.died = 70;
  return heirsOf(life("king"), law).map(({ person }) => person.id).toArray();
}

Deno.test("by primogeniture a dead son's child comes before his uncle, and a daughter before a brother", () => {
  assert.deepEqual(heirsOfKing("primogeniture").slice(0, 4), [
    "grandson",
    "second son",
    "daughter",
    "uncle",
  ]);
});

Deno.test("by the ladder a brother comes first, then the eldest of the next generation, and no woman", () => {
  assert.deepEqual(heirsOfKing("ladder"), ["uncle", "cousin", "second son", "grandson"]);
});

Deno.test("a house goes to a son in the west, and to a brother under its roof in the east", () => {
  const life = royals(), adults = ["daughter", "uncle", "second son"].map(life);
  assert.equal(nextHead(life("king"), { law: "primogeniture", adults }), life("second son"));
  assert.equal(nextHead(life("king"), { law: "ladder", adults }), life("uncle"));
});

Deno.test("second cousins may marry, but not first cousins, siblings or those far apart in age", () => {
  const life = royals();
  assert.ok(mayMarry(life("cousin's daughter"), life("grandson"), 100));
  assert.ok(!mayMarry(life("daughter"), life("cousin"), 100));
  assert.ok(!mayMarry(life("daughter"), life("first son"), 100));
  const strangers = tree([["girl", "female", 40], ["greybeard", "male", 0]]);
  assert.ok(!mayMarry(strangers("girl"), strangers("greybeard"), 100));
});

Deno.test("more are born where the land has room, and some even where it has none", () => {
  const chances = [0.5, 0.95, 1, 2].map(birthChance);
  assert.deepEqual(chances, [...new Set(chances)].sort((a, b) => b - a));
  assert.ok(chances[3] > 0);
});

test("the children of the cold are mostly cold, and are called so", async () => {
  const temperaments = [...temperamentsOf(await shippedLore()).values()], random = new Random(1);
  const middling = { boldness: 50, warmth: 50, piety: 50, diligence: 50, wit: 50, vigour: 50 };
  const cold = { traits: { ...middling, warmth: 5 } } as never;
  const children = Array.from({ length: 100 }, () => inheritTraits(random, [cold, cold]));
  assert.ok(children.filter(({ warmth }) => warmth < 35).length > 80);
  assert.equal(temperamentOf({ ...middling, warmth: 15 }, temperaments), "sour");
  assert.equal(temperamentOf(middling, temperaments), "steady");
});

test("an eastern child is called after its father, with the right ending, and a western by its family", async () => {
  const lore = await shippedLore();
  const namesUnder = (style, father) =>
    (["female", "male"] as const).map((sex) =>
      secondNameOf(nationOfStyle(lore, style), { sex, father, family: "Rook" })
    ).join(" ");
  assert.deepEqual(
    ["Ivan", "Andrey", "Ilya", "Nikita", "Dmitriy", "Vasiliy", "Pyotr"].map((father) =>
      namesUnder("east", father)
    ),
    [
      "Ivanovna Ivanovich",
      "Andreyevna Andreyevich",
      "Ilyinichna Ilyich",
      "Nikitinichna Nikitich",
      "Dmitrievna Dmitrievich",
      "Vasilyevna Vasilyevich",
      "Petrovna Petrovich",
    ],
  );
  assert.equal(namesUnder("west", "Hugh"), "Rook Rook");
});

test("a village gives no name twice in a generation", async () => {
  const lore = await shippedLore(), namer = new Namer(lore, new Random(1));
  for (const [birthplace, nation] of [...nationsOf(lore).values()].entries()) {
    const names = Array.from(
      { length: 30 },
      () => namer.forChild(nation, { sex: "female", birthplace }, []),
    );
    assert.equal(new Set(names).size, names.length);
  }
});

test("each nation has 200 given names, and names of their own for 150 settlements", async () => {
  const lore = await shippedLore(), namer = new Namer(lore, new Random(1));
  const count = (table) =>
    new Set(Array.from({ length: 200 }, () => namer.unused(table)).filter(Boolean)).size;
  for (const { womensNames, mensNames, settlementNames } of nationsOf(lore).values()) {
    assert.ok(count(womensNames) + count(mensNames) >= 200);
    assert.ok(count(settlementNames) >= 150);
  }
});

Deno.test("a chronicler spells out whole numbers under a hundred", () => {
  assert.deepEqual([1, 13, 20, 47, 100, 2.5, -3].map(inWords), [
    "one",
    "thirteen",
    "twenty",
    "forty-seven",
    "100",
    "2.5",
    "-3",
  ]);
});
