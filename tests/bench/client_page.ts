/** A real page, at the full rate of frames, whose player runs by holding the arrows. */
import { setTimeout as sleep } from "node:timers/promises";
import type { Browser } from "playwright-core";
import { SIGN_IN_COOKIE } from "../../server/web/visitors.ts";
import { findPath } from "../../sim/action/paths.ts";
import { centreOf, distance, OVERWORLD, type Point, TILE } from "../../sim/core/mod.ts";
import { Ground } from "../../sim/land/mod.ts";
import { Pilot, until } from "../support/pilot.ts";
import { nameOf } from "./realm_folder.ts";

export const SEED = "one";
export const WINDOW = { width: 1152, height: 648 };

const GLANCE_MS = 40;
/** The server's word on the hero comes late, so a runner turns this far before each corner. */
const CORNER_REACH = 0.9 * TILE;
const LANE_REACH = 0.3 * TILE;
const GOAL_REACH = 1.5 * TILE;
const STUCK_MS = 1500;
const MOST_STUMBLES = 4;
const PATH_TILES = 6000;

/** Signs in as the first player of a prepared folder. */
export async function pilotAt(browser: Browser, { url, token }: { url: string; token: string }) {
  const page = await browser.newPage({ viewport: WINDOW }), pilot = new Pilot(page, url, nameOf(0));
  await page.context().addCookies([{ name: SIGN_IN_COOKIE.name, value: token, url }]);
  await page.goto(url);
  await until("the first snapshot", () => pilot.view && !pilot.view.land.isAwaiting);
  return pilot;
}

/** Unlike `Pilot.walkTo`, it does not stop between stretches. */
export class Runner {
  /** Falls and doors are not counted. */
  tiles = 0;
  #held: string[] = [];

  constructor(private readonly pilot: Pilot) {}

  /** Whether it got there. The keys stay held, for the next stretch. */
  async runTo(goal: Point, atEachGlance?: () => void) {
    for (let stumbles = 0; stumbles < MOST_STUMBLES; stumbles++) {
      const { hero, view } = this.pilot;
      if (hero.space !== OVERWORLD) {
        await this.#goOut();
        continue;
      }
      const path = findPath(hero, goal, { obstacles: view.land.terrain, mostTiles: PATH_TILES });
      if (!path) break;
      if (await this.#follow([...path, goal], { isCareful: stumbles > 0, atEachGlance })) {
        return true;
      }
    }
    await this.stop().then(() => this.pilot.settle());
    return false;
  }

  stop() {
    return this.#hold([]);
  }

  /** A key that was held a moment too long has taken it in at a door. */
  async #goOut() {
    const { pilot } = this, { space } = pilot.hero;
    await this.stop();
    const room = await until("the room", () => pilot.view.land.terrain.chunkAt(space, 0, 0)?.room);
    const y = room!.height - 1,
      isDoor = (x: number) => pilot.view.land.terrain.groundAt({ space, x, y }) === Ground.doorway;
    const x = Array.from({ length: room!.width }).findIndex((_, x) => isDoor(x));
    await pilot.walkTo(centreOf([x, y]), () => pilot.hero.space === OVERWORLD);
    await pilot.step("south", 200);
  }

  async #follow(
    path: Point[],
    { isCareful, atEachGlance }: { isCareful: boolean; atEachGlance?: () => void },
  ) {
    const goal = path[path.length - 1], reach = isCareful ? LANE_REACH * 1.5 : CORNER_REACH;
    for (let at = this.pilot.hero, movedAtMs = Date.now(); Date.now() - movedAtMs < STUCK_MS;) {
      if (distance(at, goal) < GOAL_REACH) return true;
      const passed = path.slice(0, -1).findLastIndex((each) => distance(at, each) < reach);
      if (path.splice(0, passed + 1).length > 0) movedAtMs = Date.now();
      const dx = path[0].x - at.x, dy = path[0].y - at.y;
      await this.#hold([
        ...Math.abs(dx) > LANE_REACH ? [dx > 0 ? "ArrowRight" : "ArrowLeft"] : [],
        ...Math.abs(dy) > LANE_REACH ? [dy > 0 ? "ArrowDown" : "ArrowUp"] : [],
      ]);
      await sleep(GLANCE_MS);
      if (isCareful) await this.stop().then(() => this.pilot.settle());
      const now = this.pilot.hero, stride = distance(at, now) / TILE;
      if (now.space !== OVERWORLD || stride > 8) return false;
      this.tiles += stride;
      at = now;
      atEachGlance?.();
    }
    return false;
  }

  async #hold(keys: string[]) {
    const { keyboard } = this.pilot.page, held = this.#held;
    this.#held = keys;
    await Promise.all([
      ...held.filter((key) => !keys.includes(key)).map((key) => keyboard.up(key)),
      ...keys.filter((key) => !held.includes(key)).map((key) => keyboard.down(key)),
    ]);
  }
}
