import { createHash } from "node:crypto";
import { promisify } from "node:util";
import { gunzipSync, gzip } from "node:zlib";
import { decode, encode } from "cborg/extended";
import type { StoredAccount } from "../accounts/accounts.ts";
import { Failure } from "../failure.ts";
import { decodeEntry, type Entry } from "../store/encoding.ts";
import { parseLabel, type WorldLabel } from "../store/world_label.ts";

const HEADING = new TextEncoder().encode("wyrdmarch backup 1\n");
const DIGEST_BYTES = 32;

export const MAX_BACKUP_BYTES = 2 ** 31;

/** One realm at one moment. */
export interface Backup {
  madeAt: number;
  label: WorldLabel;
  entries: Entry[];
  accounts: StoredAccount[];
  /** The world's own lore, by paths within its folder, with `/` between their parts. */
  lore: [path: string, bytes: Uint8Array][];
}

const digestOf = (bytes: Uint8Array): Uint8Array => createHash("sha256").update(bytes).digest();
const isSame = (a: Uint8Array, b: Uint8Array): boolean =>
  a.length === b.length && a.every((byte, at) => byte === b[at]);

/** A line that names the format, the SHA-256 of the rest, and then gzipped CBOR. */
export async function packBackup(backup: Backup): Promise<Uint8Array> {
  const body = await promisify(gzip)(encode(backup), { level: 1 });
  return new Blob([HEADING, new Uint8Array(digestOf(body)), new Uint8Array(body)]).bytes();
}

/** Throws a `Failure` unless all of it is as it was written, and this release can open its world. */
export function unpackBackup(bytes: Uint8Array): Backup {
  const bodyAt = HEADING.length + DIGEST_BYTES, body = bytes.subarray(bodyAt);
  if (!isSame(bytes.subarray(0, HEADING.length), HEADING)) {
    throw new Failure("It is not a backup that this release can read.");
  }
  if (!isSame(bytes.subarray(HEADING.length, bodyAt), digestOf(body))) {
    throw new Failure("It is damaged: its checksum does not match. It may have been cut short.");
  }
  const backup: Backup = decode(
    new Uint8Array(gunzipSync(body, { maxOutputLength: MAX_BACKUP_BYTES })),
  );
  if (!parseLabel(backup.label)) {
    throw new Failure("It is damaged: it does not say which world it holds.");
  }
  const stray = backup.lore.find(([path]) =>
    path.split("/").some((part) => /^\.{0,2}$|[\\:]/.test(part))
  );
  if (stray) {
    throw new Failure(`It names a file outside the lore folder: ${JSON.stringify(stray[0])}.`);
  }
  for (const entry of backup.entries) decodeEntry(entry);
  return backup;
}
