import { crc32 } from "node:zlib";
import * as plain from "cborg";
import * as extended from "cborg/extended";
import type { Change, Key } from "../../sim/core/records.ts";

/** A change whose value is CBOR, or null where the record is deleted. */
export type Entry = [table: string, key: Key, value: Uint8Array | null];

const CHECKSUM_BYTES = 4;

/** Tells the key 1 from the key "1". */
export function idOf([table, key]: Entry): string {
  return JSON.stringify([table, key]);
}

export function encodeChange({ table, key, value }: Change): Entry {
  // A copy, since a short encoding is a slice of a pool, all of which a record that is kept would keep.
  return [table, key, value === null ? null : new Uint8Array(extended.encode(value))];
}

export function decodeEntry([table, key, value]: Entry): Change {
  return { table, key, value: value && extended.decode(value) };
}

/** A big-endian CRC-32 of the rest, and then a CBOR array of entries. */
export function encodeUnit(entries: Entry[]): Uint8Array {
  const body = plain.encode(entries);
  const bytes = new Uint8Array(CHECKSUM_BYTES + body.length);
  new DataView(bytes.buffer).setUint32(0, crc32(body));
  bytes.set(body, CHECKSUM_BYTES);
  return bytes;
}

/** Null if the bytes are not the ones that were written. */
export function decodeUnit(bytes: Uint8Array): Entry[] | null {
  if (bytes.length <= CHECKSUM_BYTES) return null;
  const body = bytes.subarray(CHECKSUM_BYTES);
  const checksum = new DataView(bytes.buffer, bytes.byteOffset).getUint32(0);
  return checksum === crc32(body) ? plain.decode(body) : null;
}
