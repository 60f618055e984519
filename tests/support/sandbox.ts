import { type Bot, command, Sandbox, type SandboxOptions } from "../../sim/bot/mod.ts";
import { centreOf, type Change, distance, type Tile, tileOf } from "../../sim/core/mod.ts";
import { createWorld } from "../../sim/game/mod.ts";
import { around, tilesIn } from "../../sim/land/area.ts";
import { fromLarder } from "./larder.ts";
import { shippedLore } from "./lore.ts";

const worlds = new Map<string, Change[]>();

/** The records of a new world of the shipped content. Tests share them: change only a copy. */
export async function smallWorld(seed = "test") {
  const lore = await shippedLore();
  const make = () => createWorld({ seed, size: 512, lore });
  if (!worlds.has(seed)) worlds.set(seed, await fromLarder(`world ${seed}`, make));
  return worlds.get(seed)!;
}

/** A small world with the shipped content and the console, ready for bots. */
export async function openSandbox(
  { world = "test", ...options }: Partial<SandboxOptions> & { world?: string } = {},
) {
  const lore = await shippedLore();
  return new Sandbox(await smallWorld(world), { lore, console: true, ...options });
}

/** What a server that was killed now would open next. */
export function restarted(sandbox: Sandbox) {
  return new Sandbox(sandbox.storedRecords(), { lore: sandbox.game.world.lore, console: true });
}

/** Types lines into the console, and waits for what they did to reach the bot's screen. */
export function order(sandbox: Sandbox, bot: Bot, ...lines: string[]) {
  const answers = lines.map((line) => sandbox.play(bot, command(bot, line)));
  sandbox.run(400);
  return answers.at(-1);
}

/** Takes a bot to open ground beyond its village, where no neighbour joins in a fight. */
export function leaveTown(sandbox: Sandbox, bot: Bot) {
  const { land } = sandbox.game.world, { x, y } = land.outdoorsOf(bot.hero);
  const isOpen = (tile: Tile) =>
    !land.settlementAround(centreOf(tile)) && !land.terrain.isSolid(0, ...tile);
  const { tile: clearing } = [...tilesIn(around([tileOf(x), tileOf(y)], 60))]
    .map((tile) => ({ tile, away: distance(centreOf(tile), { x, y }) }))
    .sort((a, b) => a.away - b.away)
    .find(({ tile }) => tilesIn(around(tile, 4)).every(isOpen))!;
  order(sandbox, bot, `teleport ${clearing.join(" ")}`, "clear");
  sandbox.runUntil(() => bot.isReady, 5000);
}
