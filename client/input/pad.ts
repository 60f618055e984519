import type { Stroke } from "./device.ts";
import { waysOf } from "./stick.ts";

/** In the order of the standard mapping, by the names that an Xbox pad has for them. */
const BUTTONS = "A B X Y LB RB LT RT Back Start L3 R3 Up Down Left Right".split(" ");

/** A stick that is already over lets go nearer the middle, so that it does not chatter at the edge. */
const DEAD_ZONES = { Stick: { enter: 0.35, leave: 0.25 }, Flick: { enter: 0.75, leave: 0.5 } };
const REPEAT_MS = { first: 380, then: 110 };
const REPEATING = /(Up|Down|Left|Right|LB|RB)$/;
const POLL_MS = 8;

export interface PadReading {
  buttons: readonly { pressed: boolean }[];
  axes: readonly number[];
}

/** Turns readings of the pads into presses, repeats and releases, as a keyboard gives them. */
export class Pads {
  /** For each code that is down, when it next repeats. */
  readonly #held = new Map<string, number>();

  constructor(private readonly send: (code: string, stroke: Stroke) => void) {}

  /** In a menu the stick has four ways, or one push would move the focus twice. */
  read(
    pads: readonly PadReading[],
    { nowMs, isInMenu }: { nowMs: number; isInMenu(): boolean },
  ): void {
    const down = new Set(pads.flatMap(({ buttons, axes: [x = 0, y = 0, u = 0, v = 0] }) => [
      ...BUTTONS.filter((_, index) => buttons[index]?.pressed).map((name) => `Pad${name}`),
      ...this.#leaning("Stick", { x, y, hasDiagonals: () => !isInMenu() }),
      ...this.#leaning("Flick", { x: u, y: v, hasDiagonals: () => false }),
    ]));
    for (const code of this.#held.keys()) {
      if (down.has(code)) continue;
      this.#held.delete(code);
      this.send(code, "up");
    }
    for (const code of down) {
      const dueMs = this.#held.get(code), isNew = dueMs === undefined;
      if (!isNew && (nowMs < dueMs || !REPEATING.test(code))) continue;
      this.#held.set(code, nowMs + REPEAT_MS[isNew ? "first" : "then"]);
      this.send(code, isNew ? "down" : "repeat");
    }
  }

  #leaning(
    stick: keyof typeof DEAD_ZONES,
    { x, y, hasDiagonals }: { x: number; y: number; hasDiagonals(): boolean },
  ): string[] {
    const isOver = this.#held.keys().some((code) => code.startsWith(`Pad${stick}`));
    const deadZone = DEAD_ZONES[stick][isOver ? "leave" : "enter"];
    if (Math.hypot(x, y) <= deadZone) return [];
    return waysOf({ x, y }, { deadZone, hasDiagonals: hasDiagonals() })
      .map((way) => `Pad${stick}${way}`);
  }
}

/** Reads the pads for as long as any is plugged in. One that is pulled out lets go of everything. */
export function followPads(pads: Pads, isInMenu: () => boolean): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  function poll(): void {
    // Some browsers offer pads only to a page that came over HTTPS.
    const plugged = navigator.getGamepads?.().filter((pad) => pad !== null) ?? [];
    // A wheel or a pedal rests with its axes at full lean, and would walk the hero away.
    const standard = plugged.filter(({ mapping }) => mapping === "standard");
    clearTimeout(timer);
    if (standard.length > 0) timer = setTimeout(poll, POLL_MS);
    pads.read(document.hidden ? [] : standard, { nowMs: performance.now(), isInMenu });
  }
  addEventListener("gamepadconnected", poll);
  poll();
}
