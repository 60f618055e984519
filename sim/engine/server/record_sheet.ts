import type { Schema } from "../schema.ts";
import { bitsOfCode, BitWriter, type CodeBook } from "../wire/bits.ts";
import type { Values } from "../wire/layout.ts";
import { codeOfSwerve, LEAVE, writeArrival, writeChange } from "../wire/records.ts";
import type { Frame } from "./frame.ts";
import { withRoom } from "./room.ts";

/**
 * Each object's record for this round, written once and copied to every viewer. Links are reliable
 * and ordered, so all who follow an object hold the same baseline: the frame before.
 */
export class RecordSheet implements CodeBook {
  /** By slot: the record for those who follow it. */
  codes = new Int32Array(0);
  runs = new Int32Array(256);
  runsLength = 0;
  /** By slot: where its arrival starts in `runs`, or 0 if it has not been needed. */
  #arrivals = new Int32Array(0);
  #stepXs = new Int32Array(0);
  #stepYs = new Int32Array(0);
  #frame: Frame | null = null;
  readonly #draft = new BitWriter();
  readonly #schema: Schema;

  constructor(schema: Schema) {
    this.#schema = schema;
  }

  clear(frame: Frame, slots: number): void {
    this.#frame = frame;
    this.runsLength = 1;
    this.#arrivals.fill(0);
    this.codes = withRoom(this.codes, slots);
    this.#arrivals = withRoom(this.#arrivals, slots);
    this.#stepXs = withRoom(this.#stepXs, slots);
    this.#stepYs = withRoom(this.#stepYs, slots);
  }

  /** For a slot that is empty, or holds a life that nobody can be following yet. */
  restart(slot: number): void {
    this.codes[slot] = LEAVE;
    this.#stepXs[slot] = this.#stepYs[slot] = 0;
  }

  /** `before` holds its values in the frame before, if they have changed since. */
  follow(slot: number, stepX: number, stepY: number, before: Values | null): void {
    const swerveX = stepX - this.#stepXs[slot]!, swerveY = stepY - this.#stepYs[slot]!;
    this.#stepXs[slot] = stepX;
    this.#stepYs[slot] = stepY;
    const code = this.codes[slot] = before ? 0 : codeOfSwerve(swerveX, swerveY);
    if (code !== 0) return;
    const draft = this.#draft, { kind, values } = this.#frame!.looks[slot]!;
    draft.truncate(0);
    writeChange(draft, kind.layout, { swerveX, swerveY, values, before: before ?? values });
    const first = draft.codeAt(0);
    this.codes[slot] = bitsOfCode(first) === draft.length ? first : ~this.#keepDraft();
  }

  updateBits(slot: number): number {
    const update = this.codes[slot]!;
    return update > 0 ? bitsOfCode(update) : this.#bitsOfRun(~update);
  }

  copyUpdate(out: BitWriter, slot: number): void {
    const update = this.codes[slot]!;
    if (update > 0) out.code(update);
    else this.#copyRun(out, ~update);
  }

  arrivalBits(slot: number): number {
    return this.#bitsOfRun(this.#arrivalOf(slot));
  }

  /** With the flag before it that says that one more follows. */
  copyArrival(out: BitWriter, slot: number): void {
    this.#copyRun(out, this.#arrivalOf(slot));
  }

  /** Few objects arrive in anyone's view in a round, so this record is written on first use. */
  #arrivalOf(slot: number): number {
    if (this.#arrivals[slot] !== 0) return this.#arrivals[slot]!;
    const { looks, xs, ys } = this.#frame!;
    const stepX = this.#stepXs[slot]!, stepY = this.#stepYs[slot]!;
    const motion = { x: xs[slot]!, y: ys[slot]!, stepX, stepY };
    this.#draft.truncate(0);
    this.#draft.flag(true);
    writeArrival(this.#draft, looks[slot]!, { motion, kinds: this.#schema.kinds });
    return this.#arrivals[slot] = this.#keepDraft();
  }

  #keepDraft(): number {
    const draft = this.#draft, start = this.runsLength;
    const runs = this.runs = withRoom(this.runs, start + (draft.length >> 4) + 2);
    let at = start;
    for (let bit = 0; bit < draft.length; at++) bit += bitsOfCode(runs[at] = draft.codeAt(bit));
    runs[at] = 0;
    this.runsLength = at + 1;
    return start;
  }

  #bitsOfRun(at: number): number {
    let bits = 0;
    for (; this.runs[at] !== 0; at++) bits += bitsOfCode(this.runs[at]!);
    return bits;
  }

  #copyRun(out: BitWriter, at: number): void {
    for (; this.runs[at] !== 0; at++) out.code(this.runs[at]!);
  }
}
