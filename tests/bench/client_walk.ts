/** Walks a page along the roads, to land that it has not seen, and weighs it on the way. */
import { centreOf, distance, type Spot, TILE } from "../../sim/core/mod.ts";
import { chunkKeyAt } from "../../sim/action/terrain.ts";
import { LAND_SIZE, type LandPlan } from "../../sim/land/mod.ts";
import { launchChromium } from "../support/browser.ts";
import { tempFolder } from "../support/program.ts";
import { startServer } from "../support/server.ts";
import { weigh } from "./client_memory.ts";
import { pilotAt, Runner, SEED } from "./client_page.ts";
import { median, rounded } from "./measures.ts";
import { prepareFolder } from "./realm_folder.ts";

export const USUAL = { tiles: 3000 };

/** A page holds more in a town than on a moor, so it is weighed at these shares of the way to each mark. */
const ABOUT_A_MARK = [-0.02, -0.01, 0, 0.01, 0.02];
const EARLY_SHARE = 0.1;
const STOP_TILES = 10;
const MOST_MISSES = 40;
const ROAD_REACH = 30 * TILE;

function courseOf({ course }: LandPlan["roads"][number]) {
  return Array.from(
    { length: course.length / 2 },
    (_, n) => centreOf([course[2 * n], course[2 * n + 1]]),
  );
}

/** Stops along the least travelled road out of wherever the walker is, without end. */
function* stopsOn({ roads, settlements }: LandPlan, whereNow: () => Spot) {
  const trips = new Map(roads.map((road) => [road, 0]));
  const gapTo = (stop: Spot) => distance(stop, whereNow());
  const isNear = (stop: Spot) => gapTo(stop) < 2 * ROAD_REACH;
  const gapOf = (course: Spot[]) => Math.min(...course.map(gapTo));
  // For one whom a fight has held up, far from any settlement.
  const nearestCourse = () => roads.map(courseOf).sort((a, b) => gapOf(a) - gapOf(b))[0];
  const fromNearest = (course: Spot[]) => course.slice(course.map(gapTo).indexOf(gapOf(course)));
  while (true) {
    const away = ({ centre }: LandPlan["settlements"][number]) =>
      distance(centreOf(centre), whereNow());
    const [{ id }] = settlements.filter(({ id }) =>
      roads.some(({ from, to }) => from === id || to === id)
    ).sort((a, b) => away(a) - away(b));
    const [road] = roads.filter(({ from, to }) => from === id || to === id)
      .sort((a, b) => trips.get(a)! - trips.get(b)!);
    trips.set(road, trips.get(road)! + 1);
    const course = road.from === id ? courseOf(road) : courseOf(road).reverse();
    for (const stop of fromNearest(isNear(course[0]) ? course : nearestCourse())) {
      const gap = distance(stop, whereNow());
      // One who has fallen, and woken at home, takes a road from there.
      if (gap > 2 * ROAD_REACH) break;
      if (gap > STOP_TILES * TILE) yield stop;
    }
    yield null;
  }
}

export async function run(progress: (line: string) => void, options: Partial<typeof USUAL>) {
  const { tiles } = { ...USUAL, ...options }, land = { seed: SEED, size: LAND_SIZE.usual };
  await using folder = await tempFolder();
  let plan!: LandPlan;
  const [{ token }] = await prepareFolder(folder.path, {
    ...land,
    count: 1,
    place: (land) => [[centreOf((plan = land.plan).settlements[0].centre)]],
  });
  await using server = await startServer({ ...land, data: folder.path });
  await using browser = await launchChromium();
  const pilot = await pilotAt(browser, { url: server.url, token }), runner = new Runner(pilot);
  const stops = stopsOn(plan, () => pilot.view.land.outdoorsOf(pilot.hero) ?? pilot.hero);
  const crossed = new Set<number>();

  async function weighAbout(mark: number) {
    const weights: Awaited<ReturnType<typeof weigh>>[] = [];
    for (const share of ABOUT_A_MARK) {
      for (let misses = 0; runner.tiles < mark + share * tiles;) {
        const stop = stops.next().value;
        if (stop && await runner.runTo(stop)) misses = 0;
        else if (++misses > MOST_MISSES) {
          throw new Error(`The walker has lost the road: ${JSON.stringify(pilot.hero)}`);
        }
        crossed.add(chunkKeyAt(pilot.hero));
      }
      await runner.stop();
      weights.push(await weigh(pilot.page));
      progress(`After ${Math.round(runner.tiles)} tiles: ${JSON.stringify(weights.at(-1))}`);
    }
    return (part: keyof typeof weights[0]) => median(weights.map((each) => each[part]));
  }
  const early = await weighAbout(tiles * EARLY_SHARE), late = await weighAbout(tiles);
  if (pilot.faults.length > 0) throw new Error(pilot.faults[0]);
  return {
    heapGrowth: rounded(late("wholeMb") / early("wholeMb")),
    earlyMb: early("wholeMb"),
    lateMb: late("wholeMb"),
    earlyHeapMb: early("heapMb"),
    lateHeapMb: late("heapMb"),
    earlyPixelsMb: early("pixelsMb"),
    latePixelsMb: late("pixelsMb"),
    tilesWalked: Math.round(runner.tiles),
    chunksCrossed: crossed.size,
  };
}
