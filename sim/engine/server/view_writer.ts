import type { Schema } from "../schema.ts";
import type { BitWriter } from "../wire/bits.ts";
import { LEAVE } from "../wire/records.ts";
import type { Area } from "./grid.ts";
import type { History } from "./history.ts";
import { writeRationed } from "./rationing.ts";
import type { View } from "./view.ts";

/** Writes the objects of a snapshot: this is the server's hot loop. */
export class ViewWriter {
  readonly #history: History;
  readonly #budgetBits: number;
  /** The records of those who leave the view being written, while `LEAVE` stands in for them. */
  readonly #setAside: number[] = [];

  constructor({ settings }: Schema, history: History) {
    this.#history = history;
    this.#budgetBits = settings.snapshotBudgetBytes * 8;
  }

  write(out: BitWriter, view: View): void {
    const history = this.#history, frame = history.newest;
    const area = view.outlook(frame.serial), last = view.lastOutlook;
    // The usual case: the client follows all that was in view, and the news of it fits.
    if (last?.space !== area.space || last.withheld || !this.#writeWhole(out, view, area, last)) {
      const visible = history.lookout.within(area, view.avatar.id);
      const owed = last?.withheld ?? null;
      writeRationed(out, view, { history, visible, owed, budgetBits: this.#budgetBits });
    }
    view.lastSerial = frame.serial;
  }

  /** Changes nothing, and returns false, if the whole view does not fit in the budget. */
  #writeWhole(out: BitWriter, view: View, area: Area, last: Area): boolean {
    const { newest: frame, lookout, records } = this.#history,
      { codes } = records,
      { found } = lookout;
    const crossings = lookout.findCrossings(area, last, view.avatar.id), start = out.length;
    const setAside = this.#setAside;
    for (let i = 0; i < crossings; i++) {
      if (found[i]! >= 0) continue;
      setAside.push(codes[~found[i]!]!);
      codes[~found[i]!] = LEAVE;
    }
    out.codesOf(view.followed, view.count, records);
    out.flag(false); // Nothing was paused, so there is nothing paused to drop.
    for (let i = 0; i < crossings; i++) if (found[i]! >= 0) records.copyArrival(out, found[i]!);
    out.flag(false);

    const fits = out.length - start <= this.#budgetBits;
    if (!fits) out.truncate(start);
    else if (setAside.length > 0 || frame.anyEnded) forgetLeavers(view, codes);
    for (let i = 0; fits && i < crossings; i++) if (found[i]! >= 0) view.follow(found[i]!);
    for (let i = crossings - 1; i >= 0; i--) if (found[i]! < 0) codes[~found[i]!] = setAside.pop()!;
    return fits;
  }
}

function forgetLeavers(view: View, codes: Int32Array): void {
  const { followed, count } = view;
  let kept = 0;
  for (let i = 0; i < count; i++) {
    if (codes[followed[i]!] !== LEAVE) followed[kept++] = followed[i]!;
  }
  view.count = kept;
}
