import assert from "node:assert/strict";
import { type Bot, type Sandbox, takeLeave } from "../../../sim/bot/mod.ts";
import { leaksUnvisited } from "../../../sim/bot/playtests/leaks.ts";
import { TICKS_PER_HOUR } from "../../../sim/core/mod.ts";
import { openAnnals } from "../../../sim/folk/annals.ts";
import { anticOf, blightsIn, legaciesIn } from "../../../sim/folk/blights.ts";
import { residentsOf } from "../../../sim/folk/hearsay/mod.ts";
import { counterOf, pricesAt } from "../../../sim/game/market/counters.ts";
import { around, tilesIn } from "../../../sim/land/area.ts";
import { Prop } from "../../../sim/land/mod.ts";
import { leaksOf } from "../../../sim/story/leaks/declaration.ts";
import { afflict, befall, carriersIn, loose } from "../../../sim/story/leaks/outbreaks.ts";
import { checkTrial } from "../../support/lore.ts";
import { testWithPermissions as test } from "../../support/permissions.ts";
import { openSandbox, order, restarted } from "../../support/sandbox.ts";

const heroNamed = ({ game }: Sandbox, name: string) =>
  game.world.folk.heroes.values().find((hero) => hero.name === name)!;

function strewn({ view }: Bot, centre, prop) {
  return tilesIn(around(centre, 15))
    .filter(([x, y]) => view.land.terrain.propAt({ space: 0, x, y }) === prop).length;
}

async function inTheSquare() {
  const sandbox = await openSandbox(), anna = sandbox.join("Anna").client;
  const town = sandbox.game.world.land.settlementAround(anna.hero)!;
  order(sandbox, anna, `teleport ${town.centre.join(" ")}`);
  return { sandbox, anna, town };
}

test("a leak is carried to a village, changes it for all to see, and is cured", async (t) => {
  let { sandbox, anna, town } = await inTheSquare(), boris = sandbox.join("Boris").client;
  const shards = (bot: Bot) => strewn(bot, town.centre, Prop.shards), before = shards(anna);
  const captions = () => boris.sees("villager").map(({ caption }) => caption);

  await t.step("it comes by touch, and is signalled before it bites", () => {
    order(sandbox, anna, "leak the_list", "teleport smith");
    order(sandbox, boris, `teleport ${town.centre.join(" ")}`);
    sandbox.run(1000);
    assert.equal(anna.view.weird.spell?.stage, "hint");
    assert.deepEqual(boris.view.leaks.map(({ is, cure }) => [is, cure]), [["omen", null]]);
    assert.match(boris.chat.at(-1)!.text, /an egg rolls/);
    assert.notEqual(boris.view.weather, "storm");
    assert.ok(!captions().includes("holding on to the ground"));
  });

  await t.step("it changes tiles, weather and people, and outlasts a restart", () => {
    order(sandbox, anna, "skip 3 hours");
    sandbox.run(1000);
    sandbox = restarted(sandbox);
    [anna, boris] = ["Anna", "Boris"].map((name) => sandbox.join(name).client);
    sandbox.run(1500);
    assert.deepEqual([boris.view.weather, boris.view.leaks[0].is], ["storm", "blight"]);
    assert.ok(shards(boris) > before + 30 && captions().includes("holding on to the ground"));
    assert.equal(anna.view.leaks.at(-1)!.is, "carried");
  });

  await t.step("the quest about it heads the notice board", () => {
    order(sandbox, anna, `teleport ${town.board[0]} ${town.board[1] + 1}`);
    anna.view.ask({ kind: "quests", to: "read_board" });
    sandbox.run(300);
    assert.equal(anna.view.board!.notices[0].title, "What came home with Anna");
  });

  await t.step("it spares a newcomer its prices and its touch, and nobody else", () => {
    const { world } = sandbox.game, hero = heroNamed(sandbox, "Boris");
    const { site } = blightsIn(world.records).get(town.id);
    const ale = () =>
      residentsOf(world.folk, town.id).values()
        .flatMap(({ id }) => [counterOf(world, { hero: hero.id, person: id })]).filter(Boolean)
        .map((counter) => pricesAt(world, counter!, { to: "buy", good: "ale" })[0]).find(Boolean)!;
    const catches = () => afflict(world, { site, hero: hero.id, isOwn: false }), usual = ale();
    assert.ok(!catches());
    world.folk.heroes.edit(hero.id).playedTicks = 30 * TICKS_PER_HOUR;
    assert.deepEqual([ale(), catches()], [Math.ceil(usual * 1.6), true]);
  });

  await t.step("a look tells the remedy, which lifts it all and is written down", () => {
    const rite = () => {
      boris.view.ask(boris.view.inReach()!.request);
      sandbox.run(700);
      const [{ text }] = boris.view.dialogue!.lines;
      sandbox.play(boris, takeLeave(boris));
      sandbox.run(1100);
      return text;
    };
    assert.match(rite(), /wants wedging/);
    order(sandbox, boris, "give 3 stone");
    assert.equal(boris.view.inReach()!.label, "Cure the List");
    assert.match(rite(), /is level/);
    assert.deepEqual([boris.holds("stone"), boris.view.leaks, shards(boris)], [0, [], before]);
    const annals = [...openAnnals(sandbox.game.world.records).events.values()];
    assert.ok(annals.some(({ text }) => /^Boris .* the List, which had come out of/.test(text)));
  });
});

test("a second leak rides out on a player only after half an hour of play, and none on the fallen", async () => {
  const { sandbox } = await inTheSquare(), { records, events, folk, plan } = sandbox.game.world;
  const hero = heroNamed(sandbox, "Anna").id;
  const caught = [0, 29, 2, 31].map((minutes, at) => {
    const site = plan.sites[at].id;
    folk.heroes.edit(hero).playedTicks += minutes * 3600;
    records.table("leak_marks").put(hero, { site, leak: "the_list" });
    events.emit({ kind: "site_left", hero, site, how: at < 3 ? "walked" : "fell" });
    sandbox.run(100);
    const isCaught = carriersIn(records).find(hero)?.site === site;
    carriersIn(records).delete(hero);
    return isCaught;
  });
  assert.deepEqual(caught, [true, false, true, false]);
});

test("a leak that nobody cures leaves a scar or a custom, and never passes its ceilings", async () => {
  const { sandbox, anna, town } = await inTheSquare(), { world } = sandbox.game;
  const heather = () => strewn(anna, town.centre, Prop.heather), before = heather();
  const other = world.plan.settlements.find(({ id }) => id !== town.id)!.id;
  const site = world.plan.sites.at(-1)!.id, kind = leaksOf(world.lore).get("the_list")!;
  order(sandbox, anna, "leak the_old_days here", "skip 5 hours");
  sandbox.run(600);
  assert.ok(loose(world, { kind, site, hero: heroNamed(sandbox, "Anna").id }));
  assert.ok(!befall(world, site, other), "A small land has one at a time.");
  order(sandbox, anna, "skip 23 hours");
  sandbox.run(600);
  assert.deepEqual([heather() - before, anna.view.leaks], [36, []]);
  assert.ok(!befall(world, site, town.id), "A settlement is left alone for a while.");
  assert.ok(befall(world, site, other));
  order(sandbox, anna, "skip 28 hours", "time 19");
  const kept = residentsOf(world.folk, other).filter((person) =>
    anticOf(world, { person, settlement: other })
  );
  assert.deepEqual([legaciesIn(world.records).get(other)[0].is, kept.length > 0], ["custom", true]);
});

test("the weird playtest's control counts no leak, unless one is planted", async () => {
  const { sandbox, anna } = await inTheSquare(), trial = { seed: "test", length: 0.005 };
  assert.equal(leaksUnvisited(sandbox, trial), 0);
  order(sandbox, anna, "leak the_list here");
  assert.ok(leaksUnvisited(sandbox, trial) > 0);
});

test("a leak is refused a caption that would not fit, and two legacies", async () => {
  const source = await Deno.readTextFile(
    new URL("../../../content/lore/leaks/the_list.lore", import.meta.url),
  );
  const { faults } = await checkTrial(
    source.replace("leak the_list", "leak the_lean").replace(
      "holding on",
      "holding on, for dear life,",
    )
      .replace(/^end/m, "  leaves scar: Shards.\nend"),
  );
  assert.deepEqual(faults.map(({ text }) => text), [
    "A caption has at most 32 letters, and this has 40.",
    "A leak leaves a scar or a custom, and not both.",
  ]);
});
