import assert from "node:assert/strict";
import type { Bot, Sandbox } from "../../sim/bot/mod.ts";
import { Quester } from "../../sim/bot/questing/mod.ts";
import { found } from "../../sim/bot/society/conquering.ts";
import { attend, press, read } from "../../sim/bot/society/reading.ts";
import { tileOf } from "../../sim/core/mod.ts";
import { factionOf } from "../../sim/society/factions/service.ts";
import { order } from "./sandbox.ts";

export const heroOf = ({ game }: Sandbox, name: string) =>
  game.world.folk.heroes.values().find((hero) => hero.name === name)!;

/** Opens a page, presses one of its buttons, and gives what the player was last told. */
export function pressOn(sandbox: Sandbox, bot: Bot, [book, page, key], filled = {}) {
  sandbox.play(bot, read(bot, { book, page: `${page}` }));
  assert.ok(
    sandbox.play(bot, press(bot, key, filled)),
    `${key}: ${JSON.stringify(bot.view.scroll)}`,
  );
  return bot.tidings.at(-1);
}

/** Puts a bot before a banner or shrine of a settlement, with its page open. */
export function standAt(sandbox: Sandbox, bot: Bot, settlement, isWanted) {
  order(
    sandbox,
    bot,
    `teleport ${sandbox.game.world.land.settlement(settlement).centre.join(" ")}`,
  );
  assert.ok(sandbox.runUntil(() => bot.view.standards.some(isWanted), 3000));
  const { spot } = bot.view.standards.find(isWanted)!;
  order(sandbox, bot, `teleport ${tileOf(spot.x)} ${tileOf(spot.y) + 2}`);
  assert.ok(sandbox.play(bot, attend(new Quester(bot), isWanted)));
}

export const isBanner = ({ is }) => is === "banner";

export function foundFaction(sandbox: Sandbox, name: string, called = "the Bees") {
  const bot = sandbox.join(name).client;
  order(sandbox, bot, "renown 6", "give 95 coin");
  assert.ok(sandbox.play(bot, found(new Quester(bot), called)));
  const hero = heroOf(sandbox, name).id;
  return { bot, hero, faction: factionOf(sandbox.game.world.records, hero)! };
}
