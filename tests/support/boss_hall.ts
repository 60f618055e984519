import { creaturesOf } from "../../sim/action/vocabulary.ts";
import {
  type Bot,
  brawl,
  command,
  fight,
  hold,
  outfit,
  type Plan,
  waitFor,
} from "../../sim/bot/mod.ts";
import { takePlace } from "../../sim/bot/playtests/staging.ts";
import { type Tile, tileOf } from "../../sim/core/mod.ts";
import type { Conditions } from "../../sim/engine/mod.ts";
import { cellOf, CHUNK, Ground, Prop } from "../../sim/land/mod.ts";
import { leaveTown, openSandbox, order } from "./sandbox.ts";

/** The least that a site gives a boss. */
const HALL = { width: 13, height: 10 };
const BOUT_MS = 300_000;

export const STYLES = {
  fight: (bot: Bot) => fight(bot),
  *mash(bot: Bot): Plan {
    while (true) {
      yield* brawl(bot);
      yield* hold({}, 1);
    }
  },
};

/** A walled hall on open ground, and a player in it. */
export async function openBossHall({ link = {} as Partial<Conditions>, seed = 1 } = {}) {
  const sandbox = await openSandbox({ seed }), bot = sandbox.join("Anna", link).client;
  const { land, lore } = sandbox.game.world;
  leaveTown(sandbox, bot);
  const left = tileOf(bot.hero.x) - 6, top = tileOf(bot.hero.y) - 5;
  const tile = (east: number, south: number): Tile => [left + east, top + south];
  const build = (terrain) => {
    for (let y = -1; y <= HALL.height; y++) {
      for (let x = -1; x <= HALL.width; x++) {
        const chunk = terrain.chunkAt(0, ...tile(x, y));
        const cell = cellOf((left + x) % CHUNK, (top + y) % CHUNK);
        const isWall = x < 0 || y < 0 || x === HALL.width || y === HALL.height;
        [chunk.ground[cell], chunk.prop[cell]] = [isWall ? Ground.rampart : Ground.road, Prop.none];
      }
    }
  };
  build(land.terrain);
  const enter = (who: Bot, at = tile(6, 8)) => {
    sandbox.play(who, takePlace(who, at));
    build(who.view.land.terrain);
  };
  enter(bot);
  return {
    sandbox,
    bot,
    tile,
    enter,
    call: (boss: string) => order(sandbox, bot, `spawn ${boss} at ${tile(6, 3).join(" ")}`),
    /** One fight to the death, in the gear of the boss's tier. */
    bout(boss: string, style: keyof typeof STYLES) {
      const { tier } = creaturesOf(lore).get(boss)!, { events } = sandbox;
      enter(bot);
      sandbox.play(bot, outfit(bot, tier, lore));
      events.length = 0;
      const startMs = sandbox.nowMs;
      const counted = (kind: string) => events.filter((event) => event.kind === kind).length;
      const isWon = () =>
        events.some((event) => event.kind === "hero_killed" && event.creature === boss);
      bot.follow((function* (): Plan {
        yield* command(bot, `spawn ${boss} at ${tile(6, 3).join(" ")}`);
        yield* waitFor(() => bot.sees("creature").length > 0);
        yield* STYLES[style](bot);
      })());
      while (!isWon() && !counted("hero_died") && sandbox.nowMs - startMs < BOUT_MS) {
        sandbox.run(200);
      }
      return {
        isWon: isWon(),
        seconds: (sandbox.nowMs - startMs) / 1000,
        wounds: counted("hero_hurt"),
        remedies: counted("hero_spent"),
      };
    },
  };
}
