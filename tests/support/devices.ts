import type { CDPSession, Locator, Page } from "playwright-core";
import type { Point } from "../../sim/core/mod.ts";

const BUTTONS = "A B X Y LB RB LT RT Back Start L3 R3 Up Down Left Right".split(" ");

/** A gamepad in the standard mapping. Chromium has no way to fake one, so the page is told of it. */
export class Pad {
  constructor(private readonly page: Page) {}

  plugIn() {
    return this.page.evaluate(() => {
      const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
      const pad = { mapping: "standard", buttons, axes: [0, 0, 0, 0] }, reads: (() => void)[] = [];
      const getGamepads = () => (reads.splice(0).forEach((done) => done()), [null, pad]);
      const read = () => new Promise<void>((done) => reads.push(done));
      Object.assign(navigator, { getGamepads, fake: { pad, read } });
      dispatchEvent(new Event("gamepadconnected"));
    });
  }

  pullOut() {
    return this.page.evaluate(() => void Object.assign(navigator, { getGamepads: () => [null] }));
  }

  /** Presses and lets go of each in turn, as soon as the page has seen it. */
  press(...names: string[]) {
    return this.page.evaluate(async (indices) => {
      const { pad, read } = Reflect.get(navigator, "fake");
      for (const index of indices) {
        for (const pressed of [true, false]) {
          pad.buttons[index].pressed = pressed;
          await read();
        }
      }
    }, names.map((name) => BUTTONS.indexOf(name)));
  }

  lean(axes: number[]) {
    return this.page.evaluate((axes) => {
      const { pad, read } = Reflect.get(navigator, "fake");
      pad.axes = axes;
      return read();
    }, axes);
  }

  /** Goes to a control by the D-pad, as one does who can see where it is. */
  async goTo(goal: Locator) {
    for (let moves = 0; moves < 40; moves++) {
      const way = await goal.evaluate((goal, moves) => {
        const [to, from] = [goal, document.activeElement!].map((it) => it.getBoundingClientRect());
        if (goal === document.activeElement) return null;
        const isInRow = to.top < from.bottom - 1 && to.bottom > from.top + 1;
        if (isInRow && (moves > 0 || to.left > from.right || to.right < from.left)) {
          return to.left > from.left ? "Right" : "Left";
        }
        return to.top >= from.top ? "Down" : "Up";
      }, moves);
      if (!way) return;
      await this.press(way);
    }
    throw new Error(`The D-pad does not lead to ${goal}.`);
  }

  /** Types on the screen's keyboard, which must be up. */
  async type(text: string) {
    for (const letter of text) {
      const [across, down] = await this.page.locator(".letters span").evaluateAll(
        (keys, letter) => {
          const from = keys.findIndex((key) => key.matches(".picked"));
          const to = keys.findIndex((key) => key.textContent === letter);
          return [to % 11 - from % 11, Math.floor(to / 11) - Math.floor(from / 11)];
        },
        letter,
      );
      await this.press(
        ...Array(Math.abs(across)).fill(across > 0 ? "Right" : "Left"),
        ...Array(Math.abs(down)).fill(down > 0 ? "Down" : "Up"),
        "A",
      );
    }
  }
}

/** Fingers on the glass, by the browser's own touch events. */
export class Fingers {
  readonly #down = new Map<number, Point>();

  private constructor(private readonly session: CDPSession) {}

  static async on(page: Page) {
    return new Fingers(await page.context().newCDPSession(page));
  }

  /** Puts a finger down, or slides one that is. */
  async touch(id: number, at: Point | Locator) {
    const type = this.#down.has(id) ? "touchMove" : "touchStart";
    this.#down.set(id, "x" in at ? at : await middleOf(at));
    const touchPoints = [...this.#down].map(([id, point]) => ({ id, ...point }));
    await this.session.send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  async lift(id: number) {
    const touchPoints = [{ id, ...this.#down.get(id)! }];
    this.#down.delete(id);
    await this.session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints });
  }
}

export async function middleOf(locator: Locator) {
  const { x, y, width, height } = (await locator.boundingBox())!;
  return { x: x + width / 2, y: y + height / 2 };
}
