import assert from "node:assert/strict";
import { hold, swing, waitFor } from "../../../sim/bot/mod.ts";
import { TICKS_PER_SECOND, TILE } from "../../../sim/core/mod.ts";
import { unpackGear } from "../../../sim/folk/gear.ts";
import { PACK_PLACES, placesUsedBy } from "../../../sim/folk/kit.ts";
import type { Foreground } from "../../../sim/game/foreground.ts";
import { Loot } from "../../../sim/game/loot.ts";
import { parseRequest } from "../../../sim/game/messages.ts";
import { testWithPermissions as test } from "../../support/permissions.ts";
import { openSandbox, order, restarted } from "../../support/sandbox.ts";
import { errand, villageWith } from "../../support/stories.ts";
import { ask, fillPack, pilesOf, recordOf, stepAwayAndBack } from "../../support/things.ts";

test("a newcomer wears a sword and a shield, and others see what they change into", async () => {
  const sandbox = await openSandbox(), anna = sandbox.join("Anna").client;
  const gleb = sandbox.join("Gleb").client, seen = () => unpackGear(gleb.sees("hero")[0].gear);
  sandbox.run(400);
  assert.deepEqual(seen(), {
    weapon: "short_sword",
    shield: "round_shield",
    armour: null,
    helm: null,
  });
  order(sandbox, anna, "give bardiche", "give plate");
  for (const good of ["bardiche", "plate"]) ask(sandbox, anna, { kind: "wear", good });
  ask(sandbox, anna, { kind: "take_off", slot: "shield" });
  assert.deepEqual(seen(), { weapon: "bardiche", shield: null, armour: "plate", helm: null });
  for (const { rules } of [anna, restarted(sandbox).join("Anna").client]) {
    assert.deepEqual([rules.weapon.id, rules.roll.id], ["axes", "heavy_roll"]);
  }
});

test("what cannot be done with a pack is refused with a reason", async () => {
  const sandbox = await openSandbox(), bot = sandbox.join("Anna").client;
  assert.match(ask(sandbox, bot, { kind: "wear", good: "plate" }), /not in your pack/);
  assert.match(ask(sandbox, bot, { kind: "wear", good: "__proto__" }), /not in your pack/);
  assert.match(ask(sandbox, bot, { kind: "wear", good: "bread" }), /not something to wear/);
  assert.match(ask(sandbox, bot, { kind: "hold", good: "sword" }), /no use on the item key/);
  assert.match(ask(sandbox, bot, { kind: "drop", good: "sword", count: 1 }), /1 sword to spare/);
  assert.match(ask(sandbox, bot, { kind: "raise", attribute: "faith" }), /no point/);
  assert.match(ask(sandbox, bot, { kind: "make", recipe: "making_gold" }), /no such recipe/);
  assert.match(ask(sandbox, bot, { kind: "make", recipe: "making_iron" }), /stand at a forge/);
  assert.match(ask(sandbox, bot, { kind: "cast" }), /nothing to fish with/);
  fillPack(sandbox, "Anna");
  assert.match(ask(sandbox, bot, { kind: "take_off", slot: "weapon" }), /no room/);
  for (const count of [0, -1, 0.5, 100]) {
    assert.throws(() => parseRequest({ kind: "drop", good: "bread", count }));
  }
});

test("what is put down, or finds no room, outlasts time, other loot and a restart", async () => {
  const sandbox = await openSandbox(), bot = sandbox.join("Anna").client;
  ask(sandbox, bot, { kind: "drop", good: "bread", count: 2 });
  sandbox.run(1500);
  assert.deepEqual([bot.holds("bread"), bot.sees("loot").length], [0, 1]);
  fillPack(sandbox, "Anna");
  order(sandbox, bot, "give mace");
  assert.match(bot.tidings.join(), /pack is full, so you put down 1 mace/);
  stepAwayAndBack(sandbox, bot);
  assert.match(bot.tidings.join(), /what does not fit will wait here/);
  assert.equal(placesUsedBy(recordOf(sandbox, "Anna")), PACK_PLACES);

  const spot = { ...bot.hero };
  sandbox.play(bot, hold({ y: 1 }, 30));
  const unseen = new Loot(sandbox.game.world, { heroes: new Map() } as Foreground);
  const amounts = [{ good: "knife", count: 200 }];
  unseen.drop(recordOf(sandbox, "Anna").id, { amounts, at: { ...spot, x: spot.x + 20 * TILE } });
  assert.ok(pilesOf(sandbox, "Anna").length < 100);
  recordOf(sandbox, "Anna").playedTicks += 3600 * TICKS_PER_SECOND;
  sandbox.run(1000);
  const later = restarted(sandbox), again = later.join("Anna").client;
  delete recordOf(later, "Anna").stock.stone;
  for (const pile of [...pilesOf(later, "Anna")]) {
    stepAwayAndBack(later, again, { ...spot, ...pile.spot });
  }
  assert.deepEqual([again.holds("bread"), again.holds("mace"), pilesOf(later, "Anna")], [2, 1, []]);
});

test("when the last of the food goes, other food is held, but never a bomb", async () => {
  const sandbox = await openSandbox(), bot = sandbox.join("Anna").client;
  order(sandbox, bot, "give bomb", "give apple");
  ask(sandbox, bot, { kind: "drop", good: "bread", count: 2 });
  assert.equal(bot.rules.held, "apple");
  ask(sandbox, bot, { kind: "drop", good: "apple", count: 1 });
  assert.equal(bot.rules.held, null);
  ask(sandbox, bot, { kind: "hold", good: "bomb" });
  assert.equal(bot.rules.held, "bomb");
});

test("gear that is changed in mid-swing, at 150 ms, is never mispredicted", async () => {
  const sandbox = await openSandbox();
  const bot = sandbox.join("Anna", { roundTripMs: 150, jitterMs: 20 }).client;
  const goods = ["bardiche", "knife", "plate", "spear", "robe", "flail"], used = new Set<string>();
  order(sandbox, bot, ...goods.map((good) => `give ${good}`));
  sandbox.run(2000);
  const { corrections } = bot.view.net.stats;
  for (const [index, good] of [...goods, ...goods].entries()) {
    bot.view.ask({ kind: "wear", good });
    sandbox.play(
      bot,
      (function* () {
        yield* hold({}, index);
        yield* swing(bot);
        used.add(bot.rules.weapon.id);
        yield* hold({ roll: true, x: index % 2 ? 1 : -1 }, 2);
        yield* waitFor(() => bot.hero.stamina === bot.rules.maxStamina);
      })(),
    );
  }
  assert.ok(used.size >= 4);
  assert.equal(bot.view.net.stats.corrections, corrections);
});

test("new gear counts only once it is stored, and the catalogue is not sent again", async () => {
  const sandbox = await openSandbox(), bot = sandbox.join("Anna").client, { catalogue } = bot.rules;
  sandbox.isStoring = false;
  ask(sandbox, bot, { kind: "take_off", slot: "weapon" });
  assert.deepEqual([bot.rules.weapon.id, bot.view.kit.worn.weapon], ["swords", "sword"]);
  sandbox.isStoring = true;
  sandbox.run(400);
  assert.deepEqual([bot.rules.weapon.id, bot.view.kit.worn.weapon], ["fists", null]);
  assert.equal(bot.rules.catalogue, catalogue);
});

test("gear that leaves the lore stays in the pack, and is itself again when it returns", async () => {
  const sandbox = await openSandbox(), bot = sandbox.join("Anna").client;
  const good = "flail:masterwork:flaming", { lore } = sandbox.game.world;
  recordOf(sandbox, "Anna").stock[good] = 1;
  ask(sandbox, bot, { kind: "wear", good });
  const blow = bot.rules.weapon.combo[0];
  const armedWithout = (...names: string[]) => {
    const declarations = lore.declarations.filter(({ name }) => !names.includes(name));
    sandbox.apply({ kind: "lore", lore: { declarations } });
    sandbox.run(1500);
    assert.equal(bot.holds(good), 1);
    return bot.rules.weapon;
  };
  assert.equal(armedWithout("flail").id, "fists");
  assert.equal(armedWithout("flaming", "masterwork").combo[0].added, null);
  assert.deepEqual([armedWithout().combo[0], blow.added?.type], [blow, "fire"]);
});

test("a story counts gear of any make, and takes the plainest first and the worn last", async () => {
  const village = await villageWith(errand(`  step first
    aim: Bring swords.
    when player talks to giver
      if player has 1 sword
        give 1 sword from player to giver
      otherwise
        succeed
      end
    end
  end`));
  const priest = village.worker("priest"), { heroes } = village.stage.folk;
  Object.assign(village.pack(), { sword: 1, "sword::flaming": 1, "sword:fine:": 1 });
  heroes.edit(village.hero).kit.worn.weapon = "sword";
  village.say(priest, [0]);
  const swordsOf = (stock: object) => Object.keys(stock).filter((good) => good.startsWith("sword"));
  for (let turn = 0; turn < 4; turn++) village.say(priest);
  assert.deepEqual(swordsOf(village.stockOf(priest)), ["sword:fine:", "sword::flaming", "sword"]);
  assert.deepEqual(swordsOf(village.pack()), []);
});
