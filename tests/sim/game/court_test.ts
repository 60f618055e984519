import assert from "node:assert/strict";
import { hold, talkTo } from "../../../sim/bot/mod.ts";
import { centreOf, isWithin, TILE } from "../../../sim/core/mod.ts";
import { tilesIn } from "../../../sim/land/area.ts";
import { type BuildingKind, furnish, Prop } from "../../../sim/land/mod.ts";
import { testWithPermissions as test } from "../../support/permissions.ts";
import { openSandbox, order } from "../../support/sandbox.ts";

async function enter(kind: BuildingKind) {
  const sandbox = await openSandbox(), bot = sandbox.join("Anna").client;
  const { land, folk } = sandbox.game.world, [capital] = land.plan.settlements;
  const building = capital.buildings.find((each) => each.kind === kind)!;
  order(sandbox, bot, "time 11", `teleport ${building.door.join(" ")}`);
  sandbox.play(bot, hold({ y: -1 }, 20));
  sandbox.run(400);
  const { patch } = furnish(building);
  const whoIsBy = (prop: Prop, [dx, dy]: number[]) => {
    const [x, y] = tilesIn(patch.area).find((tile) => patch.propAt(...tile) === prop)!;
    const spot = centreOf([x + dx, y + dy], building.id);
    return bot.sees("villager").find((body) => isWithin(body, spot, TILE / 2));
  };
  return { sandbox, bot, folk, capital, whoIsBy };
}

test("a ruler holds court at the throne, with a guard at hand", async () => {
  const { sandbox, bot, folk, capital, whoIsBy } = await enter("keep");
  sandbox.play(bot, hold({ y: -1 }, 120));
  const ruler = whoIsBy(Prop.throne, [0, 1])!, guard = whoIsBy(Prop.throne, [-2, 1])!;
  assert.equal(ruler.name, folk.people.get(folk.settlements.get(capital.id).lord!).givenName);
  const guards = [...folk.people.values()].filter(({ trade, died }) => trade === "guard" && !died);
  assert.ok(guards.some(({ givenName }) => givenName === guard.name));
  assert.ok(sandbox.play(bot, talkTo(bot, ruler.id)));
});

test("someone is behind an inn's counter, and before a minster's altar", async () => {
  assert.ok((await enter("inn")).whoIsBy(Prop.counter, [1, -1]));
  const { sandbox, bot, whoIsBy } = await enter("minster");
  sandbox.play(bot, hold({ y: -1 }, 120));
  assert.ok(whoIsBy(Prop.altar, [1, 1]));
});

test("a capital's stalls have keepers behind them", async () => {
  const sandbox = await openSandbox(), bot = sandbox.join("Anna").client;
  order(sandbox, bot, "time 11", "teleport capital");
  sandbox.run(2000);
  const keepers = bot.sees("villager").filter(({ space, x, y }) => {
    const stall = { space, x: Math.floor(x / TILE) - 1, y: Math.floor(y / TILE) + 1 };
    return bot.view.land.terrain.propAt(stall) === Prop.stall;
  });
  assert.ok(keepers.length >= 3, `${keepers.length} keepers`);
});

test("a player who wakes at home can tell their own bed, which the land does not mark", async () => {
  const sandbox = await openSandbox(), bot = sandbox.join("Anna").client;
  const { world } = sandbox.game, [hero] = world.folk.heroes.values();
  const home = world.homeOf(hero.id), [x, y] = furnish(home).spareBed;
  sandbox.run(1000);
  assert.equal(bot.view.land.terrain.propAt({ space: home.id, x, y }), Prop.ownBed);
  assert.equal(world.land.terrain.propAt({ space: home.id, x, y }), Prop.bed);
});
