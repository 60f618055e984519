import type { Schema } from "../schema.ts";
import { BitWriter } from "../wire/bits.ts";
import { bitsOfCode, codeOfSwerve, writeArrival, writeChange, writeCode } from "../wire/records.ts";
import type { Frame, Look } from "./frame.ts";

/** For each slot: its step, then where its change and its arrival lie on the sheet. */
const [STEP_X, STEP_Y, CHANGE_AT, CHANGE_BITS, ARRIVAL_AT, ARRIVAL_BITS] = [0, 1, 2, 3, 4, 5];
const ROW = 6;

/**
 * Each object's record for this round, written once and copied to every viewer. Links are reliable
 * and ordered, so all who follow an object hold the same baseline: the frame before.
 */
export class RecordSheet {
  /** By slot: the whole record if it is short, or else 0. */
  codes = new Int32Array(0);
  #rows = new Int32Array(0);
  #frame: Frame | null = null;
  readonly #sheet = new BitWriter();
  readonly #schema: Schema;

  constructor(schema: Schema) {
    this.#schema = schema;
  }

  clear(frame: Frame, slots: number): void {
    this.#frame = frame;
    this.#sheet.truncate(0);
    if (this.codes.length >= slots) return;
    const rows = new Int32Array(slots * 2 * ROW);
    rows.set(this.#rows);
    this.#rows = rows;
    this.codes = new Int32Array(slots * 2);
  }

  /** Nobody follows a new life yet, so it needs only an arrival. */
  begin(slot: number): void {
    this.#rows.fill(0, slot * ROW, (slot + 1) * ROW);
  }

  follow(look: Look, last: Look, stepX: number, stepY: number): void {
    const slot = look.life.slot, rows = this.#rows, row = slot * ROW;
    const swerveX = stepX - rows[row + STEP_X]!, swerveY = stepY - rows[row + STEP_Y]!;
    rows[row + STEP_X] = stepX;
    rows[row + STEP_Y] = stepY;
    rows[row + ARRIVAL_BITS] = 0;
    const code = this.codes[slot] = look === last ? codeOfSwerve(swerveX, swerveY) : 0;
    if (code !== 0) return;
    const start = rows[row + CHANGE_AT] = this.#sheet.length;
    writeChange(this.#sheet, look, { swerveX, swerveY, before: last.values });
    rows[row + CHANGE_BITS] = this.#sheet.length - start;
  }

  updateBits(slot: number): number {
    return bitsOfCode(this.codes[slot]!) || this.#rows[slot * ROW + CHANGE_BITS]!;
  }

  copyUpdate(out: BitWriter, slot: number): void {
    const code = this.codes[slot]!, row = slot * ROW;
    if (code !== 0) writeCode(out, code);
    else out.copy(this.#sheet, this.#rows[row + CHANGE_AT]!, this.#rows[row + CHANGE_BITS]!);
  }

  /** Few objects arrive in anyone's view in a round, so this record is written on first use. */
  arrivalBits(slot: number): number {
    const rows = this.#rows, row = slot * ROW;
    if (rows[row + ARRIVAL_BITS] === 0) {
      const { looks, xs, ys } = this.#frame!;
      const stepX = rows[row + STEP_X]!, stepY = rows[row + STEP_Y]!;
      const motion = { x: xs[slot]!, y: ys[slot]!, stepX, stepY };
      const start = rows[row + ARRIVAL_AT] = this.#sheet.length;
      this.#sheet.flag(true);
      writeArrival(this.#sheet, looks[slot]!, { motion, kinds: this.#schema.kinds });
      rows[row + ARRIVAL_BITS] = this.#sheet.length - start;
    }
    return rows[row + ARRIVAL_BITS]!;
  }

  /** With the flag before it that says that one more follows. */
  copyArrival(out: BitWriter, slot: number): void {
    const bits = this.arrivalBits(slot);
    out.copy(this.#sheet, this.#rows[slot * ROW + ARRIVAL_AT]!, bits);
  }
}
