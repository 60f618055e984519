import { openSpotNear } from "../../sim/action/paths.ts";
import { type Bot, face, type Sandbox, walkTo } from "../../sim/bot/mod.ts";
import { AHEAD, centreOf, FACINGS, type Tile, tileOf } from "../../sim/core/mod.ts";
import { PACK_PLACES, placesUsedBy } from "../../sim/folk/kit.ts";
import { catalogueOf } from "../../sim/game/catalogue.ts";
import type { Pile } from "../../sim/game/loot.ts";
import type { Request } from "../../sim/game/messages.ts";
import { order } from "./sandbox.ts";

/** The server's own record of a hero. */
export function recordOf(sandbox: Sandbox, name: string) {
  const { heroes } = sandbox.game.world.folk;
  return heroes.edit(heroes.values().find((hero) => hero.name === name)!.id);
}

export function pilesOf(sandbox: Sandbox, name: string) {
  const piles = sandbox.game.world.records.table<number, Pile[]>("loot");
  return piles.find(recordOf(sandbox, name).id) ?? [];
}

/** Asks, waits for the answer, and gives the reason if it was refused. */
export function ask(sandbox: Sandbox, bot: Bot, request: Request) {
  const before = bot.tidings.length;
  bot.view.ask(request);
  sandbox.run(400);
  return bot.tidings[before];
}

/** Stuffs a pack with stones, but for so many places. */
export function fillPack(sandbox: Sandbox, name: string, free = 0) {
  const hero = recordOf(sandbox, name);
  hero.stock.stone = (hero.stock.stone ?? 0) + 99 * (PACK_PLACES - free - placesUsedBy(hero));
}

export function catalogueIn(sandbox: Sandbox) {
  return catalogueOf(sandbox.game.world.lore);
}

/** The tiles around a point of the open air, the nearest first. */
export function* tilesAround([x, y]: Tile, reach: number) {
  for (let ring = 0; ring <= reach; ring++) {
    for (let dy = -ring; dy <= ring; dy++) {
      for (let dx = -ring; dx <= ring; dx += Math.abs(dy) === ring ? 1 : 2 * ring) {
        yield { space: 0, x: x + dx, y: y + dy };
      }
    }
  }
}

/** Puts a bot on open ground, facing the nearest tile of a kind. */
export function standAt(
  sandbox: Sandbox,
  bot: Bot,
  isWanted: (square: { space: number; x: number; y: number }) => boolean,
) {
  const { terrain } = sandbox.game.world.land;
  for (const square of tilesAround([tileOf(bot.hero.x), tileOf(bot.hero.y)], 200)) {
    if (!isWanted(square)) continue;
    for (const facing of FACINGS) {
      const x = square.x - AHEAD[facing].x, y = square.y - AHEAD[facing].y;
      if (terrain.isSolid(0, x, y)) continue;
      order(sandbox, bot, `teleport ${x} ${y}`);
      sandbox.runUntil(() => bot.isReady, 5000);
      sandbox.play(bot, face(bot, facing));
      sandbox.run(200);
      return square;
    }
  }
  throw new Error("There is no such tile near.");
}

/** Walks a few tiles off, and back. */
export function stepAwayAndBack(sandbox: Sandbox, bot: Bot, to = { ...bot.hero }) {
  const { terrain } = sandbox.game.world.land;
  const away = openSpotNear(centreOf([tileOf(to.x), tileOf(to.y) + 3], to.space), terrain)!;
  sandbox.play(bot, walkTo(bot, away));
  sandbox.play(bot, walkTo(bot, to));
  sandbox.run(500);
}
