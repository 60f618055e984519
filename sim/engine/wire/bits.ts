/** Bytes that no honest peer would have sent. It is the only error that a decoder throws. */
export class MalformedError extends Error {
  override name = "MalformedError";
}

/** With the 7 bits that may wait in a partly filled byte, this many still fit in an int32. */
const MAX_PIECE_BITS = 24;

/** A few bits as one number: their value, above five bits that give their count. */
export type Code = number;

export function bitsOfCode(code: Code): number {
  return code & 31;
}

/** Ready-made records, by key. */
export interface CodeBook {
  /** A record that fits in one code, or else `~at`, where it starts in `runs`. */
  codes: Int32Array;
  /** The longer records, as runs of codes that each end with a 0. */
  runs: Int32Array;
  runsLength: number;
}

/** Making a view costs more than packing a small snapshot, so one of each short length is kept. */
const MAX_KEPT_VIEW_BYTES = 512;

/** Thirteen nibbles hold 52 bits, which a double keeps exactly. */
const MAX_COUNT_NIBBLES = 13;
const CONTINUE_BITS = 0b10000_10000_10000;

/** Packs values least significant bit first. */
export class BitWriter {
  /** The number of bits written. */
  length = 0;
  #bytes = new Uint8Array(64);
  #view = new DataView(this.#bytes.buffer);
  #viewsByLength: (Uint8Array | undefined)[] = [];
  /** The bits of the last, partly filled byte. */
  #tail = 0;

  /** Takes back everything after the first `length` bits. */
  truncate(length: number): void {
    this.length = length;
    this.#tail = this.#view.getUint8(length >> 3) & ((1 << (length & 7)) - 1);
    this.#view.setUint8(length >> 3, this.#tail);
  }

  /** Writes a value that fits in `bits` bits, at most `MAX_PIECE_BITS`. */
  piece(value: number, bits: number): void {
    const at = this.length >> 3, used = this.length & 7;
    if (at + 8 > this.#bytes.length) this.#grow();
    const word = this.#tail | (value << used);
    this.#view.setInt32(at, word, true);
    this.#tail = word >> ((used + bits) & 24);
    this.length += bits;
  }

  flag(value: boolean): boolean {
    this.piece(value ? 1 : 0, 1);
    return value;
  }

  uint(value: number, bits: number): void {
    if (bits <= MAX_PIECE_BITS) return this.piece(value, bits);
    this.piece(value & 0xffff, 16);
    this.piece(value >>> 16, bits - 16);
  }

  /** A whole number below 2^52, in five bits for each nibble that it needs. */
  count(value: number): void {
    for (; value > 0xffff; value = Math.floor(value / 16)) this.piece((value & 15) | 16, 5);
    // The last four nibbles are spread out in one go: a loop's length would be mispredicted.
    const bits = 5 * ((35 - Math.clz32(value | 1)) >> 2);
    const nibbles = (value & 0xf) | (value & 0xf0) << 1 | (value & 0xf00) << 2 |
      (value & 0xf000) << 3;
    this.piece(nibbles | (CONTINUE_BITS & ((1 << (bits - 5)) - 1)), bits);
  }

  /** An int32. */
  signed(value: number): void {
    this.count(((value << 1) ^ (value >> 31)) >>> 0);
  }

  blob(bytes: Uint8Array): void {
    this.count(bytes.length);
    for (const byte of bytes) this.piece(byte, 8);
  }

  code(code: Code): void {
    this.piece(code >> 5, code & 31);
  }

  /**
   * Writes `book.codes[key]` for each of the first `count` keys. This is the loop that snapshots
   * spend their time in, so it keeps the writer's state in locals.
   */
  codesOf(keys: Int32Array, count: number, book: CodeBook): void {
    const { codes, runs } = book;
    while ((this.length >> 3) + 3 * (count + book.runsLength) + 8 > this.#bytes.length) {
      this.#grow();
    }
    const view = this.#view;
    let length = this.length | 0, tail = this.#tail | 0;
    for (let i = 0; i < count; i++) {
      let entry = 0;
      for (; i < count && (entry = codes[keys[i]!]!) > 0; i++) {
        const used = length & 7;
        view.setInt32(length >> 3, tail |= (entry >> 5) << used, true);
        tail >>= (used + (entry & 31)) & 24;
        length = (length + (entry & 31)) | 0;
      }
      if (i === count) break;
      for (let at = ~entry, code = runs[at]!; code !== 0; code = runs[++at]!) {
        const used = length & 7;
        view.setInt32(length >> 3, tail |= (code >> 5) << used, true);
        tail >>= (used + (code & 31)) & 24;
        length = (length + (code & 31)) | 0;
      }
    }
    this.length = length;
    this.#tail = tail;
  }

  /** The next bits written from bit `start` on, as many as a code holds. */
  codeAt(start: number): Code {
    const bits = Math.min(this.length - start, MAX_PIECE_BITS);
    return ((this.#view.getInt32(start >> 3, true) >> (start & 7)) & ((1 << bits) - 1)) << 5 | bits;
  }

  /** What has been written, padded with zeros. It is valid until the next write. */
  bytes(): Uint8Array {
    const length = (this.length + 7) >> 3;
    if (length > MAX_KEPT_VIEW_BYTES) return this.#bytes.subarray(0, length);
    return this.#viewsByLength[length] ??= this.#bytes.subarray(0, length);
  }

  #grow(): void {
    const larger = new Uint8Array(this.#bytes.length * 2);
    larger.set(this.#bytes);
    this.#bytes = larger;
    this.#view = new DataView(larger.buffer);
    this.#viewsByLength = [];
  }
}

/** Reads what a `BitWriter` wrote, and trusts none of it. */
export class BitReader {
  readonly #bytes: Uint8Array;
  #at = 0;

  constructor(bytes: Uint8Array) {
    this.#bytes = bytes;
  }

  get bitsLeft(): number {
    return this.#bytes.length * 8 - this.#at;
  }

  flag(): boolean {
    const at = this.#at++, byte = this.#bytes[at >> 3];
    if (byte === undefined) throw new MalformedError("The packet ends too soon.");
    return ((byte >> (at & 7)) & 1) === 1;
  }

  uint(bits: number): number {
    if (bits <= MAX_PIECE_BITS) return this.#piece(bits);
    return this.#piece(16) + this.#piece(bits - 16) * 0x1_0000;
  }

  count(most = Number.MAX_SAFE_INTEGER): number {
    let value = 0;
    for (let nibble = 0, scale = 1; nibble < MAX_COUNT_NIBBLES; nibble++, scale *= 16) {
      const piece = this.#piece(5);
      value += (piece & 15) * scale;
      if (value > most) throw new MalformedError(`A count is over its limit of ${most}.`);
      if (piece < 16) return value;
    }
    throw new MalformedError("A count never ends.");
  }

  signed(): number {
    const folded = this.count(0xffff_ffff);
    return (folded >>> 1) ^ -(folded & 1);
  }

  blob(maxBytes: number): Uint8Array {
    const length = this.count(maxBytes);
    if (length * 8 > this.bitsLeft) throw new MalformedError("The packet ends too soon.");
    const bytes = new Uint8Array(length);
    for (let i = 0; i < length; i++) bytes[i] = this.#piece(8);
    return bytes;
  }

  /** Throws unless only zero padding is left. */
  finish(): void {
    if (this.bitsLeft >= 8 || this.#piece(this.bitsLeft) !== 0) {
      throw new MalformedError("The packet goes on after its end.");
    }
  }

  #piece(bits: number): number {
    if (bits > this.bitsLeft) throw new MalformedError("The packet ends too soon.");
    const skipped = this.#at & 7;
    let word = 0;
    for (let at = this.#at >> 3, shift = 0; shift < skipped + bits; shift += 8) {
      word |= this.#bytes[at++]! << shift;
    }
    this.#at += bits;
    return (word >>> skipped) & ((1 << bits) - 1);
  }
}

/** The bits needed to tell this many things apart. */
export function bitsToTell(choices: number): number {
  return 32 - Math.clz32(choices - 1);
}

/** Counters cross the wire as their low 16 bits. */
export function low16(counter: number): number {
  return counter & 0xffff;
}

/** The counter closest to `near` that has these low 16 bits. */
export function unwrap16(low: number, near: number): number {
  return near + (((low - low16(near)) << 16) >> 16);
}
