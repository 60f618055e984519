import { signal } from "@preact/signals";
import type { Design } from "../../../sim/action/homestead/designs.ts";
import type { Point, Tile } from "../../../sim/core/mod.ts";
import { type Holding, HOMELESS } from "../../../sim/game/homestead/messages.ts";
import { controlOf } from "../../input/bindings.ts";
import { isArrow, isShortcut } from "../../input/meanings.ts";

const BUILDING_SHORTCUTS = ["raze", "next design", "next group", "give up"] as const;

/** What the home panel and the picture of the land tell each other. */
export class HomeState {
  readonly holding = signal<Holding>(HOMELESS);

  /** The interface writes these four. */
  readonly isOpen = signal(false);
  /** Null for the tool that takes things down. */
  readonly picked = signal<Design | null>(null);
  readonly cursor = signal<Tile | null>(null);
  /** How far across the window the open panel reaches, in CSS pixels. */
  panelEdge = 0;
  /** The tile at a point of the window. The game sets it with each picture. */
  tileAt: (point: Point) => Tile | null = () => null;

  /** The game writes these: whether the hero is near enough to build, and what is under the cursor. */
  readonly isAtPlot = signal(false);
  readonly hindrance = signal<string | null>(null);
  readonly under = signal<string | null>(null);

  /** Whether a press is the home's for now, and not the hero's. WASD and the stick still walk. */
  takes(code: string): boolean {
    if (controlOf(code) === "talk") return this.takesTalk;
    if (this.isOpen.peek() && isShortcut("close", code)) return true;
    return this.#isBuilding &&
      (isArrow(code) || BUILDING_SHORTCUTS.some((shortcut) => isShortcut(shortcut, code)));
  }

  get takesTalk(): boolean {
    const { own, isAsleep } = this.holding.peek();
    return this.#isBuilding || isAsleep || (this.isOpen.peek() && !own);
  }

  get #isBuilding(): boolean {
    return this.isOpen.peek() && this.isAtPlot.peek();
  }
}
