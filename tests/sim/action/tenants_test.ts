import assert from "node:assert/strict";
import { hoardsOf, MOST_RICHNESS, tenantsOf } from "../../../sim/action/sites/words.ts";
import { creaturesOf } from "../../../sim/action/vocabulary.ts";
import { SITE_KINDS } from "../../../sim/land/sites/site_plan.ts";
import { shippedLore } from "../../support/lore.ts";
import { testWithPermissions as test } from "../../support/permissions.ts";

const within = (at: number, { least, most }) => least <= at && at <= most;

test("every kind and tier of site has tenants of its own, two more to come, and a boss of its tier", async () => {
  const lore = await shippedLore(), all = [...tenantsOf(lore).values()];
  for (const tier of [1, 2, 3, 4]) {
    const fielded = (musters) =>
      musters.filter(({ tiers }) => within(tier, tiers)).map(({ creature }) =>
        creaturesOf(lore).get(creature)
      );
    for (const { id, foes, bosses } of all) {
      assert.ok(fielded(foes).length >= 2, `${id} ${tier}`);
      assert.ok(fielded(foes).every((foe) => foe.tier <= tier), `${id} ${tier}`);
      assert.deepEqual(fielded(bosses).map((boss) => [boss.family, boss.tier]), [["boss", tier]]);
    }
    const rosters = SITE_KINDS.map((kind) => {
      assert.ok(all.filter(({ movesInto }) => movesInto.includes(kind)).length >= 2);
      const first = all.filter(({ haunts }) => haunts.includes(kind));
      assert.equal(new Set(first.map(({ bosses }) => fielded(bosses)[0].art)).size, 2);
      return new Set(first.flatMap(({ foes }) => fielded(foes)));
    });
    for (const [at, roster] of rosters.entries()) {
      assert.ok(roster.difference(rosters.at(at - 1)!).size > 0, `${SITE_KINDS[at]} ${tier}`);
    }
  }
});

test("no chest of any kind or richness can be empty, whatever its history", async () => {
  const hoards = [...hoardsOf(await shippedLore()).values()];
  assert.ok(hoards.every(({ drops }) => drops.some(({ chance }) => chance === 1)));
  for (const kind of SITE_KINDS) {
    for (let richness = 1; richness <= MOST_RICHNESS; richness++) {
      const fitting = hoards.filter((hoard) =>
        hoard.kinds.includes(kind) && within(richness, hoard.richness) && !hoard.origins &&
        !hoard.tenants
      );
      assert.ok(fitting.length >= 2, `${kind} ${richness}`);
    }
  }
});
