import type { ReadonlySignal } from "@preact/signals";
import { type Keys, NO_KEYS } from "../../sim/action/hero.ts";
import { controlOf } from "./bindings.ts";
import { type Control, WALKS } from "./controls.ts";

/** A key that is still down when a panel closes takes these up again, but swings no sword. */
const STEADY: readonly Control[] = [...WALKS, "block"];
const HEROS: readonly Control[] = [...STEADY, "attack", "roll", "item", "talk"];

/** The presses that steer the hero, from any device. */
export class Reins {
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
      const control = isLent?.(event.code) ? undefined : controlOf(event.code);
      if (!control || !HEROS.includes(control)) return;
      if (isTaken.peek() || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      if (control === "talk") return event.repeat ? undefined : onTalk();
      if (event.repeat && !STEADY.includes(control)) return;
      this.#held.add(event.code);
      if (!event.repeat) this.#tapped.add(control);
    }, { signal, capture: true });
    addEventListener("keyup", ({ code }) => this.#held.delete(code), { signal, capture: true });
    // A key released in another window sends this one nothing.
    addEventListener("blur", () => this.#held.clear(), { signal });
  }

  /** The keys for one tick. */
  take(): Keys {
    const down = [...this.#tapped, ...[...this.#held].map(controlOf)];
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
      guard: down.includes("block"),
      item: down.includes("item"),
    };
  }
}
