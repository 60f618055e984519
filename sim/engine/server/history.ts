import { isPlace, misplaced } from "../protocol.ts";
import type { Schema } from "../schema.ts";
import type { Beat } from "../wire/server_packets.ts";
import { Frame, type Look } from "./frame.ts";
import { RecordSheet } from "./record_sheet.ts";
import type { Life, Roster } from "./roster.ts";

/** The last few frames, and the records that lead from the one before the newest to it. */
export class History {
  readonly records: RecordSheet;
  /** How many frames are kept. */
  readonly depth: number;
  /** Room for any query's answer. It is overwritten by the next. */
  found = new Int32Array(1);
  newest: Frame;
  readonly #frames: Frame[];
  readonly #roster: Roster;

  constructor(schema: Schema, roster: Roster) {
    this.depth = schema.snapshotsOver(schema.settings.serverHistoryMs);
    this.#frames = Array.from({ length: this.depth }, () => new Frame(schema.settings));
    this.newest = this.#frames[this.depth - 1]!;
    this.records = new RecordSheet(schema);
    this.#roster = roster;
  }

  /** It must be one of the last `depth`. */
  frame(serial: number): Frame {
    return this.#frames[serial % this.depth]!;
  }

  capture({ pulse, time }: Beat): void {
    const before = this.newest, frame = this.frame(before.serial + 1);
    const lives = this.#roster.slots;
    this.#renewTravellers(before);
    frame.serial = before.serial + 1;
    frame.pulse = pulse;
    frame.time = time;
    frame.longestStep = 0;
    frame.clear(lives.length);
    this.records.clear(frame, lives.length);
    if (this.found.length <= lives.length) this.found = new Int32Array(lives.length * 2);
    for (let slot = 0; slot < lives.length; slot++) {
      const life = lives[slot];
      if (life) this.#captureLife(life, frame, before);
      else frame.putNothing(slot);
    }
    frame.index();
    this.#roster.reuseVacatedSlots();
    this.newest = frame;
  }

  /** A change of space is a teleport, whether or not the game says so. */
  #renewTravellers({ looks }: Frame): void {
    for (const look of looks) {
      if (look && look.life.object.space !== look.space && !look.life.ended) {
        this.#roster.renew(look.life.object);
      }
    }
  }

  #captureLife(life: Life, frame: Frame, before: Frame): void {
    const { object, kind, slot } = life, { space, x, y } = object;
    if (!isPlace(space, x, y)) throw misplaced(`${kind.name} ${object.id}`, object);
    const last = slot < before.looks.length ? before.looks[slot]! : null;
    const look: Look = last && kind.layout.matches(object, last.values)
      ? last
      : { id: object.id, kind, space, values: kind.layout.valuesOf(object, last?.values), life };
    frame.put(look, x, y);
    if (!last) return this.records.begin(slot);
    const stepX = x - before.xs[slot]!, stepY = y - before.ys[slot]!;
    frame.longestStep = Math.max(frame.longestStep, Math.abs(stepX), Math.abs(stepY));
    this.records.follow(look, last, stepX, stepY);
  }
}
