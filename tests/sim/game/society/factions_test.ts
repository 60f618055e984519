import assert from "node:assert/strict";
import { poach } from "../../../../sim/bot/playtests/factions.ts";
import { Quester } from "../../../../sim/bot/questing/mod.ts";
import { besiege, recruit } from "../../../../sim/bot/society/conquering.ts";
import { actOn, read } from "../../../../sim/bot/society/reading.ts";
import { copyOf, TICKS_PER_DAY, tileOf } from "../../../../sim/core/mod.ts";
import { findRoutes } from "../../../../sim/folk/economy/roads.ts";
import { Audit } from "../../../../sim/game/audit.ts";
import { Background } from "../../../../sim/game/background.ts";
import type { StandardView } from "../../../../sim/game/standards/messages.ts";
import { boundsOf } from "../../../../sim/game/standards/walls.ts";
import { spotOnMarch } from "../../../../sim/game/war/marching.ts";
import { contains, grown } from "../../../../sim/land/area.ts";
import { World } from "../../../../sim/game/world.ts";

import { ABSENCE_TICKS, keepCompany } from "../../../../sim/society/factions/companies.ts";
import { factionsIn, liegemenOf } from "../../../../sim/society/factions/faction.ts";
import { handOver, holdingAt } from "../../../../sim/society/factions/holdings.ts";
import { recruitsIn } from "../../../../sim/society/factions/recruits.ts";
import { relationsIn } from "../../../../sim/society/factions/relations.ts";
import { editService, serviceOf } from "../../../../sim/society/factions/service.ts";
import { coinOf, type Treasury } from "../../../../sim/society/factions/treasury.ts";
import { accuse, bountyOf } from "../../../../sim/society/law/crimes.ts";
import { campaignsIn } from "../../../../sim/society/war/campaign.ts";
import { advance, launch, NOTICE_TICKS } from "../../../../sim/society/war/sieges.ts";
import { declareWar } from "../../../../sim/society/war/treaties.ts";
import { shippedLore } from "../../../support/lore.ts";
import { testWithPermissions as test } from "../../../support/permissions.ts";
import { openSandbox, order, restarted, smallWorld } from "../../../support/sandbox.ts";
import { foundFaction, heroOf, isBanner, pressOn, standAt } from "../../../support/society.ts";

const smallest = ({ game }) =>
  game.world.plan.settlements.toSorted((a, b) => a.buildings.length - b.buildings.length)[0];

async function twoOfACompany() {
  const sandbox = await openSandbox(), { bot: anna, faction } = foundFaction(sandbox, "Anna");
  const boris = sandbox.join("Boris").client;
  pressOn(sandbox, anna, ["factions", "people", "invite"], { name: "boris" });
  pressOn(sandbox, boris, ["factions", "", "accept"]);
  return { sandbox, anna, boris, faction, world: sandbox.game.world };
}

test("a new world's factions are of living people, and each relation has its cause", async () => {
  const { records, folk, plan } = new World((await smallWorld()).map(copyOf), await shippedLore());
  const factions = [...factionsIn(records).values()];
  assert.deepEqual(
    new Set(factions.map(({ nature }) => nature)),
    new Set(["crown", "house", "guild", "order", "band"]),
  );
  for (const { id, leader, name } of factions) {
    assert.ok(liegemenOf(records, id).includes(leader!) && coinOf(records, id) > 0, name);
    assert.ok(liegemenOf(records, id).every((it) => folk.people.get(it).died === null), name);
  }
  assert.ok(plan.settlements.every(({ id }) => holdingAt(records, id)));
  assert.ok(relationsIn(records).values().every(({ causes }) => causes.every(({ text }) => text)));
});

test("a duty for the stores fills them, earns a place, and the place survives a restart", async () => {
  const sandbox = await openSandbox(), anna = sandbox.join("Anna").client, { world } = sandbox.game;
  const { id } = world.land.settlementAround(anna.hero)!,
    { holder } = holdingAt(world.records, id)!;
  const service = (it = sandbox) => serviceOf(it.game.world.records, heroOf(it, "Anna").id);
  standAt(sandbox, anna, id, isBanner);
  for (let duties = 0; duties < 2; duties++) {
    assert.match(actOn(anna, "join")!.hindrance!, /standing/);
    pressOn(sandbox, anna, ["factions", holder, "take fill_the_stores"]);
    const { amount: { good, count }, coin } = service().duty! as never, purse = anna.holds("coin");
    const stored = () =>
        world.records.table<number, Treasury>("treasuries").get(holder).stock[good] ?? 0,
      before = stored();
    order(sandbox, anna, `give ${count} ${good}`);
    pressOn(sandbox, anna, ["factions", holder, "hand_in"]);
    sandbox.run(200);
    assert.deepEqual([stored() - before, anna.holds("coin") - purse], [count, coin]);
  }
  pressOn(sandbox, anna, ["factions", holder, "join"]);
  assert.equal(service(restarted(sandbox)).faction, holder);
});

test("two who draw a whole treasury in one tick get it once, and one with no right gets none", async () => {
  const { sandbox, anna, boris, faction, world } = await twoOfACompany();
  const draw = {
    kind: "scroll",
    book: "factions",
    page: "treasury",
    act: "withdraw",
    coin: 100,
  } as const;
  const held = () => anna.holds("coin") + boris.holds("coin"), before = held();
  boris.view.ask(draw);
  sandbox.run(300);
  assert.equal(coinOf(world.records, faction.id), 100);
  pressOn(sandbox, anna, ["factions", "people", "promote"]);
  for (const bot of [anna, boris, anna, boris]) bot.view.ask(draw);
  sandbox.run(500);
  assert.deepEqual([held() - before, coinOf(world.records, faction.id)], [100, 0]);
});

test("a faction's channel reaches its members alone, and an absent captain is succeeded", async () => {
  const { sandbox, anna, boris, faction, world } = await twoOfACompany();
  const clara = sandbox.join("Clara").client;
  anna.view.ask({ kind: "chat", text: "/f at dawn" });
  sandbox.run(300);
  assert.deepEqual([boris, clara].map(({ chat }) => chat.some(({ text }) => text === "at dawn")), [
    true,
    false,
  ]);
  const captainAfter = (ticks: number) => {
    editService(world.records, heroOf(sandbox, "Anna").id).seenAt = world.time - ticks;
    keepCompany(world, faction);
    return world.folk.heroes.get(faction.charter!.captain).name;
  };
  assert.deepEqual([ABSENCE_TICKS - 1, ABSENCE_TICKS].map(captainAfter), ["Anna", "Boris"]);
});

test("recruits help to take a hamlet, which stays taken; unpaid, they go home", async () => {
  const sandbox = await openSandbox(), { bot, faction } = foundFaction(sandbox, "Anna");
  const quester = new Quester(bot), { id } = smallest(sandbox), { records } = sandbox.game.world;
  sandbox.play(bot, recruit(quester, 4));
  standAt(sandbox, bot, id, isBanner);
  sandbox.play(bot, besiege(quester));
  sandbox.run(1500);
  assert.equal(holdingAt(restarted(sandbox).game.world.records, id)!.holder, faction.id);
  assert.deepEqual(
    (bot.view.standards.find(isBanner) as Extract<StandardView, { is: "banner" }>).banner,
    faction.banner,
  );
  standAt(sandbox, bot, id, isBanner);
  pressOn(sandbox, bot, ["factions", faction.id, "tax none"]);
  pressOn(sandbox, bot, ["factions", "treasury", "withdraw"], {
    coin: coinOf(records, faction.id),
  });
  assert.ok(recruitsIn(records).size >= 3);
  for (let days = 0; days < 2; days++) keepCompany(sandbox.game.world, faction);
  assert.equal(recruitsIn(records).size, 0);
});

test("a player's holding is assaulted only two days after one of them has been told", async () => {
  const sandbox = await openSandbox(), { faction } = foundFaction(sandbox, "Anna");
  const away = restarted(sandbox), { world } = away.game, { id } = smallest(away);
  const lord = holdingAt(world.records, id)!.holder, [route] = findRoutes(world.plan, id);
  const muster = (time = world.time) =>
    Object.create(world, {
      lore: { value: world.lore },
      plan: { value: world.plan },
      time: { value: time },
      isCast: { value: () => false },
    });
  handOver(world, holdingAt(world.records, id)!, faction.id);
  declareWar(world, [lord, faction.id]);
  const march = {
    from: route.to,
    route: { ...route, roads: route.roads.toReversed() },
    soldiers: 5,
  };
  const siege = launch(muster(), { faction: lord, target: holdingAt(world.records, id)!, march });
  const phaseAt = (time: number) => {
    for (let steps = 2; steps > 0; steps--) advance(muster(time), siege.id);
    return campaignsIn(world.records).get(siege.id).phase;
  };
  assert.equal(phaseAt(world.time + 20 * TICKS_PER_DAY), "camp");
  const camp = spotOnMarch(
    Object.create(muster(siege.arrives), { land: { value: world.land } }),
    siege,
    0,
  );
  const walled = grown(boundsOf(world, holdingAt(world.records, id)!), 4);
  assert.ok(!contains(walled, tileOf(camp.x), tileOf(camp.y)), "It camps outside any wall.");
  const anna = away.join("Anna").client;
  away.run(1200);
  assert.match(anna.tidings.join(), /is threatened!/);
  assert.ok(anna.view.allegiance.plaques.some(({ tone }) => tone === "alarm"));
  assert.equal(phaseAt(world.time + NOTICE_TICKS.heard - 200), "camp");
  assert.equal(phaseAt(world.time + NOTICE_TICKS.heard), "assault");
});

test("poaching costs standing where it is seen, and none where it is not", async () => {
  assert.equal(poach(await openSandbox(), { isSeen: false }), 0);
  assert.ok(poach(await openSandbox(), { isSeen: true }) > 0);
});

test("guards come for a wanted player, and leave off once the fine is paid", async () => {
  const sandbox = await openSandbox(), anna = sandbox.join("Anna").client, { world } = sandbox.game;
  const { id: settlement } = world.land.settlementAround(anna.hero)!,
    hero = heroOf(sandbox, "Anna").id;
  const { nation } = world.folk.settlements.get(settlement);
  const guards = () => anna.sees("creature").filter(({ side }) => side > 0).length;
  order(sandbox, anna, "give 70 coin");
  standAt(sandbox, anna, settlement, isBanner);
  accuse(world, hero, {
    crime: "arson",
    coin: 70,
    nation,
    settlement,
    victim: null,
    witnesses: [],
    toldAt: 0,
  });
  order(sandbox, anna, `teleport ${world.land.settlement(settlement).buildings[0].yard.join(" ")}`);
  assert.ok(sandbox.runUntil(() => anna.view.guide.waymark?.includes("pay the fine"), 3000));
  standAt(sandbox, anna, settlement, isBanner);
  assert.ok(sandbox.runUntil(() => guards() > 0, 20_000));
  pressOn(sandbox, anna, ["factions", "", "fine"]);
  assert.ok(sandbox.runUntil(() => guards() === 0, 3000));
  assert.deepEqual([bountyOf(world.records, { hero, nation }), anna.holds("coin")], [0, 5]);
});

test("a war begins, is fought and ends with no player, and every coin is accounted for", async () => {
  const world = new World((await smallWorld()).map(copyOf), await shippedLore());
  const background = new Background(world), audit = new Audit(world), kinds: string[] = [];
  world.events.listen(({ kind }) => /^(war|siege|peace)_/.test(kind) && kinds.push(kind));
  for (let days = 0; days < 150 && !kinds.includes("peace_made"); days++) {
    background.runTicks(TICKS_PER_DAY);
  }

  assert.deepEqual([...new Set(kinds)], ["war_declared", "siege_ended", "peace_made"]);
  assert.equal(audit.check(), 0);
});

test("no page or act that a client can name does any harm", async () => {
  const sandbox = await openSandbox(), { bot } = foundFaction(sandbox, "Anna");
  for (const book of ["factions", "faith"] as const) {
    for (const page of ["__proto__", "constructor", "-1", "9".repeat(100), "1", "treasury"]) {
      sandbox.play(bot, read(bot, { book, page, act: page }));
      assert.equal(bot.tidings.at(-1), "That can no longer be done.");
      sandbox.run(250);
    }
  }
});
