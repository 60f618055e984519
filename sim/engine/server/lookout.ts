import type { Settings } from "../settings.ts";
import { Frame } from "./frame.ts";
import { type Area, contains, Grid, NO_AREA, NOWHERE } from "./grid.ts";
import { withRoom } from "./room.ts";
import type { Life } from "./roster.ts";

/** Finds what an avatar may see of the newest frame. */
export class Lookout {
  /** The slots that the last search found. */
  found = new Int32Array(0);
  #frame = new Frame();
  #before = this.#frame;
  readonly #grid: Grid;
  /** The slots that only chosen avatars may see, by avatar id. The grid leaves them out. */
  readonly #secrets = new Map<number, number[]>();

  constructor(settings: Settings) {
    this.#grid = new Grid(settings);
  }

  survey(frame: Frame, secretLives: Life[]): void {
    this.#before = this.#frame;
    this.#frame = frame;
    this.found = withRoom(this.found, frame.looks.length);
    this.#secrets.clear();
    for (const { slot, onlyFor } of secretLives) {
      frame.spaces[slot] = NOWHERE;
      for (const id of onlyFor!) {
        const secrets = this.#secrets.get(id);
        if (secrets) secrets.push(slot);
        else this.#secrets.set(id, [slot]);
      }
    }
    this.#grid.rebuild(frame, this.#before, frame.looks.length);
    for (const { slot } of secretLives) frame.spaces[slot] = frame.looks[slot]!.space;
  }

  /** The slots in an area. They are valid until the next search. */
  within(area: Area, avatarId: number): Int32Array {
    return this.found.subarray(0, this.findCrossings(area, NO_AREA, avatarId));
  }

  /**
   * Finds what has entered `area` since the frame before, when the avatar saw `last` in the same
   * space, and as `~slot` what has moved out of sight. Returns their count.
   */
  findCrossings(area: Area, last: Area, avatarId: number): number {
    const frame = this.#frame, found = this.found;
    let count = this.#grid.query(area, last, frame.longestStep, found);
    const secrets = this.#secrets.size > 0 ? this.#secrets.get(avatarId) : undefined;
    if (!secrets) return count;
    for (const slot of secrets) {
      const inside = contains(area, frame, slot);
      if (inside !== contains(last, this.#before, slot)) found[count++] = inside ? slot : ~slot;
    }
    return count;
  }
}
