import assert from "node:assert/strict";
import { type Bot, hold, type SandboxOptions } from "../../sim/bot/mod.ts";
import { centreOf, TILE, tileOf } from "../../sim/core/mod.ts";
import { cellOf, CHUNK, Ground, Prop } from "../../sim/land/mod.ts";
import { leaveTown, openSandbox, order } from "./sandbox.ts";
import { ask } from "./things.ts";

export const LAGGED = { roundTripMs: 150, jitterMs: 30 };
const CLEARED_TILES = 14;

const TILES: Record<string, [Ground, Prop]> = {
  ".": [Ground.grass, Prop.none],
  "=": [Ground.road, Prop.none],
  "~": [Ground.water, Prop.none],
  "o": [Ground.pit, Prop.none],
  "^": [Ground.cliff, Prop.none],
  "#": [Ground.rampart, Prop.none],
  "T": [Ground.grass, Prop.oak],
  "b": [Ground.grass, Prop.bush],
  "p": [Ground.grass, Prop.pot],
  "v": [Ground.grass, Prop.oreRock],
};

/**
 * A lagging player on level ground in their own village, where nothing wild comes. `lanes` gives the
 * ground from west to east, the same in every row, with `@` where the player stands, facing east.
 */
export async function openRange(
  lanes: string,
  { gives = [], ...options }: { gives?: string[] } & Partial<SandboxOptions> = {},
) {
  const sandbox = await openSandbox(options), bot = sandbox.join("Anna", LAGGED).client;
  const { land, records } = sandbox.game.world;
  leaveTown(sandbox, bot);
  const { x, y } = land.outdoorsOf(bot.hero), left = tileOf(x), top = tileOf(y);
  const arrive = (who: Bot, east = 0) => {
    order(sandbox, who, `teleport ${left + east} ${top}`);
    sandbox.runUntil(() => who.isReady, 5000);
  };
  const lay = (terrain) => {
    for (let dy = -CLEARED_TILES; dy <= CLEARED_TILES; dy++) {
      for (let dx = -CLEARED_TILES; dx <= CLEARED_TILES; dx++) {
        const chunk = terrain.chunkAt(0, left + dx, top + dy);
        const cell = cellOf((left + dx) % CHUNK, (top + dy) % CHUNK);
        [chunk.ground[cell], chunk.prop[cell]] = TILES[lanes[lanes.indexOf("@") + dx]] ??
          TILES["."];
      }
    }
  };
  lay(land.terrain);
  arrive(bot);
  lay(bot.view.land.terrain);
  order(sandbox, bot, ...gives.map((what) => `give ${what}`));
  sandbox.play(bot, hold({ x: 1 }, 1));
  sandbox.run(300);
  bot.tidings.length = 0;
  const { corrections } = bot.view.net.stats;
  return {
    sandbox,
    bot,
    /** In tiles east of where the player began. */
    eastOf: (spot: { x: number }) => spot.x / TILE - left - 0.5,
    propAt: (east: number) => land.terrain.propAt({ space: 0, x: left + east, y: top }),
    corrected: () => bot.view.net.stats.corrections - corrections,
    deeds: (kind: string) => sandbox.events.filter((event) => event.kind === kind),
    foe: () => bot.sees("creature").find(({ id }) => id === summoned(bot))!,
    take(good: string) {
      ask(sandbox, bot, { kind: "hold", good });
      assert.ok(sandbox.runUntil(() => bot.rules.held === good, 1000));
    },
    /** Taps keys, and then waits. */
    tap(keys, ms = 1200) {
      sandbox.play(bot, hold(keys, 2));
      sandbox.run(ms);
    },
    summon(creature: string, east: number, south = 0) {
      const spot = centreOf([left + east, top + south]);
      records.table("summonses").put(records.nextId("summonses"), { creature, spot, quest: null });
      assert.ok(sandbox.runUntil(() => summoned(bot), 2000));
    },
    join(name: string, east: number) {
      const other = sandbox.join(name, LAGGED).client;
      arrive(other, east);
      lay(other.view.land.terrain);
      return other;
    },
  };
}

function summoned(bot: Bot) {
  const { x, y } = bot.hero;
  return bot.sees("creature").find((body) => Math.hypot(body.x - x, body.y - y) < 12 * TILE)?.id;
}
