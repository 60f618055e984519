import assert from "node:assert/strict";
import { experienceFor } from "../../../sim/action/things/growth.ts";
import { answer, command, takeLeave } from "../../../sim/bot/errands.ts";
import { hold } from "../../../sim/bot/footwork.ts";
import { accost, address, answerAll } from "../../../sim/bot/questing/conversing.ts";
import { Quester } from "../../../sim/bot/questing/quester.ts";
import { takeRoad } from "../../../sim/bot/society/reading.ts";
import { swing } from "../../../sim/bot/swordplay.ts";
import { centreOf, isWithin, TILE } from "../../../sim/core/mod.ts";
import { routesFrom } from "../../../sim/folk/economy/roads.ts";
import { bareKit } from "../../../sim/folk/kit.ts";
import { Audit } from "../../../sim/game/audit.ts";
import { suggestionFor } from "../../../sim/game/boards/suggestion.ts";
import { isInBox } from "../../../sim/game/lairs.ts";
import { apart, cheapestFirst } from "../../../sim/land/area.ts";
import { Prop } from "../../../sim/land/tiles.ts";
import { declarationsOf } from "../../../sim/lore/mod.ts";
import { encounterOf } from "../../../sim/story/encounters/mod.ts";
import { summonsesIn } from "../../../sim/story/foes.ts";
import { pointTheWay } from "../../../sim/story/guidance.ts";
import { testWithPermissions as test } from "../../support/permissions.ts";
import { leaveTown, openSandbox, order } from "../../support/sandbox.ts";
import { heroOf } from "../../support/society.ts";
import { standAt } from "../../support/things.ts";

const isWaystone = ({ is }) => is === "waystone";

function touchStone(sandbox, bot, town) {
  order(sandbox, bot, `teleport ${town.centre.join(" ")}`);
  const find = () =>
    bot.view.standards.find((each) => isWaystone(each) && each.key === `waystone ${town.id}`);
  assert.ok(sandbox.runUntil(() => find()?.isAwake, 3000));
  const isWanted = ({ key }: { kind: string; key?: unknown }) => key === find().key;
  assert.ok(sandbox.play(bot, address(new Quester(bot), { find: () => find().spot, isWanted })));
  assert.ok(sandbox.runUntil(() => bot.view.dialogue, 1000));
  return bot.view.dialogue;
}

test("a waystone sends a player to where they have been, and nowhere else", async () => {
  const sandbox = await openSandbox(),
    bot = sandbox.join("Anna").client,
    { land, plan, folk } = sandbox.game.world;
  const home = land.settlementAround(bot.hero)!,
    away = plan.settlements.find((town) => town !== home)!;
  assert.deepEqual(touchStone(sandbox, bot, home).choices, []);
  const { choices } = touchStone(sandbox, bot, away);
  assert.deepEqual(choices.map((text) => text.split(",")[0]), [
    folk.settlements.get(home.id).name,
    "Stay here.",
  ]);
  sandbox.play(bot, answer(bot, 0));
  assert.ok(sandbox.runUntil(() => bot.isReady && land.settlementAround(bot.hero) === home, 3000));
  assert.equal(bot.view.dialogue, null);
});

test("the pointer gives a road's own length, and offers a waystone only between places that are known", async () => {
  const sandbox = await openSandbox(), bot = sandbox.join("Anna").client;
  const { land, plan, folk, records } = sandbox.game.world, home = land.settlementAround(bot.hero)!;
  const [far] = cheapestFirst(plan.settlements, ({ centre }) => -apart(centre, home.centre));
  const { name } = folk.settlements.get(far.id);
  const guide = () => {
    pointTheWay(records, heroOf(sandbox, "Anna").id, { name, spot: centreOf(far.centre) });
    sandbox.run(1200);
    return bot.view.guide;
  };
  assert.equal(guide().shortcut, undefined);
  assert.ok(guide().way!.paces! > apart(far.centre, home.centre));
  touchStone(sandbox, bot, far);
  sandbox.play(bot, takeLeave(bot));
  order(sandbox, bot, `teleport ${home.centre.join(" ")}`);
  assert.equal(guide().shortcut?.to, name);
  assert.equal(touchStone(sandbox, bot, home).choices[0], `${name}, nearest to your aim`);
});

test("work that is done about a place keeps a quest from leading away, until the player leaves", async () => {
  const sandbox = await openSandbox(), bot = sandbox.join("Anna").client;
  const { account, id } = heroOf(sandbox, "Anna"), { plan, records, land } = sandbox.game.world;
  sandbox.apply({ kind: "try_quest", account, quest: "short_of_timber" });
  const isLed = () => (sandbox.run(1200), bot.view.guide.tracked !== null);
  assert.ok(isLed());
  pointTheWay(records, id, { name: "here", spot: land.outdoorsOf(bot.hero), lingers: "ahead" });
  assert.ok(!isLed() && !isLed());
  const away = plan.settlements.find((town) => town !== land.settlementAround(bot.hero))!;
  order(sandbox, bot, `teleport ${away.centre.join(" ")}`);
  assert.ok(isLed());
});

test("a boulder says once that it will not break", async () => {
  const sandbox = await openSandbox(), bot = sandbox.join("Anna").client;
  standAt(
    sandbox,
    bot,
    (square) => sandbox.game.world.land.terrain.propAt(square) === Prop.boulder,
  );
  for (let blows = 0; blows < 2; blows++) sandbox.play(bot, swing(bot));
  sandbox.run(400);
  assert.equal(bot.tidings.filter((text) => text.includes("boulder")).length, 1);
});

test("a traveller comes upon something on the road, which is in no journal and is over once they have gone by", async () => {
  const sandbox = await openSandbox(),
    bot = sandbox.join("Anna").client,
    { world, theatre } = sandbox.game;
  const [{ town, route }] = world.plan.settlements
    .flatMap((town) => routesFrom(world, town.id).map((route) => ({ town, route })))
    .sort((a, b) => b.route.tiles - a.route.tiles);
  order(sandbox, bot, `teleport ${town.centre.join(" ")}`);
  bot.follow(takeRoad(new Quester(bot), { plan: world.plan, from: town.id, route }));
  const hero = heroOf(sandbox, "Anna").id,
    met = () => sandbox.events.find(({ kind }) => kind === "encounter_begun");
  assert.ok(sandbox.runUntil(met, 60_000));
  assert.ok(
    !isInBox(bot.hero, met()!.where!, { x: 12 * TILE, y: 7 * TILE }),
    "it was laid in sight",
  );
  assert.ok(
    sandbox.runUntil(() => isWithin(bot.hero, met()!.where!, 6 * TILE), 20_000),
    "it was not on the way",
  );
  assert.deepEqual(bot.view.journal, []);
  bot.follow(hold({}, 1));
  order(sandbox, bot, "teleport home");
  assert.ok(sandbox.runUntil(() => !encounterOf(theatre.shelf, hero), 3000));
  assert.equal(summonsesIn(world.records).size, 0);
});

test("every encounter can be laid in the real game, and none makes or loses coin unaccounted", async () => {
  const sandbox = await openSandbox(),
    bot = sandbox.join("Anna").client,
    { world, theatre } = sandbox.game;
  const hero = heroOf(sandbox, "Anna").id;
  order(sandbox, bot, "give 50 coin");
  leaveTown(sandbox, bot);
  const talked: string[] = [], audit = new Audit(world);
  for (const { name } of declarationsOf(world.lore, "encounter")) {
    const said = sandbox.play(bot, command(bot, `meet ${name}`));
    // Quiet country has no part for those that ask for danger.
    if (/cannot be cast/.test(said!)) continue;
    const [tryst] = encounterOf(theatre.shelf, hero)?.trysts ?? [];
    if (!tryst || summonsesIn(world.records).size > 0) continue;
    const marked = () =>
      bot.sees("villager").find((body) =>
        bot.view.marks.get(body.id) === "offer" && isWithin(body, tryst.spot, TILE)
      );
    assert.ok(sandbox.runUntil(marked, 15_000), name);
    const quester = new Quester(bot);
    assert.ok(sandbox.play(bot, accost(quester, marked()!.id)), name);
    sandbox.play(bot, answerAll(quester, { isOffer: false }));
    sandbox.play(bot, takeLeave(bot));
    talked.push(name);
  }
  assert.ok(talked.length >= 8, `${talked}`);
  assert.deepEqual(sandbox.log.filter(({ level }) => level !== "info"), []);
  assert.equal(audit.check(), 0);
});

Deno.test("one with no aim is told of points, then work, then a site to their measure, then the next village", () => {
  const here = centreOf([0, 0]),
    town = (name, x) => ({ name, kind: "settlement", spot: centreOf([x, 0]), radiusTiles: 20 });
  const site = (tier, how) => ({
    name: `Tier ${tier}`,
    kind: "temple",
    spot: centreOf([50, 0]),
    tier,
    how,
  });
  const all = {
    here,
    kit: { ...bareKit(), experience: experienceFor(2) },
    board: { spot: here, hasWork: true },
    landmarks: [town("Here", 0), town("Far", 150), town("Near", 90)],
    sites: [site(3, "seen"), site(1, "cleared"), site(1, "heard")],
  };
  const texts = [{}, { kit: bareKit() }, { board: { spot: here, hasWork: false } }, {
    sites: all.sites.slice(0, 2),
  }]
    .map((change) => suggestionFor(Object.assign(all, change)).text);
  const read = { ...all, board: { spot: here, hasWork: true, isRead: true } };
  assert.equal(suggestionFor(read).text, "Talk to anyone who wears a !");
  const small = [site(1, "cleared"), { ...site(1, "heard"), isSmall: true }];
  assert.equal(suggestionFor({ ...all, sites: small }).title, "Look for work");
  assert.deepEqual(texts, [
    "Spend a point in your pack: [pack]",
    "Read the notice board.",
    "Tier 1.",
    "Try the notice board of Near.",
  ]);
});
