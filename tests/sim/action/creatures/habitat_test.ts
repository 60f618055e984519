import assert from "node:assert/strict";
import { bandOf } from "../../../../sim/action/creatures/habitat.ts";
import { FAMILIES, TIERS } from "../../../../sim/action/creatures/mod.ts";
import { creaturesOf } from "../../../../sim/action/vocabulary.ts";
import { DANGER, dangerAt, dangerMapOf } from "../../../../sim/land/danger.ts";
import { BIOMES, HAUNTS, type Lair } from "../../../../sim/land/mod.ts";
import { shippedLore } from "../../../support/lore.ts";
import { testWithPermissions as test } from "../../../support/permissions.ts";

/** Who lives in each of sixty lairs of a sort. */
async function tenantsOf(
  kind: Lair["kind"],
  { biome = "forest", danger = 1, isNight = false } = {},
) {
  const kinds = [...creaturesOf(await shippedLore()).values()];
  return Array.from({ length: 60 }, (_, x) =>
    bandOf({ kind, biome, tile: [x, 7] } as Lair, kinds, {
      danger: { usual: danger, present: danger },
      isNight,
      salt: 3,
    }));
}

test("every biome has foes and game by day and night, and no foe above its danger", async () => {
  const met = new Set<string>();
  for (const biome of BIOMES) {
    for (const danger of Object.values(DANGER)) {
      for (const isNight of [false, true]) {
        const at = { biome, danger, isNight };
        const foes = await tenantsOf("glade", at), game = await tenantsOf("pasture", at);
        assert.ok(foes.every((band) => band!.kind.tier > 0 && band!.kind.tier <= danger));
        assert.ok(game.every((band) => band!.kind.tier === TIERS.harmless));
        for (const { kind, count } of [...foes, ...game].map((band) => band!)) {
          assert.ok(kind.livesIn.includes(biome) && kind.hours !== (isNight ? "day" : "night"));
          assert.ok(count >= kind.band.least && count <= kind.band.most);
          met.add(kind.id);
        }
      }
    }
  }
  for (const haunt of HAUNTS) {
    for (const band of await tenantsOf(haunt, { danger: 3 })) if (band) met.add(band.kind.id);
  }
  const kinds = [...creaturesOf(await shippedLore()).values()];
  const wild = kinds.filter(({ family, livesIn, haunts }) =>
    family !== "boss" && livesIn.length + haunts.length > 0
  );
  assert.ok(wild.length >= 30);
  assert.deepEqual([...met].sort(), wild.map(({ id }) => id).sort());
  assert.deepEqual(new Set(kinds.map(({ family }) => family)), new Set(FAMILIES));
});

test("a den has one wolf at any hour, and bands are larger by night", async () => {
  for (const band of await tenantsOf("den", { isNight: true, danger: 2 })) {
    assert.deepEqual([band!.kind.id, band!.count], ["wolf", 1]);
  }
  const heads = async (isNight) =>
    (await tenantsOf("glade", { biome: "marsh", isNight })).reduce(
      (sum, band) => sum + band!.count,
      0,
    );
  assert.ok(await heads(true) > 1.2 * await heads(false));
});

test("the dead keep barrows, and duellists wait at some bridges, but not in quiet country", async () => {
  const barrows = await tenantsOf("barrow", { danger: 2 });
  assert.ok(barrows.every((band) => band!.kind.defence.armour.holy! < 0));
  const kept = (await tenantsOf("bridge", { danger: 2 })).filter((band) => band !== null);
  assert.ok(kept.length > 10 && kept.length < 35);
  assert.ok(kept.every(({ kind, count }) => kind.family === "duellist" && count === 1));
  assert.ok((await tenantsOf("bridge")).every((band) => band === null));
});

Deno.test("danger rises away from a settlement, faster in the hills, less by a road, and at night", () => {
  const mapOf = (biome, more = {}) =>
    dangerMapOf({
      side: 32,
      biome: new Uint8Array(32 * 32).fill(BIOMES.indexOf(biome)),
      settlements: [{ centre: [8, 8] }],
      roads: [],
      remains: [],
      ...more,
    });
  const eastward = (map, isNight = false) =>
    [40, 120, 200, 400].map((x) => dangerAt(map, [x, 8], isNight));
  const course = Array.from({ length: 128 }, (_, step) => [step * 4, 8]).flat();
  assert.deepEqual(eastward(mapOf("meadow")), [1, 2, 3, 4]);
  assert.deepEqual(eastward(mapOf("meadow"), true), [1, 3, 4, 4]);
  assert.deepEqual(eastward(mapOf("highland")), [1, 3, 4, 4]);
  assert.deepEqual(eastward(mapOf("meadow", { roads: [{ course }] })), [1, 1, 1, 2]);
  assert.equal(eastward(mapOf("meadow", { remains: [{ kind: "barrow", centre: [40, 8] }] }))[0], 2);
});
