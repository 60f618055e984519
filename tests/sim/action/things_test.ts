import assert from "node:assert/strict";
import { ringIn } from "../../../sim/action/things/holding.ts";
import { reckon } from "../../../sim/action/things/reckoning.ts";
import { asFound, thingOf } from "../../../sim/action/things/things.ts";
import { makeOf, Random } from "../../../sim/core/mod.ts";
import { type Attributes, bareKit, type Kit } from "../../../sim/folk/kit.ts";
import { catalogueOf } from "../../../sim/game/catalogue.ts";
import { checkTrial, shippedLore } from "../../support/lore.ts";
import { testWithPermissions as test } from "../../support/permissions.ts";

async function heroIn(worn: Partial<Kit["worn"]>, raised: Partial<Attributes> = {}) {
  const bare = bareKit(), catalogue = catalogueOf(await shippedLore());
  return reckon(catalogue, {
    worn: { ...bare.worn, ...worn },
    raised: { ...bare.raised, ...raised },
  });
}

test("a weapon's damage follows its quality, every point spent, and the attributes that it scales with", async () => {
  const damage = async (weapon: string, raised = {}) =>
    (await heroIn({ weapon }, raised)).weapon.combo[0].damage;
  assert.deepEqual(
    await Promise.all(["sword:worn:", "sword", "sword:masterwork:"].map((good) => damage(good))),
    [18, 20, 25],
  );
  const sabre = await damage("sabre");
  assert.equal(await damage("sabre", { strength: 10 }), Math.round(sabre * 1.3));
  assert.equal(await damage("sabre", { finesse: 10 }), Math.round(sabre * 1.9));
  assert.ok(await damage("hatchet::of_the_bear") > await damage("hatchet"));
});

test("load decides the roll, and endurance or lighter gear bears more", async () => {
  const knight = { weapon: "sword", shield: "round_shield", armour: "plate" };
  const heroes = await Promise.all([
    heroIn({ weapon: "sword" }),
    heroIn({ weapon: "sword", shield: "round_shield" }),
    heroIn(knight),
    heroIn(knight, { endurance: 2 }),
    heroIn({ ...knight, armour: "plate::light" }),
  ]);
  assert.deepEqual(
    heroes.map(({ roll }) => roll.id),
    ["light_roll", "roll", "heavy_roll", "roll", "roll"],
  );
});

test("found gear is of every quality, and now and then has a virtue that suits it", async () => {
  const catalogue = catalogueOf(await shippedLore()), random = new Random(1);
  const makes = asFound(catalogue, { good: "mail", count: 2000 }, random).map(({ good }) =>
    makeOf(good)
  );
  const virtues = makes.flatMap(({ virtue }) => virtue ?? []);
  assert.equal(new Set(makes.map(({ quality }) => quality)).size, catalogue.qualities.length + 1);
  assert.ok(virtues.length > 200 && virtues.length < 500 && !virtues.includes("flaming"));
  const logs = { good: "timber", count: 5 };
  assert.deepEqual(asFound(catalogue, logs, random), [logs]);
  assert.deepEqual(
    ["mail:fine:of_the_bear", "sword:worn:keen"].map((good) => thingOf(catalogue, good).name),
    ["fine mail shirt of the bear", "worn keen sword"],
  );
});

test("a writer is told of a line that would do nothing", async () => {
  const item = "item oddity\n  about: Odd.\n  icon ring\n",
    recipe = "recipe odd\n  made at forge\n  needs 1 iron\n";
  for (
    const [text, fault] of [
      [`${item}  looks like mace\nend`, /needs its moves/],
      [`${item}  looks like mail\n  power 2\nend`, /only for a weapon/],
      [`${item}  stops 5% of cut\nend`, /only for what is worn/],
      [`${recipe}end`, /either `makes` or `imbues`/],
      [`${recipe}  imbues steadfast\nend`, /does not suit/],
    ] as const
  ) assert.match((await checkTrial(text)).faults.map(({ text }) => text).join(), fault);
});

test("the next-item key goes round a meal, the strongest cure and the tools, and no other food", async () => {
  const goods = [
    "berries",
    "bread",
    "cheese",
    "roast",
    "healing_draught",
    "bomb",
    "site_map",
    "grappling_hook",
  ];
  const stock = Object.fromEntries(goods.map((good) => [good, 1]));
  const ring = ringIn(catalogueOf(await shippedLore()), { stock, kit: bareKit() });
  assert.deepEqual(ring, ["bread", "healing_draught", "grappling_hook", "bomb"]);
});
