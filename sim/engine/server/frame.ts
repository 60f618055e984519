import type { WorldObject } from "../protocol.ts";
import { type Description, objectOf } from "../wire/records.ts";
import { NOWHERE, type Places } from "./grid.ts";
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

  /** Makes it the frame after `last`, with the same looks but nothing yet put in its place. */
  clear(last: Frame, slots: number): void {
    this.serial = last.serial + 1;
    this.longestStep = 0;
    this.looks = last.looks.slice();
    this.spaces = withRoom(this.spaces, slots).fill(NOWHERE);
    this.xs = withRoom(this.xs, slots);
    this.ys = withRoom(this.ys, slots);
  }

  spaceOf(slot: number): number {
    return slot < this.spaces.length ? this.spaces[slot]! : NOWHERE;
  }

  objectIn(slot: number): WorldObject {
    return objectOf(this.looks[slot]!, this.xs[slot]!, this.ys[slot]!);
  }
}
