import { type Bot, hold, type Sandbox } from "../../sim/bot/mod.ts";
import { centreOf } from "../../sim/core/mod.ts";
import { floorOfSpace } from "../../sim/land/mod.ts";
import { hauntsIn } from "../../sim/story/weird/placing.ts";
import { order } from "./sandbox.ts";

/** Walks a bot in at the door of the smallest site, and on to the middle of its first room. */
export function enterSite(sandbox: Sandbox, bot: Bot) {
  const { plan, land } = sandbox.game.world;
  const [site] = plan.sites.toSorted((a, b) => a.rooms - b.rooms || a.id - b.id);
  order(sandbox, bot, `teleport ${site.entrance.join(" ")}`, "clear");
  sandbox.runUntil(() => bot.isReady, 5000);
  bot.follow(hold({ y: -1 }, 120));
  sandbox.runUntil(() => floorOfSpace(bot.hero.space), 3000);
  sandbox.play(bot, hold({}, 20));
  const layout = land.sites.layout(site.id), room = layout.rooms[layout.graph.entrance];
  return { site, layout, room, haven: centreOf(room.haven, bot.hero.space) };
}

export function homesOf(sandbox: Sandbox, weird: string) {
  return [...hauntsIn(sandbox.game.world.records).entries()].filter(([, id]) => id === weird)
    .map(([site]) => site);
}
