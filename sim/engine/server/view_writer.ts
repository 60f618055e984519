import type { Schema } from "../schema.ts";
import type { BitWriter } from "../wire/bits.ts";
import { LEAVE, writeCode } from "../wire/records.ts";
import type { History } from "./history.ts";
import { writeRationed } from "./rationing.ts";
import type { View } from "./view.ts";

/** A slot's mark while one view is written. Between views all are `UNSEEN`. */
const [UNSEEN, ARRIVING, FOLLOWED] = [0, 1, 2];

/** Writes the objects of a snapshot: this is the server's hot loop. */
export class ViewWriter {
  readonly #history: History;
  readonly #budgetBits: number;
  #marks = new Uint8Array(0);

  constructor({ settings }: Schema, history: History) {
    this.#history = history;
    this.#budgetBits = settings.snapshotBudgetBytes * 8;
  }

  write(out: BitWriter, view: View): void {
    const history = this.#history, { newest: frame, found } = history;
    const inView = frame.query(view.outlook(frame.serial), view.avatar.id, found);
    const owed = view.lastSerial < 0 ? null : view.outlook(view.lastSerial).withheld;
    if (owed || !this.#writeWhole(out, view, inView)) {
      const visible = found.subarray(0, inView);
      writeRationed(out, view, { history, visible, owed, budgetBits: this.#budgetBits });
    }
    view.lastSerial = frame.serial;
  }

  /** Changes nothing, and returns false, if the whole view does not fit in the budget. */
  #writeWhole(out: BitWriter, view: View, inView: number): boolean {
    const { found, records } = this.#history, start = out.length;
    if (this.#marks.length < found.length) this.#marks = new Uint8Array(found.length);
    const marks = this.#marks;
    for (let i = 0; i < inView; i++) marks[found[i]!] = ARRIVING;
    const staying = this.#writeFollowed(out, view);
    out.flag(false); // Nothing was paused, so there is nothing paused to drop.
    const arrivals: number[] = [];
    for (let i = 0; staying + arrivals.length < inView; i++) {
      if (marks[found[i]!] === ARRIVING) arrivals.push(found[i]!);
    }
    for (const slot of arrivals) records.copyArrival(out, slot);
    out.flag(false);

    const fits = out.length - start <= this.#budgetBits;
    if (fits) {
      if (staying < view.count) this.#forgetLeavers(view);
      for (const slot of arrivals) view.follow(slot);
    } else out.truncate(start);
    for (let i = 0; i < inView; i++) marks[found[i]!] = UNSEEN;
    return fits;
  }

  /** Returns how many of them are still in view. */
  #writeFollowed(out: BitWriter, { followed, count }: View): number {
    const marks = this.#marks, records = this.#history.records;
    let staying = 0;
    for (let i = 0; i < count; i++) {
      const slot = followed[i]!;
      if (marks[slot] === UNSEEN) {
        writeCode(out, LEAVE);
        continue;
      }
      marks[slot] = FOLLOWED;
      staying++;
      records.copyUpdate(out, slot);
    }
    return staying;
  }

  #forgetLeavers(view: View): void {
    const marks = this.#marks, { followed, count } = view;
    let kept = 0;
    for (let i = 0; i < count; i++) {
      if (marks[followed[i]!] === FOLLOWED) followed[kept++] = followed[i]!;
    }
    view.count = kept;
  }
}
