import { type BitReader, bitsToTell, type BitWriter, MalformedError } from "./bits.ts";
import { decodeUtf8, encodeUtf8 } from "./utf8.ts";

/** How one value crosses the wire. Values are compared with `===`, so they must be primitives. */
export interface Field<T> {
  /** What it holds, in words, for an error. */
  readonly holds: string;
  /** What both ends assume until a value has been sent. */
  readonly initial: T;
  accepts(value: unknown): boolean;
  /** `before` is the value that the reader already has, if it has one. */
  write(out: BitWriter, value: T, before?: T): void;
  read(from: BitReader, before?: T): T;
}

export type FieldTable<T> = { readonly [K in keyof T]-?: Field<T[K]> };

/** A number wider than this is sent as a difference when it has changed only a little. */
const NARROW_BITS = 10;
const NEAR_BITS = 6;
const NEAR_REACH = 1 << (NEAR_BITS - 1);
const MAX_SPAN = 0xffff_ffff;
const MAX_TEXT_BYTES = 4096;

/** A whole number from `least` to `most`, both included. A decoder refuses any other. */
export function between<T extends number = number>(least: number, most: number): Field<T> {
  const span = most - least;
  if (!Number.isSafeInteger(least) || !Number.isSafeInteger(most) || span < 0 || span > MAX_SPAN) {
    throw new RangeError(`A field cannot run from ${least} to ${most}: the limit is 32 bits.`);
  }
  const bits = bitsToTell(span + 1);
  const wide = bits > NARROW_BITS;
  const holds = `a whole number from ${least} to ${most}`;
  return {
    holds,
    initial: Math.min(Math.max(0, least), most) as T,
    accepts: (value) =>
      Number.isInteger(value) && (value as number) >= least && (value as number) <= most,
    write(out, value, before): void {
      if (wide && before !== undefined && out.flag(Math.abs(value - before) < NEAR_REACH)) {
        out.uint(value - before + NEAR_REACH, NEAR_BITS);
      } else out.uint(value - least, bits);
    },
    read(from, before): T {
      const value = wide && before !== undefined && from.flag()
        ? before + from.uint(NEAR_BITS) - NEAR_REACH
        : least + from.uint(bits);
      if (value < least || value > most) throw new MalformedError(`${value} is not ${holds}.`);
      return value as T;
    },
  };
}

/** How many values this many bits hold. */
function valuesIn(bits: number): number {
  if (!Number.isInteger(bits) || bits < 1 || bits > 32) {
    throw new RangeError(`A field has from 1 to 32 bits, not ${bits}.`);
  }
  return (-1 >>> (32 - bits)) + 1;
}

export function uint<T extends number = number>(bits: number): Field<T> {
  return between(0, valuesIn(bits) - 1);
}

export function int<T extends number = number>(bits: number): Field<T> {
  return between(-valuesIn(bits) / 2, valuesIn(bits) / 2 - 1);
}

export function flag(): Field<boolean> {
  return {
    holds: "true or false",
    initial: false,
    accepts: (value) => typeof value === "boolean",
    write: (out, value) => void out.flag(value),
    read: (from) => from.flag(),
  };
}

export function oneOf<const T extends string | number | boolean | null>(
  choices: readonly T[],
): Field<T> {
  if (choices.length === 0) throw new RangeError("A field needs at least one choice.");
  const place = between(0, choices.length - 1);
  return {
    holds: `one of ${choices.map((choice) => JSON.stringify(choice)).join(", ")}`,
    initial: choices[0] as T,
    accepts: (value) => choices.includes(value as T),
    write: (out, value) => place.write(out, choices.indexOf(value)),
    read: (from) => choices[place.read(from)] as T,
  };
}

export function text<T extends string = string>(maxBytes: number): Field<T> {
  if (!Number.isInteger(maxBytes) || maxBytes < 1 || maxBytes > MAX_TEXT_BYTES) {
    throw new RangeError(`A text field has from 1 to ${MAX_TEXT_BYTES} bytes, not ${maxBytes}.`);
  }
  return {
    holds: `well-formed text of at most ${maxBytes} bytes`,
    initial: "" as T,
    accepts: (value) =>
      typeof value === "string" && value.isWellFormed() && encodeUtf8(value).length <= maxBytes,
    write: (out, value) => out.blob(encodeUtf8(value)),
    read: (from) => decodeUtf8(from.blob(maxBytes)) as T,
  };
}
