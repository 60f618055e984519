import assert from "node:assert/strict";
import fc from "fast-check";
import { ripeAt, stageOf } from "../../../../sim/action/homestead/designs.ts";
import { harvest, hold, Sandbox } from "../../../../sim/bot/mod.ts";
import {
  addGoods,
  amountsIn,
  centreOf,
  distance,
  hourOf,
  type Stock,
  TICKS_PER_DAY,
  TICKS_PER_SEASON,
  TICKS_PER_YEAR,
  TILE,
  tileOf,
} from "../../../../sim/core/mod.ts";
import { Background } from "../../../../sim/game/background.ts";
import type { Chest } from "../../../../sim/game/homestead/chests.ts";
import { CHEST_PLACES } from "../../../../sim/game/homestead/messages.ts";
import type { Request } from "../../../../sim/game/messages.ts";
import { around, tilesIn } from "../../../../sim/land/area.ts";
import { furnish, Prop, PROP_RULES } from "../../../../sim/land/mod.ts";
import { agreeTo } from "../../../support/fellows.ts";
import { askHome, build, carry, claimPlot, settle, survey } from "../../../support/homes.ts";
import { testWithPermissions as test } from "../../../support/permissions.ts";
import { openSandbox, order, restarted } from "../../../support/sandbox.ts";
import { ask, fillPack, pilesOf, recordOf } from "../../../support/things.ts";

let settled: { sandbox: Sandbox; at: ReturnType<typeof settle> } | undefined;

/** Anna on her plot, with a chest to her north and a bed to her east, and Gleb to her west. */
async function atHome() {
  if (!settled) {
    const sandbox = await openSandbox();
    const [anna, gleb] = ["Anna", "Gleb"].map((name) => sandbox.join(name).client);
    const at = settle(sandbox, anna);
    assert.equal(build(sandbox, anna, "oak_chest", at(0, -1)), undefined);
    assert.equal(build(sandbox, anna, "box_bed", at(1, 0)), undefined);
    carry(sandbox, gleb, [at(-1, -1).x, at(-1, -1).y]);
    sandbox.run(600);
    settled = { sandbox, at };
  }
  const sandbox = restarted(settled.sandbox),
    seats = ["Anna", "Gleb"].map((name) => sandbox.join(name));
  return { sandbox, seats, anna: seats[0].client, gleb: seats[1].client, at: settled.at };
}

/** All that the two players have: in packs, on the ground, in chests and built. */
function wealthIn(sandbox: Sandbox) {
  const { records, land } = sandbox.game.world, total: Stock = {};
  const amounts = [
    ...records.table<number, Chest>("chests").values().flatMap(({ stock }) => amountsIn(stock)),
    ...["Anna", "Gleb"].flatMap((name) => [
      ...amountsIn(recordOf(sandbox, name).stock),
      ...pilesOf(sandbox, name).map(({ amount }) => amount),
      ...land.plots.of(recordOf(sandbox, name).id)?.pieces.flatMap(({ paid }) => paid) ?? [],
    ]),
  ];
  for (const amount of amounts) addGoods(total, amount);
  return total;
}

test("one of the party can add to a plot from their own pack, and take nothing from it", async () => {
  const { sandbox, anna, gleb, at } = await atHome();
  order(sandbox, gleb, "give 20 timber", "give 5 iron");
  assert.match(build(sandbox, gleb, "oak_chest", at(-2, -1)), /no plot/);
  agreeTo(sandbox, [anna, gleb], "/invite Gleb");
  const before = wealthIn(sandbox);
  assert.equal(build(sandbox, gleb, "oak_chest", at(-2, -1)), undefined);
  sandbox.run(600);
  assert.equal(gleb.view.land.homes.inHand?.pieces.length, 3);
  assert.match(askHome(sandbox, gleb, "take_down", at(-2, -1)), /Only Anna/);
  assert.match(askHome(sandbox, gleb, "give_up"), /Only Anna/);
  assert.deepEqual(wealthIn(sandbox), before);
});

test("a village will not do for a plot, nor a neighbour's land, and the survey leads to one that will", async () => {
  const { sandbox, gleb, at } = await atHome();
  assert.match(askHome(sandbox, gleb, "claim", at(-1, -1)), /too near Anna's plot/);
  assert.match(askHome(sandbox, gleb, "claim", at(40, 0)), /must stand on/);
  order(sandbox, gleb, "teleport home");
  assert.match(survey(sandbox, gleb).hindrance!, /This land belongs to/);
  const centre = claimPlot(sandbox, gleb);
  sandbox.run(1000);
  assert.deepEqual(gleb.view.landmarks.find(({ kind }) => kind === "home")!.spot, centreOf(centre));
  assert.match(
    askHome(sandbox, gleb, "claim", { x: centre[0], y: centre[1] }),
    /have a plot already/,
  );
});

test("a wall stops a neighbour just as their screen foresees, is its owner's alone, and outlasts a restart", async () => {
  const { sandbox, anna, gleb, at } = await atHome(), timber = anna.holds("timber");
  assert.match(build(sandbox, anna, "log_wall", at(-1, -1)), /Someone is standing there/);
  for (const south of [-2, -1, 0]) {
    assert.equal(build(sandbox, anna, "log_wall", at(-3, south)), undefined);
  }
  assert.equal(anna.holds("timber"), timber - 3);
  sandbox.play(gleb, hold({ x: -1 }, 60));
  sandbox.play(gleb, hold({ attack: true }, 4));
  sandbox.run(500);
  assert.deepEqual([tileOf(gleb.hero.x), gleb.view.net.stats.corrections], [at(-2, 0).x, 0]);
  for (const to of ["take_down", "reap"]) {
    assert.match(askHome(sandbox, gleb, to, at(-3, -1)), /no plot/);
  }
  assert.match(build(sandbox, gleb, "tilled_soil", at(2, 2)), /no plot/);
  assert.match(build(sandbox, anna, "log_wall", at(14, 0)), /outside your plot/);
  assert.match(build(sandbox, anna, "home_anvil", at(2, 2)), /short of 4 bars of iron/);
  sandbox.run(600);

  const later = restarted(sandbox), again = later.join("Anna").client, { x, y } = at(-3, -1);
  assert.ok(again.view.land.terrain.isSolid(0, x, y));
  assert.deepEqual(again.view.land.homes.own, anna.view.land.homes.own);
  assert.equal(askHome(later, again, "take_down", { x, y }), undefined);
  assert.deepEqual([again.holds("timber"), again.view.land.terrain.isSolid(0, x, y)], [
    timber - 2,
    false,
  ]);
});

test("a room cannot be closed without a door, what lies under a wall is moved out, and a hearth cooks", async () => {
  const { sandbox, anna, at } = await atHome();
  ask(sandbox, anna, { kind: "drop", good: "flax", count: 1 });
  carry(sandbox, anna, [at(-1, 1).x, at(-1, 1).y]);
  assert.equal(build(sandbox, anna, "stone_wall", at(-1, 0)), undefined);
  assert.match(build(sandbox, anna, "stone_wall", at(0, 1)), /Leave a door/);
  assert.equal(build(sandbox, anna, "plank_door", at(0, 1)), undefined);
  assert.equal(build(sandbox, anna, "stone_wall", at(0, 0)), undefined);
  const { terrain } = sandbox.game.world.land;
  assert.deepEqual(
    pilesOf(sandbox, "Anna").filter(({ spot }) =>
      terrain.isSolid(0, tileOf(spot.x), tileOf(spot.y))
    ),
    [],
  );
  assert.equal(build(sandbox, anna, "stone_hearth", at(-3, 1)), undefined);
  const bread = anna.holds("bread");
  assert.equal(ask(sandbox, anna, { kind: "make", recipe: "making_bread" }), undefined);
  assert.equal(anna.holds("bread"), bread + 1);
});

test("wheat needs soil, grows by the calendar, and is reaped once", async () => {
  const { sandbox, anna, at } = await atHome(), bed = at(0, 1), { homes } = anna.view.land;
  assert.match(build(sandbox, anna, "sown_wheat", bed), /Till the soil/);
  build(sandbox, anna, "tilled_soil", bed);
  assert.match(build(sandbox, anna, "sown_berries", bed), /will not grow in spring/);
  assert.equal(build(sandbox, anna, "sown_wheat", bed), undefined);
  const { world } = sandbox.game, sown = homes.own!.pieces.at(-1)!;
  world.pass(TICKS_PER_DAY);
  assert.equal(homes.stageOf(sown, world.time), 2);
  assert.match(askHome(sandbox, anna, "reap", bed), /not ripe/);
  world.pass(TICKS_PER_DAY);
  assert.equal(askHome(sandbox, anna, "reap", bed), undefined);
  assert.match(askHome(sandbox, anna, "reap", bed), /sown nothing/);
  assert.ok([4, 5].includes(anna.holds("grain")));
});

Deno.test("a crop that is sown late waits out the seasons that it does not grow in", () => {
  const growing = { ripeTicks: 2 * TICKS_PER_DAY, seasons: ["spring" as const], yields: [] };
  const sownAt = TICKS_PER_SEASON - TICKS_PER_DAY;
  assert.equal(stageOf(growing, { sownAt, time: 3 * TICKS_PER_SEASON }), 2);
  assert.equal(ripeAt(growing, sownAt), TICKS_PER_YEAR + TICKS_PER_DAY);
});

test("a chest opens for its owner and those named, and nobody else hears what is in it", async () => {
  const { sandbox, anna, gleb, at } = await atHome(),
    chest = at(0, -1),
    seen = gleb.view.land.homes;
  askHome(sandbox, anna, "open", chest);
  askHome(sandbox, anna, "put", { good: "stone", count: 15 });
  assert.match(askHome(sandbox, gleb, "open", chest), /locked/);
  assert.match(askHome(sandbox, gleb, "take", { good: "stone", count: 1 }), /no chest open/);
  assert.doesNotMatch(JSON.stringify([seen.holding.chest, ...seen.plots.values()]), /stone/);
  assert.match(askHome(sandbox, anna, "name", { name: "Nobody" }), /No player/);
  askHome(sandbox, anna, "name", { name: " gleb" });
  askHome(sandbox, gleb, "open", chest);
  askHome(sandbox, gleb, "take", { good: "stone", count: 5 });
  assert.deepEqual(anna.view.land.homes.holding.chest!.goods, [{ good: "stone", count: 10 }]);
  assert.match(askHome(sandbox, gleb, "unname", { name: "Gleb" }), /Only its owner/);
  askHome(sandbox, anna, "unname", { name: "Gleb" });
  assert.equal(seen.holding.chest, null);
  assert.match(askHome(sandbox, anna, "take_down", chest), /Empty the chest/);

  fillPack(sandbox, "Anna");
  askHome(sandbox, anna, "put", { good: "stone", count: 9999 });
  assert.deepEqual(anna.view.land.homes.holding.chest!.goods, [{
    good: "stone",
    count: 99 * CHEST_PLACES,
  }]);
  assert.match(askHome(sandbox, anna, "put", { good: "flax", count: 1 }), /chest is full/);
  fillPack(sandbox, "Anna");
  const before = wealthIn(sandbox);
  assert.match(askHome(sandbox, anna, "give_up"), /pack is full/);
  assert.deepEqual([
    wealthIn(sandbox),
    seen.plots.size,
    gleb.view.land.terrain.isSolid(0, chest.x, chest.y),
  ], [before, 0, false]);
});

test("goods are conserved whatever two players do at a chest, and wherever a link or the server is cut", async () => {
  const { at } = await atHome(), chest = at(0, -1);
  const goods = {
    good: fc.constantFrom("timber", "coin", "sword", "bread"),
    count: fc.integer({ min: 1, max: 40 }),
  };
  const errand = fc.oneof(
    { weight: 8, arbitrary: fc.record({ to: fc.constantFrom("put", "take"), ...goods }) },
    { weight: 2, arbitrary: fc.constant({ to: "open", ...chest }) },
    fc.record({ to: fc.constantFrom("name", "unname"), name: fc.constant("Gleb") }),
    fc.constantFrom({ to: "take_down", ...chest }, { to: "build", design: "oak_chest", ...chest }, {
      to: "give_up",
    }, null),
  );
  const steps = fc.array(fc.tuple(fc.nat(1), errand, fc.nat(60)), { minLength: 25, maxLength: 30 });
  await fc.assert(
    fc.asyncProperty(steps, async (steps) => {
      const { sandbox, seats, anna, gleb } = await atHome(), before = wealthIn(sandbox);
      askHome(sandbox, anna, "open", chest);
      askHome(sandbox, anna, "name", { name: "Gleb" });
      askHome(sandbox, gleb, "open", chest);
      for (const [who, errand, ms] of steps) {
        if (errand) seats[who].client.view.ask({ kind: "home", ...errand } as Request);
        else {
          seats[who].leave();
          seats[who] = sandbox.join(["Anna", "Gleb"][who]);
        }
        sandbox.run(ms);
        assert.deepEqual(wealthIn(sandbox), before);
      }
      assert.deepEqual(wealthIn(restarted(sandbox)), before);
    }),
    { seed: 7, numRuns: 3 },
  );
});

test("the morning comes when the last who is awake lies down, and takes nothing from anyone's own clock", async () => {
  const { sandbox, anna, gleb, at } = await atHome(),
    { world } = sandbox.game,
    { homes } = anna.view.land;
  assert.match(askHome(sandbox, anna, "sleep", at(1, 0)), /too early/);
  world.pass(TICKS_PER_DAY * 10 / 24);
  assert.match(askHome(sandbox, gleb, "sleep", at(1, 0)), /not yours/);
  askHome(sandbox, anna, "sleep", at(1, 0));
  sandbox.run(1500);
  assert.deepEqual(homes.holding.night, { asleep: 1, awake: 1, awaited: ["Gleb"] });
  assert.equal(gleb.view.land.homes.holding.sleepers.length, 1);
  assert.equal(Math.floor(hourOf(world.time)), 18);

  const inn = world.plan.settlements.flatMap(({ buildings }) => buildings).find(({ kind }) =>
    kind === "inn"
  )!;
  const [x, y] = furnish(inn).spareBed;
  Object.assign(recordOf(sandbox, "Gleb"), { spot: world.land.bedsideOf(inn), health: 7 });
  const played = recordOf(sandbox, "Anna").playedTicks;
  const later = new Sandbox(world.records.all(), { lore: world.lore, console: true });
  const [host, guest] = ["Anna", "Gleb"].map((name) => later.join(name).client);
  askHome(later, host, "sleep", at(1, 0));
  assert.equal(guest.view.inReach()!.label, "Sleep");
  assert.equal(askHome(later, guest, "sleep", { x, y }), undefined);
  assert.ok(later.runUntil(() => host.tidings.includes("Good morning. You wake rested."), 6000));
  later.run(300);
  const shown = host.view.land.homes.timeAt(host.view.net.getWorldState()!.time);
  assert.deepEqual([later.game.world.time, shown].map((time) => Math.floor(hourOf(time))), [6, 6]);
  assert.ok(recordOf(later, "Anna").playedTicks - played < 400);
  const { game: unslept } = new Sandbox(world.records.all(), { lore: world.lore });
  new Background(unslept.world).runTicks(later.game.world.time - unslept.world.time);
  const stocksOf = ({ folk }: typeof world) =>
    [...folk.households.values()].map(({ stock }) => stock);
  assert.deepEqual(stocksOf(later.game.world), stocksOf(unslept.world));
  assert.notDeepEqual(stocksOf(later.game.world), stocksOf(world));
  assert.deepEqual([guest.hero.health, guest.view.land.homes.holding.isAsleep], [
    guest.rules.maxHealth,
    false,
  ]);
});

test("a sleeper who walks off is awake, and one who falls wakes by the bed that they built", async () => {
  const { sandbox, seats, anna, at } = await atHome(), { world } = sandbox.game;
  seats[1].leave();
  world.pass(TICKS_PER_DAY / 2);
  askHome(sandbox, anna, "sleep", at(1, 0));
  sandbox.play(anna, hold({ y: 1 }, 20));
  sandbox.run(1500);
  assert.deepEqual([Math.floor(hourOf(world.time)), anna.view.land.homes.holding.night], [
    20,
    null,
  ]);
  Object.assign(recordOf(sandbox, "Anna"), {
    spot: centreOf(world.plan.settlements[0].centre),
    health: 0,
  });
  const woken = new Sandbox(world.records.all(), { lore: world.lore }).join("Anna").client;
  assert.ok(distance(woken.hero, centreOf([at(1, 0).x, at(1, 0).y])) < 2.5 * TILE);
});

test("a felled wood is back after a restart, but not on a plot, nor on one who comes back on a stump", async () => {
  const { sandbox, anna, gleb, at } = await atHome(), { plots, terrain } = sandbox.game.world.land;
  const mown = tilesIn(around([at(0, 0).x, at(0, 0).y], 2)).map(([x, y]) => ({ space: 0, x, y }))
    .find((square) => PROP_RULES[terrain.propAt(square)].cut)!;
  assert.equal(build(sandbox, anna, "board_floor", { x: mown.x, y: mown.y }), undefined);
  order(sandbox, gleb, "teleport wood");
  const [first, second] = [0, 1].map(() => {
    order(sandbox, gleb, "clear");
    return sandbox.play(gleb, harvest(gleb, "tree"))!;
  });
  assert.ok(!plots.tends(first));
  carry(sandbox, gleb, [second.x, second.y]);
  order(sandbox, anna, `teleport ${mown.x + 26} ${mown.y}`);
  sandbox.game.world.pass(3 * TICKS_PER_DAY);

  const later = new Sandbox(sandbox.game.world.records.all(), {
    lore: sandbox.game.world.lore,
    console: true,
  });
  const [woodsman, owner] = ["Gleb", "Anna"].map((name) => later.join(name).client);
  assert.equal(woodsman.view.land.terrain.propAt(second), Prop.stump);
  carry(later, woodsman, [second.x + 26, second.y]);
  later.run(5100);
  for (const stump of [first, second]) {
    assert.equal(PROP_RULES[woodsman.view.land.terrain.propAt(stump)].cut?.harvest, "tree");
  }
  assert.equal(owner.view.land.terrain.propAt(mown), Prop.none);
});
