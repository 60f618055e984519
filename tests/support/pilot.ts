import { join } from "node:path";
import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import { Unpacker } from "../../client/net/unpacker.ts";
import { NO_KEYS } from "../../sim/action/hero.ts";
import { findPath } from "../../sim/action/paths.ts";
import {
  distance,
  type Facing,
  facingTowards,
  OVERWORLD,
  type Point,
  TILE,
  tileOf,
} from "../../sim/core/mod.ts";
import { PlayerView } from "../../sim/game/player_view.ts";
import type { BodyView, HeroView } from "../../sim/game/protocol.ts";
import { ELSEWHERE } from "./browser.ts";
import { PASSWORD } from "./server.ts";

const KEYS = { north: "ArrowUp", south: "ArrowDown", west: "ArrowLeft", east: "ArrowRight" };
const UNITS_PER_MS = 24 * 60 / 1000;
const PATIENCE_MS = 90_000;

export async function until<T>(what: string, isSo: () => T | Promise<T>, limitMs = PATIENCE_MS) {
  for (const endMs = Date.now() + limitMs; Date.now() < endMs;) {
    const result = await isSo();
    if (result) return result;
    await new Promise((done) => setTimeout(done, 20));
  }
  throw new Error(`Waited in vain for ${what}.`);
}

/** Runs in the page. With no graphics card, drawing 60 frames a second is most of what a test costs. */
function slowFrames() {
  const request = requestAnimationFrame;
  Object.assign(globalThis, {
    requestAnimationFrame: (draw) => setTimeout(() => request(draw), 75),
  });
}

/** Runs in the page. Mixing costs a twentieth of a core, so a test that listens turns the volume up. */
function startMuted() {
  if (location.origin !== "null") localStorage["wyrdmarch.volume"] ??= "0";
}

/** A player at a real page. It acts by keys and clicks, and sees by reading what the page is sent. */
export class Pilot {
  view!: PlayerView;
  readonly faults: string[] = [];

  constructor(readonly page: Page, readonly url: string, readonly name: string) {
    page.setDefaultTimeout(PATIENCE_MS);
    page.on("pageerror", (error) => this.faults.push(String(error.stack)));
    page.on("websocket", (socket) => {
      if (new URL(socket.url()).pathname !== "/ws") return;
      const view = new PlayerView({
        keys: () => NO_KEYS,
        needsChunk: (address, { land }) =>
          page.request.get(`${url}/land/${address}`)
            .then(async (response) => land.deliver(await response.body())).catch(() => {}),
      }, { build: "onlooker", transport: { send() {} } });
      const unpacker = new Unpacker();
      socket.on("framereceived", ({ payload }) => {
        const read = unpacker.read(typeof payload === "string" ? payload : new Uint8Array(payload));
        if (!(read instanceof Uint8Array)) return;
        view.net.receive(read, performance.now());
        if (view.goods) this.view = view;
      });
    });
  }

  /** Opens the front page. */
  static async arrive(
    browser: Browser,
    { url, name, screen }: { url: string; name: string; screen?: BrowserContextOptions },
  ) {
    const page = await browser.newPage({ viewport: { width: 1152, height: 648 }, ...screen });
    const pilot = new Pilot(page, new URL(url).origin.replace(ELSEWHERE, "127.0.0.1"), name);
    await page.addInitScript(slowFrames);
    await page.addInitScript(startMuted);
    await page.goto(url);
    return pilot;
  }

  /** Creates an account through the front page, and picks the first nation. */
  static async signUp(
    browser: Browser,
    { url, name, atPicker, isGuided }: {
      url: string;
      name: string;
      isGuided?: boolean;
      atPicker?(page: Page): Promise<void>;
    },
  ) {
    const pilot = await Pilot.arrive(browser, { url, name }), { page } = pilot;
    await page.getByLabel("Name", { exact: true }).fill(name);
    await page.getByLabel("Password", { exact: true }).fill(PASSWORD);
    await page.getByRole("button", { name: "Create account", exact: true }).click();
    await page.getByRole("radiogroup", { name: "Nation" }).locator("label").first().click();
    if (!isGuided) await page.getByRole("switch", { name: "Skip the lessons" }).click();
    await atPicker?.(page);
    await pilot.snap(`picker-${name}`);
    await page.getByRole("button", { name: "Begin", exact: true }).click();
    await until("the first snapshot", () => pilot.view && !pilot.view.land.isAwaiting);
    return pilot;
  }

  /** As the server last had it. */
  get hero() {
    return this.sees("hero").find(({ name }) => name === this.name) as HeroView;
  }

  sees<Type extends BodyView["type"]>(type: Type) {
    return this.view.net.latestWorldState()
      .filter((body): body is Extract<BodyView, { type: Type }> => body.type === type);
  }

  async sheet() {
    return (await (await this.page.request.get(`${this.url}/api/me`)).json()).character;
  }

  /** How many colours the canvas shows. */
  colours() {
    return this.page.getByLabel("Game", { exact: true }).evaluate((canvas: HTMLCanvasElement) => {
      const { data } = canvas.getContext("2d")!.getImageData(0, 0, canvas.width, canvas.height);
      return new Set(new Uint32Array(data.buffer)).size;
    });
  }

  /** Saves a screenshot in the folder that SCREENSHOTS names, if it is set. */
  async snap(name: string) {
    const folder = Deno.env.get("SCREENSHOTS");
    if (folder) await this.page.screenshot({ path: join(folder, `${name}.png`) });
  }

  /** Holds an arrow, and then waits until the server has the hero standing still again. */
  async step(facing: Facing, ms: number) {
    await this.page.keyboard.press(KEYS[facing], { delay: ms });
    await this.settle();
  }

  async settle() {
    const { net } = this.view, from = net.stats.snapshots;
    await until(
      "the hero to stand",
      () => net.stats.snapshots > from + 3 && this.hero.act !== "walk",
    );
  }

  /** Walks by straight stretches. It stops early if `isDone` comes true. */
  async walkTo(goal: Point, isDone: () => unknown = () => distance(this.hero, goal) < TILE * 0.55) {
    const { terrain } = this.view.land, isOutdoors = this.hero.space === OVERWORLD;
    const obstacles = {
      isSolid: (space, x, y) => !!terrain.chunkAt(space, x, y) && terrain.isSolid(space, x, y),
    };
    await until(`${this.name} to arrive`, async () => {
      if (isDone()) return true;
      // A key that was held a moment too long has taken it in at a door.
      if (isOutdoors && this.hero.space !== OVERWORLD) return await this.step("south", 250);
      const { hero } = this, path = findPath(hero, goal, { obstacles, mostTiles: 8000 });
      if (!path) throw new Error(`${this.name} has no way to ${goal.x / TILE}, ${goal.y / TILE}.`);
      const [first = goal] = path;
      const way = (to: Point, from: Point) =>
        ["x", "y"].map((axis) => tileOf(to[axis]) - tileOf(from[axis]));
      const bend = path.findIndex((next, at) =>
        `${way(next, path[at - 1] ?? hero)}` !== `${way(first, hero)}`
      );
      const end = path.slice(0, bend < 0 ? undefined : bend).slice(0, 8).at(-1) ?? goal;
      const [dx, dy] = end === goal ? [goal.x - hero.x, goal.y - hero.y] : way(first, hero);
      const keys = [
        dx && (dx > 0 ? KEYS.east : KEYS.west),
        dy && (dy > 0 ? KEYS.south : KEYS.north),
      ];
      await this.page.keyboard.press(keys.filter(Boolean).join("+"), {
        delay: distance(hero, end) / UNITS_PER_MS,
      });
      await this.settle();
    });
  }

  async swingAt(target: Point) {
    await this.page.keyboard.press(`${KEYS[facingTowards(this.hero, target)]}+KeyJ`);
    await this.settle();
    await until("the swing to end", () => this.hero.act !== "attack");
  }

  /** Talks to whoever is in reach, and hears them out. */
  async agree(onChoice?: () => Promise<void>) {
    await this.page.keyboard.press("KeyE");
    return this.hearOut(onChoice);
  }

  /** Reads a dialogue to its end, and picks the first answer each time. */
  async hearOut(onChoice?: () => Promise<void>) {
    const box = this.page.getByRole("dialog", { name: "Dialogue" }), said = new Set<string>();
    await box.waitFor();
    await until("the talk to end", async () => {
      for (const { text } of this.view.dialogue?.lines ?? []) said.add(text);
      const choice = box.locator(".choices").getByRole("button").first();
      if (await choice.isVisible()) {
        const { turn } = this.view.dialogue!;
        await onChoice?.();
        await choice.click();
        await until("an answer", () => this.view.dialogue?.turn !== turn);
      } else if (await box.isVisible()) {
        await box.click({ position: { x: 9, y: 9 }, timeout: 2000 }).catch(() => {});
      }
      return !this.view.dialogue;
    });
    return [...said].join("\n");
  }

  /** Types a line into the console of `dev`. */
  async command(line: string) {
    await this.page.keyboard.press("Backquote");
    await this.page.getByRole("textbox", { name: "Command" }).fill(line);
    await this.page.keyboard.press("Enter");
    await this.page.keyboard.press("Escape");
  }
}
