/** A newcomer for each faith earns its first boon, and is then tried against one who has no god. */
import { centreOf, distance, TICKS_PER_SECOND, type Tile } from "../../core/mod.ts";
import { findRoutes } from "../../folk/economy/roads.ts";
import type { World } from "../../game/world.ts";
import { cheapestFirst } from "../../land/area.ts";
import type { SettlementPlan } from "../../land/mod.ts";
import { type Faith, faithsIn, settlementsWithShrineOf } from "../../society/faiths/faith.ts";
import { type Pursuit, PURSUITS } from "../../society/faiths/nouns.ts";
import { partsOf } from "../../society/faiths/parts.ts";
import type { Plan } from "../bot.ts";
import { command } from "../errands.ts";
import { Quester } from "../questing/mod.ts";
import type { Sandbox } from "../sandbox.ts";
import { convert, type Creed, earnBoon } from "../society/devoting.ts";
import { MINUTE, takeRoad } from "../society/reading.ts";
import type { Playtest, Trials } from "./playtest.ts";
import { TRIALS } from "./pursuits.ts";

const TRIAL_TICKS = 2 * MINUTE;
/** Far beyond any sound run. */
const DEVOTION_TICKS = 30 * MINUTE;
const LIMIT_MS = 2 * 60 * 60_000;
/** The faithless figure is the mean of so many. */
const DOUBTERS = 3;
const FIELD_TILES = 9;
const NO_CREED: Creed = { page: "", tenets: [], taboos: [] };

type Scores = Record<Pursuit, number>;
interface Venue {
  town: SettlementPlan;
  field: Tile;
}

export function creedOf({ lore }: World, faith: Readonly<Faith>): Creed {
  const { tenets, taboos } = partsOf(lore, faith);
  return {
    page: `${faith.id}`,
    symbol: faith.symbol,
    tenets: tenets.map((it) => it.conduct),
    taboos: taboos.map((it) => it.conduct),
  };
}

/** With no console. It is told the road to the nearest shrine, and walks it. */
export function* devote(quester: Quester, world: World, faith: Readonly<Faith>): Plan<number> {
  const { plan, land, records } = world, began = quester.now, creed = creedOf(world, faith);
  const here = land.outdoorsOf(quester.bot.hero),
    shrines = settlementsWithShrineOf(records, faith.id);
  const [home] = cheapestFirst(plan.settlements, ({ centre }) => distance(here, centreOf(centre)));
  if (!home) throw new Error("The land has no settlement.");
  const [route] = shrines.includes(home.id) ? [] : cheapestFirst(
    findRoutes(plan, home.id, { mostTiles: Infinity }).filter(({ to }) => shrines.includes(to)),
    ({ tiles }) => tiles,
  );
  if (route) yield* takeRoad(quester, { plan, from: home.id, route });
  const town = land.settlement(route?.to ?? home.id), wilds = centreOf(town.den);
  const isGranted = (yield* convert(quester, creed, centreOf(town.centre))) &&
    (yield* earnBoon(quester, creed, { wilds, mostTicks: DEVOTION_TICKS }));
  return (isGranted ? quester.now - began : DEVOTION_TICKS) / MINUTE;
}

/** The first settlement, and the most open ground about its wilds. */
export function venueIn({ plan, land }: World): Venue {
  const [town] = plan.settlements.filter(({ rank }) => rank === "village");
  if (!town) throw new Error("The land has no village.");
  const offsets = (reach: number, step: number): Tile[] =>
    Array.from({ length: 2 * reach + 1 }, (_, at) => (at - reach) * step)
      .flatMap((x, _, all) => all.map((y): Tile => [x, y]));
  const clutter = ([x, y]: Tile): number =>
    offsets(FIELD_TILES, 1).filter(([dx, dy]) => land.terrain.isSolid(0, x + dx, y + dy)).length;
  // No wolf follows one whom it has knocked over a settlement's bounds.
  const isWild = ([x, y]: Tile): boolean =>
    offsets(1, FIELD_TILES).every(([dx, dy]) => !land.settlementAround(centreOf([x + dx, y + dy])));
  const tiles = offsets(5, 5).map(([x, y]): Tile => [town.den[0] + x, town.den[1] + y])
    .filter((tile) => isWild(tile) && !land.terrain.isSolid(0, ...tile));
  return { town, field: cheapestFirst(tiles, clutter)[0] ?? town.den };
}

function tryPursuits(
  sandbox: Sandbox,
  quester: Quester,
  given: Venue & { creed: Creed; ticks: number; first?: Pursuit },
): Scores {
  const { bot } = quester, { world } = sandbox.game;
  // A stray blow in one trial can break a taboo, and the boon is then withheld in those that follow.
  const scores = cheapestFirst(PURSUITS, (it) => Number(it !== given.first)).map((pursuit) => {
    sandbox.play(bot, command(bot, "time 9"));
    sandbox.play(bot, command(bot, "weather clear 12"));
    return [
      pursuit,
      sandbox.play(bot, TRIALS[pursuit].play({ ...given, world, quester }), LIMIT_MS),
    ];
  });
  return Object.fromEntries(scores) as Scores;
}

function playFaiths({ run, open, length, note }: Trials): Record<string, number> {
  const world = open(), { records, lore, folk } = world, venue = venueIn(world);
  const ticks = Math.max(20 * TICKS_PER_SECOND, TRIAL_TICKS * length),
    all = [...faithsIn(records).values()];
  const listed = (scores: Scores): string =>
    PURSUITS.map((it) => `${it} ${scores[it].toFixed(1)}`).join(", ");
  const doubters = Array.from(
    { length: Math.ceil(DOUBTERS * length) },
    (_, at) =>
      run(`faithless-${at}`, (sandbox) => {
        const quester = new Quester(sandbox.join(`Doubter${at}`).client);
        // Each comes on a day of its own, and so has its own luck.
        sandbox.play(quester.bot, command(quester.bot, `skip ${at + 1} days`));
        return tryPursuits(sandbox, quester, { ...venue, ticks, creed: NO_CREED });
      }, { console: true }),
  );
  const faithless = Object.fromEntries(PURSUITS.map((pursuit) => [
    pursuit,
    doubters.reduce((sum, scores) => sum + scores[pursuit], 0) / doubters.length,
  ])) as Scores;
  for (const pursuit of PURSUITS) note(`${pursuit}: ${TRIALS[pursuit].unit}.`);
  for (const scores of doubters) note(`No faith: ${listed(scores)}.`);
  const results = all.slice(0, Math.ceil(all.length * length)).map((faith) =>
    run(`faith-${faith.id}`, (sandbox) => {
      const { deity, boons: [boon] } = partsOf(lore, faith), creed = creedOf(world, faith);
      const { client } = sandbox.join("Pilgrim", {
        nation: folk.settlements.get(faith.seat).nation,
      });
      const quester = new Quester(client, { whim: faith.name }), pursuit = deity?.pursuit ?? "war";
      const minutes = sandbox.play(client, devote(quester, sandbox.game.world, faith), LIMIT_MS);
      if (client.view.boons.length === 0) {
        note(`No boon: ${quester.hindrance ?? faith.tenets.join(", ")}.`);
      }
      const scores = tryPursuits(sandbox, quester, { ...venue, ticks, creed, first: pursuit });
      if (client.view.boons[0]?.isWithheld) note(`The follower of ${faith.name} broke its taboo.`);
      const advantage = scores[pursuit] / faithless[pursuit] - 1;
      note(
        `${faith.name}: ${boon?.name} in ${minutes.toFixed(1)} minutes, ${
          Math.round(100 * advantage)
        }% at ${pursuit}. ${listed(scores)}.`,
      );
      return { minutes, scores, advantage };
    }, { console: true })
  );
  const firsts = PURSUITS.flatMap((pursuit) =>
    cheapestFirst(results, ({ scores }) => -scores[pursuit]).slice(0, 1)
      .filter(({ scores }) => scores[pursuit] > faithless[pursuit])
  );
  return {
    faiths: results.length,
    minutesToFirstBoon: Math.max(...results.map(({ minutes }) => minutes)),
    leastAdvantage: Math.min(...results.map(({ advantage }) => advantage)),
    faithsBestAtSomething: new Set(firsts).size,
  };
}

export const FAITH: Playtest = { play: playFaiths };
