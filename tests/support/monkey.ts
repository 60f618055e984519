import assert from "node:assert/strict";
import { readLayout } from "../../client/input/bindings.ts";
import { WALKS } from "../../client/input/controls.ts";
import { Random } from "../../sim/core/mod.ts";
import { type Pilot, until } from "./pilot.ts";
import type { TestServer } from "./server.ts";

const coded = (kind: string, names: string) => [...names].map((name) => kind + name);
const ARROWS = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"];

/** P, the full stop and the backquote are left out: under `dev` they stop the world. */
const ANY_KEYS = [
  ...coded("Key", "ABCDEFGHIJKLMNOQRSTUVWXYZ"),
  ...coded("Digit", "0123456789"),
  ..."Enter Escape Tab Backspace Space ShiftLeft Minus Equal Slash F3 Home End".split(" "),
];

/** Half of all presses, or it would never get anywhere, nor into anything. */
const COMMON_KEYS = [...ARROWS, ...ARROWS, "KeyE", "KeyE", "KeyE", "KeyJ", "KeyK", "Escape"];

const PRESSES_A_BOUT = 60;
const MOST_HELD = 3;
/** About half a second. */
const SNAPSHOTS_TO_MOVE = 10;

/** Every few bouts it is set down somewhere else, as it would not walk there in a year. */
const BOUTS_A_PLACE = 4;
const PLACES = [
  ["teleport baker", "give 300 coin", "give 30 timber"],
  ["teleport capital", "give 5 bomb", "renown 20"],
  ["teleport wood", "spawn 2 wolf"],
  ["teleport dungeon", "give lantern"],
  ["teleport smith", "give 3 iron", "favour 50"],
  ["teleport cart", "destiny"],
  ["teleport grave", "time 22"],
];

const sleep = (ms: number) => new Promise((done) => setTimeout(done, ms));

/** Presses keys at random. The seed settles which, and the world's own pace what they fall on. */
export class Monkey {
  readonly tally = { presses: 0, bouts: 0, signIns: 0, dialogs: new Set<string>() };
  readonly #chance: Random;
  readonly #lately: string[] = [];

  constructor(
    private readonly pilot: Pilot,
    private readonly setting: { server: TestServer; seed: number; password: string },
  ) {
    this.#chance = new Random(setting.seed);
    pilot.page.on("popup", (popup) => popup.close().catch(() => {}));
  }

  /** Throws at any error of the page or the server, or if the hero cannot be got to move. */
  async play(seconds: number) {
    for (const endMs = Date.now() + seconds * 1000; Date.now() < endMs;) {
      await this.#bout();
      await this.#proveFree();
      const errors = this.setting.server.program.output.match(/^\S+ error .*/gm) ?? [];
      assert.deepEqual([...this.pilot.faults, ...errors], [], this.#story);
      if (++this.tally.bouts % BOUTS_A_PLACE > 0) continue;
      for (const line of this.#chance.pick(PLACES)) await this.pilot.command(line);
    }
  }

  get #story() {
    return `In bout ${this.tally.bouts + 1}, after ${this.#lately.join(" ")}`;
  }

  async #bout() {
    const { page } = this.pilot, chance = this.#chance, held: string[] = [];
    this.#lately.length = 0;
    for (let press = 0; press < PRESSES_A_BOUT; press++) {
      const key = chance.pick(chance.below(2) ? COMMON_KEYS : ANY_KEYS);
      this.#lately.push(key);
      await page.keyboard.down(key);
      held.push(key);
      await sleep(chance.below(70));
      for (const key of held.splice(0, held.length - chance.below(MOST_HELD))) {
        await page.keyboard.up(key);
      }
      if (++this.tally.presses % 5 > 0) continue;
      const [title] = await page.locator(".panel .plaque, .dialogue").evaluateAll((all) =>
        all.map((each) => each.matches(".dialogue") ? "Dialogue" : each.textContent!)
      );
      if (title) this.tally.dialogs.add(title);
    }
    for (const key of held) await page.keyboard.up(key);
  }

  /** It may have signed out, or moved the keys that walk. Neither is being stuck. */
  async #proveFree() {
    const { pilot } = this, { page } = pilot;
    for (let round = 0; round < 2; round++) {
      await this.#signIn();
      await until("the hero to wake", () => pilot.hero.act !== "fallen");
      const kept = await page.evaluate(() => localStorage.getItem("wyrdmarch.keys"));
      for (const way of WALKS) {
        for (let press = 0; press < 2; press++) await page.keyboard.press("Escape");
        if (await this.#moves(readLayout(kept, "keyboard")[way][0])) return;
      }
    }
    await pilot.snap("stuck");
    assert.fail(`The hero is stuck. ${this.#story}`);
  }

  async #moves(key: string) {
    const { pilot } = this, from = { ...pilot.hero }, { net } = pilot.view;
    const hasMoved = () => pilot.hero.x !== from.x || pilot.hero.y !== from.y;
    await pilot.page.keyboard.down(key);
    // By the server's clock, which a busy machine slows as much as it does the hero.
    const last = net.stats.snapshots + SNAPSHOTS_TO_MOVE;
    await until("a step", () => hasMoved() || net.stats.snapshots > last, 5000).catch(() => {});
    await pilot.page.keyboard.up(key);
    return hasMoved();
  }

  async #signIn() {
    const { pilot } = this, { page } = pilot, before = pilot.view;
    if (await pilot.sheet()) return;
    this.tally.signIns++;
    await page.goto(pilot.url);
    await page.getByLabel("Name", { exact: true }).fill(pilot.name);
    await page.getByLabel("Password", { exact: true }).fill(this.setting.password);
    await page.getByRole("button", { name: "Sign in", exact: true }).click();
    await until("the game again", () => pilot.view !== before && !pilot.view.land.isAwaiting);
  }
}
