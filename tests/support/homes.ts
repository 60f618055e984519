import assert from "node:assert/strict";
import type { Bot, Sandbox } from "../../sim/bot/mod.ts";
import { OVERWORLD, type Tile } from "../../sim/core/mod.ts";
import { boundsOf } from "../../sim/game/homestead/plot.ts";
import type { Request } from "../../sim/game/messages.ts";
import { everyTile } from "../../sim/land/area.ts";
import { order } from "./sandbox.ts";

/** Asks, waits for the answer, and gives the reason if it was refused. */
export function askHome(sandbox: Sandbox, bot: Bot, to: string, rest = {}) {
  const before = bot.tidings.length;
  bot.view.ask({ kind: "home", to, ...rest } as Request);
  sandbox.run(150);
  return bot.tidings[before];
}

export function carry(sandbox: Sandbox, bot: Bot, [x, y]: Tile) {
  order(sandbox, bot, `teleport ${x} ${y}`);
  assert.ok(sandbox.runUntil(() => bot.isReady, 5000));
}

export function survey(sandbox: Sandbox, bot: Bot) {
  askHome(sandbox, bot, "survey");
  return bot.view.land.homes.holding.survey!;
}

/** Goes where each survey points until the land is free, and claims it. */
export function claimPlot(sandbox: Sandbox, bot: Bot): Tile {
  for (let tries = 0; tries < 6; tries++) {
    const { centre, hindrance, free } = survey(sandbox, bot);
    if (!hindrance) {
      assert.equal(askHome(sandbox, bot, "claim", { x: centre[0], y: centre[1] }), undefined);
      return centre;
    }
    carry(sandbox, bot, free!.centre);
    if (!free!.isSure) sandbox.run(2000);
  }
  throw new Error("The surveys led to no free plot.");
}

/** Claims a plot, and stands in the middle of seven by five clear tiles of it. Gives a tile by its steps from there. */
export function settle(sandbox: Sandbox, bot: Bot) {
  const { x: left, y: top, width, height } = boundsOf(claimPlot(sandbox, bot));
  const isClear = (x, y) => !bot.view.land.terrain.isSolid(OVERWORLD, x, y);
  for (let y = top; y <= top + height - 5; y++) {
    for (let x = left; x <= left + width - 7; x++) {
      if (!everyTile({ x, y, width: 7, height: 5 }, isClear)) continue;
      carry(sandbox, bot, [x + 3, y + 2]);
      order(sandbox, bot, "give 60 timber", "give 20 stone", "give 9 flax", "give 3 grain");
      return (east: number, south: number) => ({ x: x + 3 + east, y: y + 2 + south });
    }
  }
  throw new Error("The plot has no clearing.");
}

export function build(sandbox: Sandbox, bot: Bot, design: string, at: { x: number; y: number }) {
  return askHome(sandbox, bot, "build", { design, ...at });
}
