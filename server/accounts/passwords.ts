import { timingSafeEqual } from "node:crypto";

interface Cost {
  /** In KiB. */
  memory: number;
  passes: number;
  parallelism: number;
}

/** Each hash keeps its own cost, so that the cost can rise without locking anyone out. */
export interface PasswordHash extends Cost {
  salt: Uint8Array<ArrayBuffer>;
  hash: Uint8Array;
}

const COST: Cost = { memory: 19_456, passes: 2, parallelism: 1 };
const SALT_BYTES = 16;
const HASH_BITS = 256;
/** Deno knows this key format. The DOM's types, under which the tests are checked, do not. */
const RAW_SECRET = "raw-secret" as "raw";

export async function hashPassword(password: string): Promise<PasswordHash> {
  const salt = crypto.getRandomValues(new Uint8Array(SALT_BYTES));
  return { ...COST, salt, hash: await derive(password, { ...COST, salt }) };
}

export async function isPassword(password: string, stored: PasswordHash): Promise<boolean> {
  return timingSafeEqual(await derive(password, stored), stored.hash);
}

async function derive(
  password: string,
  { salt, memory, passes, parallelism }: Omit<PasswordHash, "hash">,
): Promise<Uint8Array> {
  // Two keyboards may send the same letter in different forms.
  const secret = new TextEncoder().encode(password.normalize("NFKC"));
  const key = await crypto.subtle.importKey(RAW_SECRET, secret, "Argon2id", false, [
    "deriveBits",
  ]);
  const algorithm = { name: "Argon2id", nonce: salt, memory, passes, parallelism };
  return new Uint8Array(await crypto.subtle.deriveBits(algorithm, key, HASH_BITS));
}
