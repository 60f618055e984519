import assert from "node:assert/strict";
import { dangerMapIn } from "../../../client/paint/danger.ts";
import type { Tile } from "../../../sim/core/mod.ts";
import { breedOf } from "../../../sim/game/foresight.ts";
import { geographyOf } from "../../../sim/game/geography.ts";
import { DANGER, dangerAt } from "../../../sim/land/danger.ts";
import { CELL } from "../../../sim/land/map/coarse_map.ts";
import { hasDryGlade } from "../../../sim/land/wild/footpaths.ts";
import { testWithPermissions as test } from "../../support/permissions.ts";
import { openSandbox, order } from "../../support/sandbox.ts";

function dryTilesOf({ plan }): Tile[] {
  const { side, biome } = plan.map;
  return [...biome.keys()].filter((cell) => hasDryGlade(plan, cell))
    .map((cell) => [cell % side * CELL, Math.floor(cell / side) * CELL]);
}

test("a player's map shows the very danger that the server goes by", async () => {
  const { records, land } = (await openSandbox()).game.world;
  assert.deepEqual(dangerMapIn(geographyOf(records)), land.danger);
  assert.ok(new Set(land.danger.levels).size > 2);
});

test("there is something to meet on most screens of the wild, and no foe in a settlement", async () => {
  const sandbox = await openSandbox(), { client: bot } = sandbox.join("Ann");
  const { land } = sandbox.game.world;
  const wild = dryTilesOf(land).filter((tile) => dangerAt(land.danger, tile) > DANGER.quiet);
  const stops = wild.filter((_, index) => index % Math.floor(wild.length / 10) === 0);
  const kinds = new Set<string>();
  let lively = 0;
  for (const tile of stops) {
    order(sandbox, bot, `teleport ${tile.join(" ")}`);
    sandbox.run(600);
    const seen = bot.sees("creature");
    lively += Number(seen.length > 0);
    for (const body of seen) {
      kinds.add(breedOf(body, bot.rules)!.id);
      assert.equal(land.settlementAround(body), undefined);
    }
  }
  assert.ok(lively >= stops.length / 2 && kinds.size >= 5, `${lively} screens, ${[...kinds]}`);
});

test("a player is told once on coming into worse country", async () => {
  const sandbox = await openSandbox(), { client: bot } = sandbox.join("Ann");
  const { land } = sandbox.game.world;
  const [x, y] = dryTilesOf(land).find((tile) => dangerAt(land.danger, tile) === DANGER.wild)!;
  const warnings = () => bot.tidings.filter((text) => text.endsWith("country."));
  sandbox.run(1200);
  assert.deepEqual(warnings(), []);
  for (const place of [`${x + 8} ${y + 8}`, "home", `${x + 8} ${y + 8}`]) {
    order(sandbox, bot, `teleport ${place}`);
    sandbox.run(1000);
  }
  assert.deepEqual(warnings(), ["You are in wild country."]);
});

test("a foe gives up a hero who reaches a settlement", async () => {
  const sandbox = await openSandbox(), { client: bot } = sandbox.join("Ann");
  const { land } = sandbox.game.world;
  const { centre: [x, y], radiusTiles } = land.settlementAround(bot.hero)!;
  order(sandbox, bot, `teleport ${x + radiusTiles + 5} ${y}`, "spawn wasp");
  assert.ok(sandbox.runUntil(() => bot.sees("creature").some(({ act }) => act === "windUp"), 6000));
  order(sandbox, bot, `teleport ${x + radiusTiles - 3} ${y}`);
  assert.ok(land.settlementAround(bot.hero));
  sandbox.run(1500);
  const isThreatened = () => bot.sees("creature").some(({ act }) => act === "windUp");
  assert.ok(!sandbox.runUntil(isThreatened, 6000));
});
