import type { WorldObject } from "../protocol.ts";
import type { Settings } from "../settings.ts";
import { type Description, objectOf } from "../wire/records.ts";
import { type Area, contains, Grid, NOWHERE, type Places } from "./grid.ts";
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
  readonly looks: (Look | null)[] = [];
  spaces = new Int32Array(0);
  xs = new Int32Array(0);
  ys = new Int32Array(0);
  readonly #grid: Grid;
  /** The slots that only chosen avatars may see, by avatar id. The grid leaves them out. */
  readonly #secrets = new Map<number, number[]>();

  constructor(settings: Settings) {
    this.#grid = new Grid(settings);
  }

  clear(slots: number): void {
    this.#secrets.clear();
    if (this.xs.length >= slots) return;
    this.spaces = new Int32Array(slots * 2);
    this.xs = new Int32Array(slots * 2);
    this.ys = new Int32Array(slots * 2);
  }

  put(look: Look, x: number, y: number): void {
    const { slot, onlyFor } = look.life;
    this.looks[slot] = look;
    this.spaces[slot] = onlyFor ? NOWHERE : look.space;
    this.xs[slot] = x;
    this.ys[slot] = y;
    if (!onlyFor) return;
    for (const id of onlyFor) {
      const secrets = this.#secrets.get(id);
      if (secrets) secrets.push(slot);
      else this.#secrets.set(id, [slot]);
    }
  }

  putNothing(slot: number): void {
    this.looks[slot] = null;
    this.spaces[slot] = NOWHERE;
  }

  index(): void {
    this.#grid.rebuild(this, this.looks.length);
    for (const secrets of this.#secrets.values()) {
      for (const slot of secrets) this.spaces[slot] = this.looks[slot]!.space;
    }
  }

  /** Puts the slots that an avatar may see in an area into `found`, and returns their count. */
  query(area: Area, avatarId: number, found: Int32Array): number {
    let count = this.#grid.query(area, found);
    const secrets = this.#secrets.size > 0 ? this.#secrets.get(avatarId) : undefined;
    if (!secrets) return count;
    for (const slot of secrets) if (contains(area, this, slot)) found[count++] = slot;
    return count;
  }

  objectIn(slot: number): WorldObject {
    return objectOf(this.looks[slot]!, this.xs[slot]!, this.ys[slot]!);
  }
}
