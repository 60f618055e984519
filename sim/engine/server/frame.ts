import type { WorldObject } from "../protocol.ts";
import type { Settings } from "../settings.ts";
import { type Description, objectOf } from "../wire/records.ts";
import { type Area, contains, Grid, NO_AREA, NOWHERE, type Places } from "./grid.ts";
import { withRoom } from "./room.ts";
import type { Life } from "./roster.ts";

/** Frames share one for as long as an object's fields stay the same. */
export interface Look extends Description {
  readonly life: Life;
}

/** The whole world as one round's snapshots showed it, by slot. */
export class Frame implements Places {
  /** Counts frames, from 0. */
  serial = -1;
  pulse = 0;
  time = 0;
  /** No object moved further than this along an axis since the frame before. */
  longestStep = 0;
  /** Whether any life in the frame before is missing from this one. */
  anyEnded = false;
  looks: (Look | null)[] = [];
  spaces = new Int32Array(0);
  xs = new Int32Array(0);
  ys = new Int32Array(0);
  #last: Frame = this;
  readonly #grid: Grid;
  /** The slots that only chosen avatars may see, by avatar id. The grid leaves them out. */
  readonly #secrets = new Map<number, number[]>();

  constructor(settings: Settings) {
    this.#grid = new Grid(settings);
  }

  /** Makes it the frame after `last`, with the same looks but nothing yet put in its place. */
  clear(last: Frame, slots: number): void {
    this.serial = last.serial + 1;
    this.longestStep = 0;
    this.#last = last;
    this.looks = last.looks.slice();
    this.#secrets.clear();
    this.spaces = withRoom(this.spaces, slots).fill(NOWHERE);
    this.xs = withRoom(this.xs, slots);
    this.ys = withRoom(this.ys, slots);
  }

  spaceOf(slot: number): number {
    return slot < this.spaces.length ? this.spaces[slot]! : NOWHERE;
  }

  put({ slot, onlyFor }: Life, space: number, x: number, y: number): void {
    if (!onlyFor) this.spaces[slot] = space;
    this.xs[slot] = x;
    this.ys[slot] = y;
    if (!onlyFor) return;
    for (const id of onlyFor) {
      const secrets = this.#secrets.get(id);
      if (secrets) secrets.push(slot);
      else this.#secrets.set(id, [slot]);
    }
  }

  index(): void {
    this.#grid.rebuild(this, this.#last, this.looks.length);
    for (const secrets of this.#secrets.values()) {
      for (const slot of secrets) this.spaces[slot] = this.looks[slot]!.space;
    }
  }

  /** Puts the slots that an avatar may see in an area into `found`, and returns their count. */
  query(area: Area, avatarId: number, found: Int32Array): number {
    return this.queryCrossings(area, NO_AREA, avatarId, found);
  }

  /**
   * The same for those that have entered `area` since the frame before, when the avatar saw `last`
   * in the same space. Those that have moved out of sight are listed too, as `~slot`.
   */
  queryCrossings(area: Area, last: Area, avatarId: number, found: Int32Array): number {
    let count = this.#grid.query(area, last, this.longestStep, found);
    const secrets = this.#secrets.size > 0 ? this.#secrets.get(avatarId) : undefined;
    if (!secrets) return count;
    for (const slot of secrets) {
      const inside = contains(area, this, slot);
      if (inside !== contains(last, this.#last, slot)) found[count++] = inside ? slot : ~slot;
    }
    return count;
  }

  objectIn(slot: number): WorldObject {
    return objectOf(this.looks[slot]!, this.xs[slot]!, this.ys[slot]!);
  }
}
