import assert from "node:assert/strict";
import { thingOf } from "../../../../sim/action/things/things.ts";
import { countOf } from "../../../../sim/core/mod.ts";
import { settlementOf } from "../../../../sim/folk/people.ts";
import { Audit } from "../../../../sim/game/audit.ts";
import { talker } from "../../../support/asking.ts";
import { testWithPermissions as test } from "../../../support/permissions.ts";
import { openSandbox, order, restarted } from "../../../support/sandbox.ts";

function smithIn({ folk }, rank: string) {
  return folk.people.values().find((who) =>
    who.died === null && who.trade === "smith" && settlementOf(folk, who).rank === rank
  );
}

test("a smith improves what is worn for coin, and only a town's makes a masterwork", async () => {
  const sandbox = await openSandbox(), anna = sandbox.join("Anna").client, { world } = sandbox.game;
  const talk = talker(sandbox, anna), audit = new Audit(world);
  const smith = smithIn(world, "village");
  const purse = () => countOf(world.folk.households.get(smith.household).stock, "coin");
  const damage = () => anna.rules.weapon.combo[0].damage, plain = damage();

  talk.meet(smith);
  assert.ok(anna.holds("coin") < 24);
  talk.ask("Improve");
  assert.equal(talk.menu().topics[0].note, "+10% for 24 coin");
  talk.ask("Fine sword");
  assert.equal(anna.view.kit.worn.weapon, "sword");

  order(sandbox, anna, "give 200 coin");
  const [hers, his] = [anna.holds("coin"), purse()];
  talk.ask("Fine sword", "Masterwork sword");
  sandbox.run(300);
  assert.equal(anna.tidings.at(-1), "You pay 24 coin, and have a fine sword: +10% damage.");
  assert.deepEqual(
    [anna.view.kit.worn.weapon, anna.holds("sword"), hers - anna.holds("coin"), purse() - his],
    ["sword:fine:", 0, 24, 24],
  );
  assert.equal(talk.menu().topics[0].note, "only in a town");

  talk.meet(smithIn(world, "capital"));
  talk.ask("Improve", "Masterwork sword");
  talk.leave();
  sandbox.run(300);
  assert.equal(damage(), 1.25 * plain);
  assert.equal(audit.check(), 0);
  assert.equal(restarted(sandbox).join("Anna").client.view.kit.worn.weapon, "sword:masterwork:");
});

test("a smith buys any arms, and for no more than two fifths of their worth", async () => {
  const sandbox = await openSandbox(), anna = sandbox.join("Anna").client;
  const talk = talker(sandbox, anna), goods = ["glaive", "kite_shield", "mail", "great_helm"];
  order(sandbox, anna, ...[...goods, "hare_foot"].map((good) => `give 1 ${good}`));
  talk.meet(smithIn(sandbox.game.world, "village"));
  talk.ask("Trade");
  sandbox.run(300);
  const bidFor = (good: string) => anna.view.shop!.wants.find((it) => it.good === good)?.totals[0];
  for (const good of goods) {
    const bid = bidFor(good)!;
    assert.ok(bid > 0 && bid <= 0.4 * thingOf(anna.rules.catalogue, good).worthCoin, good);
  }
  assert.equal(bidFor("hare_foot"), undefined);
});
