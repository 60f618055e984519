import assert from "node:assert/strict";
import { fight, outfit } from "../../../sim/bot/mod.ts";
import type { WorldEvent } from "../../../sim/core/mod.ts";
import { openBossHall } from "../../support/boss_hall.ts";
import { testWithPermissions as test } from "../../support/permissions.ts";
import { LAGGED } from "../../support/range.ts";

test("a hurt, lagging bot heals and beats a boss, whose helpers leave nothing and go with it", async () => {
  const { sandbox, bot, call } = await openBossHall({ link: LAGGED });
  const { lore } = sandbox.game.world,
    deeds = <Kind extends WorldEvent["kind"]>(kind: Kind) =>
      sandbox.events.filter((each): each is Extract<WorldEvent, { kind: Kind }> =>
        each.kind === kind
      );
  sandbox.play(bot, outfit(bot, 4, lore));
  assert.equal(bot.view.kit.worn.armour, "lamellar");
  call("four_faced_idol");
  assert.ok(sandbox.runUntil(() => bot.hero.health < bot.rules.maxHealth / 2, 30_000));
  assert.equal(sandbox.play(bot, fight(bot)), true);
  assert.ok(deeds("hero_spent").length > 0);
  assert.ok(deeds("hero_struck").some(({ creature }) => creature === "votive_flame"));
  assert.deepEqual(deeds("hero_killed").map(({ creature }) => creature), ["four_faced_idol"]);
  sandbox.run(3500);
  assert.deepEqual(bot.sees("creature").filter(({ art }) => art === "idol" || art === "wisp"), []);
  assert.ok(
    bot.holds("idols_ember") > 0 || bot.sees("loot").some(({ icon }) => icon === "idols_ember"),
  );
});

test("a screen foresees the very harm that a greater boss does, by hand and by missile", async () => {
  const { sandbox, bot, call } = await openBossHall({ link: LAGGED });
  const foreseen = new Set<number>(), { corrections } = bot.view.net.stats;
  sandbox.play(bot, outfit(bot, 4, sandbox.game.world.lore));
  const before = bot.view.net.stats.corrections - corrections;
  call("viy");
  sandbox.runUntil(() => foreseen.add(bot.hero.health).size > 4, 20_000);
  sandbox.run(300);
  assert.equal(foreseen.size, 5);
  assert.equal(bot.view.net.stats.corrections - corrections, before);
});
