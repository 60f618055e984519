import assert from "node:assert/strict";
import { Playhouse, previewWeird, weirdLines } from "../../../content/language/rehearsal/mod.ts";
import { Records, Seed } from "../../../sim/core/mod.ts";
import { SITE_KINDS, type SitePlan } from "../../../sim/land/mod.ts";
import { weirdsOf } from "../../../sim/story/weird/kinds.ts";
import { hauntsIn, houseWeirds, sowWeirds, suits } from "../../../sim/story/weird/placing.ts";
import { shippedLore } from "../../support/lore.ts";
import { testWithPermissions as test } from "../../support/permissions.ts";
import { smallWorld } from "../../support/sandbox.ts";

async function sown(seed: string) {
  const sites = Array.from(
    { length: 60 },
    (_, at) => ({ id: at + 1, kind: SITE_KINDS[at % 3], rooms: 5 + at % 26 }) as SitePlan,
  );
  const records = new Records(), lore = await shippedLore();
  const estate = { records, lore, seed: new Seed(seed), plan: { sites } };
  sowWeirds(estate);
  return { estate, sites, haunts: hauntsIn(records), weirds: weirdsOf(lore) };
}

test("sixty sites house every weird, each where it suits, and the small ones a gentle one", async () => {
  for (const seed of ["a", "b", "c"]) {
    const { sites, haunts, weirds } = await sown(seed);
    assert.ok(weirds.size >= 16 && haunts.size < sites.length);
    assert.deepEqual(new Set(haunts.values()), new Set(weirds.keys()));
    for (const site of sites) {
      const weird = weirds.get(haunts.find(site.id) ?? "");
      assert.ok(site.rooms > 7 ? !weird || suits(weird, site) : weird?.isGentle);
    }
  }
});

test("a weird with no home is found one, and no other is left without", async () => {
  const { estate, sites, haunts, weirds } = await sown("a");
  for (const { id } of sites) {
    if ([undefined, "the_slate"].includes(haunts.find(id))) haunts.put(id, "the_lees");
  }
  houseWeirds(estate);
  assert.deepEqual(new Set(haunts.values()), new Set(weirds.keys()));
});

test("every weird changes a rule in its turn, and has a carried stage of its own", async () => {
  for (const { id, stages } of weirdsOf(await shippedLore()).values()) {
    const { turn, carried } = stages;
    assert.ok(turn.twistings.length > 0 && carried.twistings.length > 0, id);
    assert.notEqual(carried.block, turn.block, id);
  }
});

test("a preview gives each stage's rules, and the words of a real ancestor", async () => {
  const lore = await shippedLore(), stage = new Playhouse(lore, await smallWorld());
  const weird = weirdsOf(lore).get("the_family")!;
  const text = weirdLines(previewWeird(weird, { stage, lore, hero: stage.bear("Wren") })).join(
    "\n",
  );
  assert.match(text, /stage turn, for 55 seconds.*\n {2}> wake 2 ancestors as fond_dead/);
  assert.match(text, /: I am your \S*grand(mother|father), and I died /);
  assert.match(text, /^knack {2}They went to some trouble/m);
});
