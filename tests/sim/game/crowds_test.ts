import assert from "node:assert/strict";
import { squareAt, squareKey } from "../../../sim/action/terrain.ts";
import { hold, walkTo } from "../../../sim/bot/mod.ts";
import { centreOf, isWithin, OVERWORLD, Records, TILE, tileOf } from "../../../sim/core/mod.ts";
import { Tally } from "../../../sim/game/digest.ts";
import { CHUNK_TABLE } from "../../../sim/game/living_land.ts";
import { OPENINGS_PER_TICK } from "../../../sim/game/sights.ts";
import { BIOMES, cellOf, CHUNK } from "../../../sim/land/mod.ts";
import { testWithPermissions as test } from "../../support/permissions.ts";
import { openSandbox, order } from "../../support/sandbox.ts";

test("nobody in a capital shares a tile, or appears or vanishes in view but by a door", async () => {
  const sandbox = await openSandbox(), bot = sandbox.join("Anna").client;
  order(sandbox, bot, "teleport capital");
  sandbox.run(1000);
  const capital = sandbox.game.world.land.settlementAround(bot.hero)!;
  assert.equal(capital.rank, "capital");
  const isOnScreen = ({ x, y }) =>
    Math.abs(x - bot.hero.x) < 17 * TILE && Math.abs(y - bot.hero.y) < 11 * TILE;
  const isAtDoor = (body) =>
    capital.buildings.some(({ door }) => isWithin(body, centreOf(door), 1.5 * TILE));
  let before = bot.sees("villager");
  const met = new Set<number>();
  for (const goal of [capital.wood, capital.buildings.at(-1)!.door, capital.centre]) {
    bot.follow(walkTo(bot, centreOf(goal), TILE));
    sandbox.runUntil(() => {
      const now = bot.sees("villager");
      for (const [these, those] of [[now, before], [before, now]]) {
        assert.ok(
          these.filter((body) => isOnScreen(body) && !isAtDoor(body)).every(({ id }) =>
            those.some((body) => body.id === id)
          ),
        );
      }
      const standing = now.filter(({ act }) => act !== "walk" && act !== "run").map(squareAt).map(
        squareKey,
      );
      assert.equal(new Set(standing).size, standing.length);
      for (const { id } of before = now) met.add(id);
      return !bot.isBusy;
    }, 20_000);
  }
  assert.ok(met.size > 20);
});

test("by night the largest household is all at home, each in a bed of their own", async () => {
  const sandbox = await openSandbox(), bot = sandbox.join("Anna").client;
  const { folk, land } = sandbox.game.world;
  const [{ home, members }] = [...folk.households.values()].filter(({ home }) => home !== null)
    .sort((a, b) => b.members.length - a.members.length);
  order(sandbox, bot, "time 3", `teleport ${land.building(home!).door.join(" ")}`);
  sandbox.play(bot, hold({ y: -1 }, 20));
  sandbox.run(400);
  const abed = bot.sees("villager").filter(({ perch }) => perch === "bed");
  assert.equal(bot.hero.space, home);
  // One may have the night watch.
  assert.ok(abed.length >= members.length - 1, `${abed.length} of ${members.length}`);
  assert.equal(new Set(abed.map(squareAt).map(squareKey)).size, abed.length);
});

test("players who arrive together in far places get their land a few chunks a tick", async () => {
  const sandbox = await openSandbox(), chunks = sandbox.game.world.records.table(CHUNK_TABLE);
  const bots = ["Anna", "Gleb"].map((name) => sandbox.join(name).client);
  sandbox.run(500);
  const nations = sandbox.game.nations(), madeByTick = new Map<number, number>();
  chunks.watch(() => {
    const { time } = sandbox.game.world;
    madeByTick.set(time, 1 + (madeByTick.get(time) ?? 0));
  });
  bots.forEach(({ view }, at) =>
    view.ask({ kind: "command", text: `teleport ${nations[at].id} capital` })
  );
  sandbox.run(1000);
  const counts = [...madeByTick.values()];
  // The console itself looks for open ground under each of them.
  assert.ok(counts.length > 5 && Math.max(...counts) <= OPENINGS_PER_TICK + bots.length);
  for (const { view: { land }, hero, isReady } of bots) {
    assert.ok(isReady && land.terrain.chunkAt(OVERWORLD, tileOf(hero.x) + 30, tileOf(hero.y) + 25));
  }
});

test("the console goes to a settlement by name, and to each biome that there is", async () => {
  const sandbox = await openSandbox(), bot = sandbox.join("Anna").client;
  const { folk, land } = sandbox.game.world, last = land.plan.settlements.at(-1)!;
  order(sandbox, bot, `teleport ${folk.settlements.get(last.id).name}`);
  assert.equal(land.settlementAround(bot.hero), last);
  const reached = BIOMES.filter((biome) => {
    order(sandbox, bot, `teleport ${biome}`);
    const { space, x, y } = squareAt(bot.hero), chunk = land.terrain.chunkAt(space, x, y)!;
    return BIOMES[chunk.biome[cellOf(x % CHUNK, y % CHUNK)]] === biome;
  });
  assert.ok(reached.length >= 6, `${reached}`);
});

Deno.test("a tally that follows changes agrees with one that is taken afresh", () => {
  const records = new Records(), tally = new Tally(records, ["left out"]), readings = new Set();
  const table = records.table<number, { n: number }>("things");
  const changes = [
    () => table.put(1, { n: 1 }),
    () => table.put(2, { n: 1 }),
    () => table.edit(1).n++,
    () => table.delete(2),
    () => records.table("later").put(1, { n: 2 }),
  ];
  for (const change of changes) {
    change();
    records.table("left out").put(readings.size, 1);
    assert.equal(tally.read(), new Tally(new Records(records.all()), ["left out"]).read());
    readings.add(tally.read());
  }
  assert.equal(readings.size, changes.length);
});
