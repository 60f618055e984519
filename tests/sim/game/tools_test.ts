import assert from "node:assert/strict";
import { ailmentsOf } from "../../../sim/action/fighter.ts";
import { PLUNGE_DAMAGE } from "../../../sim/action/tools/transit.ts";
import { hold, waitFor } from "../../../sim/bot/mod.ts";
import { distance, TILE } from "../../../sim/core/mod.ts";
import { Prop } from "../../../sim/land/mod.ts";
import { checkTrial } from "../../support/lore.ts";
import { testWithPermissions } from "../../support/permissions.ts";
import { openRange } from "../../support/range.ts";
import { ask, pilesOf, recordOf } from "../../support/things.ts";

const Q = { item: true };
const FUSE_MS = 2800;

/** A player who has just stood by their own bomb. */
async function singed(...gives: string[]) {
  const range = await openRange("@", { gives: ["3 bomb", ...gives] });
  range.take("bomb");
  range.tap(Q, FUSE_MS);
  return range;
}

testWithPermissions(
  "a bomb hurts its thrower and no other player, and clears the land",
  async () => {
    const range = await openRange("bp@.vT", { gives: ["2 bomb"] });
    const { sandbox, bot, take, tap, propAt, deeds, corrected } = range;
    const boris = range.join("Boris", 1);
    take("bomb");
    tap(Q, 800);
    assert.deepEqual(boris.sees("missile").map(({ art }) => art), ["bomb"]);
    sandbox.run(2000);
    assert.ok(bot.hero.health < bot.rules.maxHealth);
    assert.equal(boris.hero.health, boris.rules.maxHealth);
    assert.deepEqual([propAt(-1), propAt(3)], [Prop.shards, Prop.oak]);
    assert.notEqual(propAt(2), Prop.oreRock);
    assert.deepEqual([deeds("hero_blasted").length, bot.holds("bomb"), corrected()], [1, 1, 0]);
  },
);

testWithPermissions("a thrown bomb hurts a foe, and water puts its fuse out", async () => {
  for (const [lanes, blasts] of [["@.~~.#", 1], ["@.~~~.#", 0]] as const) {
    const { sandbox, bot, take, summon, deeds } = await openRange(lanes, { gives: ["bomb"] });
    take("bomb");
    if (blasts > 0) summon("stump_mimic", 4);
    sandbox.play(bot, hold({ ...Q, x: 1 }, 12));
    sandbox.run(FUSE_MS);
    assert.deepEqual([deeds("hero_blasted").length, deeds("hero_struck").length], [blasts, blasts]);
    assert.equal(bot.holds("bomb"), 0);
  }
});

testWithPermissions("drumming on the item key spends each bomb once, as foreseen", async () => {
  const { sandbox, bot, take, deeds, corrected } = await openRange("@", { gives: ["2 bomb"] });
  take("bomb");
  for (let taps = 30; taps > 0; taps--) {
    sandbox.play(bot, hold({ ...Q, y: taps > 20 ? 1 : -1 }, 2));
  }
  sandbox.run(FUSE_MS);
  assert.deepEqual([deeds("hero_blasted").length, bot.holds("bomb"), corrected()], [2, 0, 0]);
});

testWithPermissions("food is kept at full health, and heals once when it is needed", async () => {
  const { bot, take, tap, corrected } = await openRange("@", { gives: ["bomb"] });
  tap(Q);
  assert.deepEqual(bot.tidings, ["You are not hurt, so you keep the loaf for later."]);
  take("bomb");
  tap(Q, FUSE_MS);
  const { health } = bot.hero;
  take("bread");
  tap(Q, 400);
  assert.equal(bot.hero.health, health);
  tap({}, 1000);
  assert.deepEqual([bot.hero.health - health, bot.holds("bread"), corrected()], [20, 1, 0]);
});

testWithPermissions("a wound breaks off a bite, and the food is kept", async () => {
  const { sandbox, bot, take, summon, foe, tap } = await openRange("@");
  summon("wolf", 3);
  take("bread");
  assert.ok(sandbox.runUntil(() => bot.hero.act === "hurt", 20_000));
  sandbox.run(500);
  assert.ok(sandbox.runUntil(() => foe().act === "windUp" && foe().actTick > 16, 20_000));
  const { health } = bot.hero;
  tap(Q, 100);
  assert.equal(bot.hero.act, "use");
  sandbox.run(1000);
  assert.ok(bot.hero.health < health);
  assert.equal(bot.holds("bread"), 2);
});

testWithPermissions("a draught from the pack wards, and leaves the held item in hand", async () => {
  const { sandbox, bot, tap, corrected } = await singed("golden_draught");
  const harm = bot.rules.maxHealth - bot.hero.health;
  bot.view.tools.use("golden_draught");
  sandbox.run(2000);
  assert.deepEqual([bot.hero.health, bot.rules.held], [bot.rules.maxHealth, "bomb"]);
  tap(Q, FUSE_MS);
  assert.equal(bot.rules.maxHealth - bot.hero.health, Math.ceil(harm / 2));
  sandbox.run(30_000);
  assert.deepEqual([bot.hero.ward, bot.holds("golden_draught"), corrected()], [0, 0, 0]);
});

testWithPermissions("an antidote cures, and a green draught gives back stamina", async () => {
  const range = await openRange("@.~~", { gives: ["2 antidote", "stamina_draught"] });
  const { sandbox, bot, take, tap, summon } = range;
  take("stamina_draught");
  for (let rolls = 4; rolls > 0; rolls--) tap({ roll: true, y: rolls % 2 ? 1 : -1 }, 430);
  tap(Q, 450);
  assert.equal(bot.hero.stamina, bot.rules.maxStamina);
  take("antidote");
  tap(Q);
  summon("hob_archer", 6);
  assert.ok(sandbox.runUntil(() => bot.hero.bleeding > 0 && bot.hero.act === "idle", 30_000));
  tap(Q, 450);
  assert.equal(bot.hero.bleeding, 0);
  sandbox.run(400);
  assert.equal(bot.holds("antidote"), 1);
});

testWithPermissions("others see a lantern, and its flame sets a close foe burning", async () => {
  const range = await openRange("@.#", { gives: ["lantern"] });
  const { sandbox, bot, take, tap, summon, foe, corrected } = range,
    boris = range.join("Boris", -9);
  const isSeenLit = () => boris.sees("hero")[0].isLit;
  take("lantern");
  tap(Q);
  assert.equal(isSeenLit(), true);
  tap(Q);
  assert.equal(isSeenLit(), false);
  summon("aurochs", 1);
  tap(Q, 500);
  assert.deepEqual(ailmentsOf(foe()), ["burning"]);
  assert.deepEqual([bot.holds("lantern"), corrected()], [1, 0]);
  ask(sandbox, bot, { kind: "drop", good: "lantern", count: 1 });
  assert.ok(sandbox.runUntil(() => !isSeenLit(), 2000));
});

async function grappler(lanes: string) {
  const range = await openRange(lanes, { gives: ["grappling_hook"] });
  range.take("grappling_hook");
  return range;
}

testWithPermissions("a hook hauls across gaps to a tree, and to nothing else", async (t) => {
  const ends = {
    "@~~~.T": 4,
    "@oo^..T": 5,
    "@~~~..b": 0,
    "@~~#.T": 0,
    "@~~~~~~~~.T": 0,
    "@~~~T": 0,
  };
  for (const [lanes, east] of Object.entries(ends)) {
    await t.step(lanes, async () => {
      const { bot, tap, eastOf, corrected } = await grappler(lanes);
      tap(Q, 1500);
      assert.deepEqual([Math.round(eastOf(bot.hero)) + 0, corrected()], [east, 0]);
    });
  }
});

testWithPermissions("a rope is stored, and leads back from an isle without the hook", async () => {
  const { sandbox, bot, tap, eastOf } = await grappler("@~~~.T");
  tap(Q, 1500);
  delete recordOf(sandbox, "Anna").stock.grappling_hook;
  sandbox.run(1000);
  const stored = sandbox.storedRecords().find(({ table }) => table === "ropes");
  assert.deepEqual(stored?.value, bot.view.tools.ropes);
  assert.equal(bot.view.inReach()?.label, "Climb back");
  ask(sandbox, bot, bot.view.inReach()!.request);
  assert.ok(Math.abs(eastOf(bot.hero)) < 0.5);
  assert.deepEqual(bot.view.tools.ropes, []);
});

testWithPermissions("a hook drags in a small foe and loot, and strips a shield", async () => {
  const small = await grappler("@");
  small.summon("hob_slinger", 6);
  small.tap(Q, 750);
  assert.ok(distance(small.foe(), small.bot.hero) < 2.5 * TILE);

  const bearer = await grappler("@~");
  bearer.summon("drowned_guard", 4);
  assert.ok(bearer.sandbox.runUntil(() => bearer.foe().posture === "guard", 5000));
  bearer.tap(Q, 750);
  assert.equal(bearer.foe().posture, "reeling");

  const { sandbox, bot, tap } = await grappler("@");
  ask(sandbox, bot, { kind: "drop", good: "bread", count: 2 });
  sandbox.play(bot, hold({ x: -1 }, 50));
  tap({ ...Q, x: 1 }, 1500);
  assert.equal(bot.holds("bread"), 2);
});

testWithPermissions(
  "a hero who is thrown into a hazard is hurt and put back, as foreseen",
  async () => {
    const onLand = (await singed()).bot.hero.health;
    for (const [lanes, transit] of [["~~~@", "water"], ["ooo@", "pit"]]) {
      const { sandbox, bot, take, tap, eastOf, corrected } = await openRange(lanes, {
        gives: ["bomb"],
      });
      sandbox.play(bot, hold({ x: -1 }, 30));
      tap({ x: -1, roll: true });
      tap({ x: 1 }, 100);
      assert.equal(bot.hero.health, bot.rules.maxHealth);
      take("bomb");
      tap(Q, 0);
      assert.ok(sandbox.play(bot, waitFor(() => bot.hero.transit === transit)));
      sandbox.run(1500);
      assert.deepEqual([bot.hero.health, corrected()], [onLand - PLUNGE_DAMAGE, 0]);
      assert.ok(Math.abs(eastOf(bot.hero)) < 0.5);
    }
  },
);

testWithPermissions("a creature thrown into water drowns, unless it swims or flies", async (t) => {
  for (const [creature, kills] of Object.entries({ wolf: 1, vodyanik: 0, raven: 0 })) {
    await t.step(creature, async () => {
      const range = await openRange("@.~~~", { gives: ["grappling_hook"] });
      const { sandbox, take, tap, summon, deeds, eastOf } = range;
      take("grappling_hook");
      summon(creature, 5);
      tap(Q, 2000);
      assert.deepEqual([deeds("hero_struck").length, deeds("hero_killed").length], [1, kills]);
      const piles = pilesOf(sandbox, "Anna");
      assert.equal(piles.length > 0, kills > 0);
      assert.ok(piles.every(({ spot }) => eastOf(spot) > 4.5));
    });
  }
});

testWithPermissions("the checker says what an item's use lacks", async () => {
  const faultOf = async (lines: string) => {
    const { faults } = await checkTrial(
      `item sloe\n  about: Sour.\n  icon berries\n${lines}\nend\n`,
    );
    return faults.map(({ text }) => text).join();
  };
  assert.match(await faultOf("  heals 5"), /Say what move `sloe` is used with/);
  assert.match(await faultOf("  used with eat"), /would do nothing/);
  assert.match(await faultOf("  used with bomb_toss\n  grapples"), /flies straight/);
  assert.match(await faultOf("  used with bow_shot\n  grapples"), /must be active for as long/);
});
