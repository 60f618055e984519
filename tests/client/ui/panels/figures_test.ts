import assert from "node:assert/strict";
import { compare } from "../../../../client/ui/panels/things/figures.ts";
import { bareKit } from "../../../../sim/folk/kit.ts";
import { catalogueOf } from "../../../../sim/game/catalogue.ts";
import { shippedLore } from "../../../support/lore.ts";
import { testWithPermissions as test } from "../../../support/permissions.ts";

test("a piece is compared with what is worn, for better and for worse", async () => {
  const catalogue = catalogueOf(await shippedLore()), kit = bareKit();
  Object.assign(kit.worn, { weapon: "sword::flaming", shield: "round_shield" });
  const verdicts = (good: string) =>
    Object.fromEntries(compare(catalogue, { kit, good }).map((row) => [row.label, row.verdict]));
  const axe = verdicts("battle_axe"), plate = verdicts("plate");
  assert.deepEqual(
    [axe.Damage, axe["Swing takes"], axe.Stamina, axe.burning, axe.Blocks],
    ["better", "worse", "worse", "worse", undefined],
  );
  assert.deepEqual([plate["Stops cut"], plate.Roll, plate.Damage], ["better", "worse", undefined]);
  assert.deepEqual(verdicts("bread"), {});
});

test("a piece that is worn is compared with going without it", async () => {
  const catalogue = catalogueOf(await shippedLore()), kit = bareKit();
  kit.worn.armour = "gambeson";
  const before = compare(catalogue, { kit, good: "leather_cap" });
  kit.worn.helm = "leather_cap";
  assert.deepEqual(compare(catalogue, { kit, good: "leather_cap" }), before);
  assert.equal(before.find(({ label }) => label === "Stops cut")?.verdict, "better");
});
