import type { ReadonlySignal } from "@preact/signals";
import { type Keys, NO_KEYS } from "../../sim/action/hero.ts";

type Control = "north" | "south" | "west" | "east" | "attack" | "roll" | "guard" | "item" | "talk";

/** By physical key, so that every layout has them in the same place. */
const CONTROLS: Readonly<Record<string, Control>> = {
  ArrowUp: "north",
  KeyW: "north",
  ArrowDown: "south",
  KeyS: "south",
  ArrowLeft: "west",
  KeyA: "west",
  ArrowRight: "east",
  KeyD: "east",
  KeyJ: "attack",
  Space: "attack",
  KeyK: "roll",
  KeyL: "guard",
  KeyQ: "item",
  KeyE: "talk",
};

/** The keys that steer the hero. */
export class Keyboard {
  /** Codes, oldest first. */
  readonly #held = new Set<string>();
  /** Pressed since the last tick: a tap too quick for any tick to see still counts for one. */
  readonly #tapped = new Set<Control>();
  readonly #isTaken: ReadonlySignal<boolean>;

  constructor(
    { isTaken, isLent, onTalk, signal }: {
      isTaken: ReadonlySignal<boolean>;
      /** Whether the interface has this one key, while the rest still steer. */
      isLent?(code: string): boolean;
      onTalk(): void;
      signal: AbortSignal;
    },
  ) {
    this.#isTaken = isTaken;
    // Capturing, so that the press which closes a dialogue is seen while the keys are still taken.
    addEventListener("keydown", (event) => {
      const control = isLent?.(event.code) ? undefined : CONTROLS[event.code];
      if (!control || isTaken.peek() || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      if (control === "talk") return event.repeat ? undefined : onTalk();
      if (event.repeat && (control === "attack" || control === "roll" || control === "item")) {
        return;
      }
      this.#held.add(event.code);
      if (!event.repeat) this.#tapped.add(control);
    }, { signal, capture: true });
    addEventListener("keyup", ({ code }) => this.#held.delete(code), { signal, capture: true });
    // A key released in another window sends this one nothing.
    addEventListener("blur", () => this.#held.clear(), { signal });
  }

  /** The keys for one tick. */
  take(): Keys {
    const down = [...this.#tapped, ...[...this.#held].map((code) => CONTROLS[code])];
    this.#tapped.clear();
    if (this.#isTaken.peek()) return NO_KEYS;
    // Of two opposed keys the later wins, so that a quick turn never stops the hero.
    const axis = (less: Control, more: Control): number =>
      Math.sign(down.lastIndexOf(more) - down.lastIndexOf(less));
    return {
      x: axis("west", "east"),
      y: axis("north", "south"),
      attack: down.includes("attack"),
      roll: down.includes("roll"),
      guard: down.includes("guard"),
      item: down.includes("item"),
    };
  }
}
