/** Traces the page's main thread in the busiest scene: a crowded capital, on a rainy night. */
import { loadavg } from "node:os";
import { join } from "node:path";
import { openSpotNear } from "../../sim/action/paths.ts";
import {
  centreOf,
  hourOf,
  isNight,
  PIXEL,
  type Random,
  TICKS_PER_DAY,
  TICKS_PER_HOUR,
} from "../../sim/core/mod.ts";
import { orderedWeatherIn } from "../../sim/folk/weather.ts";
import type { LivingLand } from "../../sim/game/living_land.ts";
import type { World } from "../../sim/game/world.ts";
import { LAND_SIZE } from "../../sim/land/mod.ts";
import { launchChromium } from "../support/browser.ts";
import { type Pilot, until } from "../support/pilot.ts";
import { tempFolder } from "../support/program.ts";
import { startServer } from "../support/server.ts";
import { pilotAt, Runner, SEED } from "./client_page.ts";
import { framesIn, TRACED } from "./client_trace.ts";
import { inFreshProcess, percentile, rounded } from "./measures.ts";
import type { Outing } from "./realm_crowd.ts";
import { prepareFolder } from "./realm_folder.ts";

export const USUAL = { count: 120, seconds: 40 };

const CROWD_SCRIPT = new URL("./realm_crowd.ts", import.meta.url);
const HOUR = 22;
const WARM_UP_SECONDS = 10;
/** The crowd stays this long after the trace should have ended. */
const SPARE_SECONDS = 20;
/** In tiles a second, which is under half of a clear run's. */
const LEAST_PACE = 2;
const CROWD_TILES = { x: 7, y: 4 };
const CROWD_STOPS = 6;
/** The player's lap, in tiles from the middle of the square. */
const LAP = [[-8, 0], [8, 0]];

/** The first round is the player's, and the rest mill about in the square of the larger capital. */
function inCapital({ plan, terrain }: LivingLand, count: number, random: Random) {
  const [{ centre: [x, y] }] = plan.settlements.filter(({ rank }) => rank === "capital")
    .sort((a, b) => b.buildings.length - a.buildings.length);
  const near = ([dx, dy]: number[]) => openSpotNear(centreOf([x + dx, y + dy]), terrain) ?? [];
  const stop = () => [CROWD_TILES.x, CROWD_TILES.y].map((most) => random.between(-most, most));
  const round = () => Array.from({ length: CROWD_STOPS }, stop).flatMap(near);
  return [LAP.flatMap(near), ...Array.from({ length: count - 1 }, round)];
}

function onRainyNight(world: World) {
  world.pass((HOUR - hourOf(world.time)) * TICKS_PER_HOUR);
  if (!isNight(world.time)) throw new Error(`${HOUR}:00 is no longer night.`);
  orderedWeatherIn(world.records).put("world", {
    weather: "rain",
    until: world.time + TICKS_PER_DAY,
  });
}

/** The other people and creatures whose feet are on the canvas. */
function actorsOn(canvas: { width: number; height: number }, { hero, view }: Pilot) {
  return view.net.latestWorldState().filter((body) =>
    ["hero", "villager", "creature"].includes(body.type) && body.id !== hero.id &&
    body.space === hero.space && Math.abs(body.x - hero.x) < canvas.width / 2 * PIXEL &&
    Math.abs(body.y - hero.y) < canvas.height / 2 * PIXEL
  ).length;
}

export async function run(progress: (line: string) => void, options: Partial<typeof USUAL>) {
  const { count, seconds } = { ...USUAL, ...options }, land = { seed: SEED, size: LAND_SIZE.usual };
  await using folder = await tempFolder();
  progress(`Preparing a capital with ${count} players...`);
  const [{ token, round: lap }, ...members] = await prepareFolder(folder.path, {
    ...land,
    count: count + 1,
    place: inCapital,
    arrange: onRainyNight,
  });
  const flags = ["--max-players", String(count + 1)];
  await using server = await startServer({ ...land, data: folder.path, flags });
  await using browser = await launchChromium();
  const pilot = await pilotAt(browser, { url: server.url, token }), runner = new Runner(pilot);

  const orders = join(folder.path, "outing.json"),
    outing: Outing = {
      url: server.url,
      group: server.program.pid,
      members,
      warmUpSeconds: WARM_UP_SECONDS,
      seconds: seconds + SPARE_SECONDS,
    };
  await Deno.writeTextFile(orders, JSON.stringify(outing));
  const crowd = inFreshProcess(CROWD_SCRIPT, [orders]);
  await until("the crowd", () => pilot.sees("hero").length > count * 0.8);
  const canvas = await pilot.page.getByLabel("Game", { exact: true })
    .evaluate(({ width, height }: HTMLCanvasElement) => ({ width, height }));

  let corner = 0;
  async function runFor(seconds: number) {
    const actors: number[] = [], before = runner.tiles;
    for (const endMs = Date.now() + 1000 * seconds; Date.now() < endMs;) {
      await runner.runTo(lap[++corner % lap.length], () => actors.push(actorsOn(canvas, pilot)));
    }
    return { actors, tiles: runner.tiles - before };
  }
  await runFor(WARM_UP_SECONDS);
  progress(`Tracing ${seconds} s...`);
  await browser.startTracing(pilot.page, { categories: TRACED });
  const { actors, tiles } = await runFor(seconds), machineLoad = rounded(loadavg()[0]);
  const trace = await browser.stopTracing();
  await pilot.snap("frames");
  await pilot.page.close();
  await crowd;

  if (pilot.view.weather !== "rain") throw new Error("It was not raining.");
  if (tiles < seconds * LEAST_PACE) {
    throw new Error("The hero hardly ran. Is the machine too busy?");
  }
  if (pilot.faults.length > 0) throw new Error(pilot.faults[0]);
  const frames = framesIn(JSON.parse(trace.toString()).traceEvents);
  const cpu = frames.map(({ cpuMs }) => cpuMs), wall = frames.map(({ wallMs }) => wallMs);
  return {
    frameP99Ms: rounded(percentile(cpu, 0.99)),
    frameMedianMs: rounded(percentile(cpu, 0.5)),
    frameWorstMs: rounded(percentile(cpu, 1)),
    frameWallP99Ms: rounded(percentile(wall, 0.99)),
    frameWallMedianMs: rounded(percentile(wall, 0.5)),
    frames: frames.length,
    framesPerSecond: rounded(1000 * frames.length / (frames.at(-1)!.atMs - frames[0].atMs)),
    meanActorsOnScreen: rounded(actors.reduce((sum, each) => sum + each) / actors.length),
    leastActorsOnScreen: Math.min(...actors),
    tilesRun: Math.round(tiles),
    machineLoad,
  };
}
