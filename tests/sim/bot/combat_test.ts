import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { TACTICS } from "../../../sim/action/creatures/families/mod.ts";
import { creaturesOf } from "../../../sim/action/vocabulary.ts";
import { foesOf, REACTION_TICKS, slowSightOf } from "../../../sim/bot/mod.ts";
import { runPlaytest, type TrialRecord } from "../../../sim/bot/playtests/mod.ts";
import { siegeOf } from "../../../sim/bot/playtests/sieges.ts";
import { Survey } from "../../../sim/bot/playtests/survey.ts";
import { centreOf, distance, Seed, TILE, tileOf } from "../../../sim/core/mod.ts";
import { replay } from "../../../sim/game/mod.ts";
import { shippedLore } from "../../support/lore.ts";
import { testWithPermissions } from "../../support/permissions.ts";
import { openSandbox, order } from "../../support/sandbox.ts";

testWithPermissions(
  "in a short combat playtest mashing beats the first foes, and only dodging beats an elite",
  async () => {
    const trials: TrialRecord[] = [], lore = await shippedLore();
    const onTrial = (trial: TrialRecord) => trials.push(trial);
    const figures = runPlaytest("combat", { seed: "test", lore, size: 512, length: 0.04, onTrial });
    const shown = JSON.stringify(figures);
    assert.ok(figures.starterFights >= 6 && figures.eliteFights >= 3, shown);
    assert.ok(figures.masherBeatsStarter > 0.8 && figures.masherBeatsElite < 0.5, shown);
    assert.ok(figures.dodgerBeatsElite > 0.6 && figures.dodgerBeatsEliteLagged > 0.6, shown);
    assert.ok(figures.spotsHitFrom >= 4 && figures.unansweredSpots === 0, shown);

    const mashing = trials.find(({ name }) => name === "masher-elites")!;
    assert.equal(replay(Buffer.concat(mashing.recording)).hash, mashing.hash);
  },
);

testWithPermissions("a foe that stands and takes arrows over a brook is counted", async () => {
  const sandbox = await openSandbox(), { land, lore } = sandbox.game.world;
  const vantage = new Survey(land.plan, new Seed("test").stream("survey")).vantages(1).flat()
    .find(({ kind }) => kind === "a brook")!;
  const ploy = { vantage, kind: creaturesOf(lore).get("warg")!, weapon: "shortbow" };
  const bot = sandbox.join("Anna").client;
  assert.match(siegeOf(sandbox, ploy, bot).ending, /attacked|fled/);
  TACTICS.pack.drive = () => {};
  try {
    assert.equal(siegeOf(sandbox, ploy, bot).ending, "unanswered");
  } finally {
    delete TACTICS.pack.drive;
  }
});

testWithPermissions(
  "the dodger knows of a foe only what its screen showed 250 ms ago",
  async () => {
    const sandbox = await openSandbox(), bot = sandbox.join("Anna").client;
    order(sandbox, bot, "teleport wood", "spawn black_knight");
    const glance = slowSightOf(bot), shown: string[] = [], known: string[] = [];
    for (let tick = 0; tick < 120; tick++) {
      shown.push(JSON.stringify(foesOf(bot)));
      known.push(JSON.stringify(glance()));
      sandbox.run(1000 / 60);
    }
    assert.equal(REACTION_TICKS * 1000 / 60, 250);
    assert.ok(new Set(shown).size > 30);
    assert.deepEqual(known.slice(REACTION_TICKS), shown.slice(0, -REACTION_TICKS));
  },
);

testWithPermissions("the console sets a creature on a tile, and clears it for good", async () => {
  const sandbox = await openSandbox(), bot = sandbox.join("Anna").client;
  order(sandbox, bot, "teleport village");
  const tile = [tileOf(bot.hero.x) + 1, tileOf(bot.hero.y)] as const;
  assert.match(order(sandbox, bot, "spawn wolf at 3")!, /"" is not a whole number/);
  order(sandbox, bot, `spawn rock_troll at ${tile.join(" ")}`);
  assert.ok(distance(foesOf(bot)[0], centreOf(tile)) < TILE / 2);
  order(sandbox, bot, "clear");
  sandbox.run(1000);
  assert.deepEqual(foesOf(bot), []);
});
