import { setTimeout as delay } from "node:timers/promises";
import { causeOf, Failure } from "../failure.ts";
import type { Log } from "../log/mod.ts";

/** A write to KV. Without a value it deletes the key. */
export interface Write {
  key: Deno.KvKey;
  value?: unknown;
}

export interface CommitLimits {
  commitWrites: number;
  commitBytes: number;
  /** The wait after a first failure. It doubles with each one after that. */
  retryMs: number;
}

const LONGEST_RETRY_MS = 2000;
/** More than any key of ours, or any value that is not bytes. */
const SMALL_BYTES = 100;

/** The right to write a world. Every commit checks it, so an owner who lost it writes nothing. */
export class Lease {
  readonly #kv: Deno.Kv;
  readonly #held: Deno.AtomicCheck;
  readonly #options: CommitLimits & { log: Log };

  private constructor(kv: Deno.Kv, held: Deno.AtomicCheck, options: CommitLimits & { log: Log }) {
    this.#kv = kv;
    this.#held = held;
    this.#options = options;
  }

  /** `unchanged` is what the new owner has read, which the old one must not have written since. */
  static async take(
    kv: Deno.Kv,
    unchanged: Deno.AtomicCheck,
    options: CommitLimits & { log: Log },
  ): Promise<Lease> {
    const key = [...unchanged.key.slice(0, -1), "lease"];
    const taken = await kv.atomic().check(unchanged).set(key, { takenAt: Date.now() }).commit();
    if (!taken.ok) throw new Failure("Another server is writing to this world. Stop it first.");
    return new Lease(kv, { key, versionstamp: taken.versionstamp }, options);
  }

  /** Makes the writes in order, in as few commits as KV allows. */
  async write(writes: Write[]): Promise<void> {
    const { commitWrites, commitBytes } = this.#options;
    let batch: Write[] = [], bytes = 0;
    for (const write of writes) {
      const size = SMALL_BYTES + (write.value instanceof Uint8Array ? write.value.length : 0);
      if (batch.length === commitWrites || (batch.length > 0 && bytes + size > commitBytes)) {
        await this.#commit(batch);
        batch = [], bytes = 0;
      }
      batch.push(write);
      bytes += size;
    }
    if (batch.length > 0) await this.#commit(batch);
  }

  /** A commit that threw may yet have been made. Making it twice is harmless. */
  async #commit(batch: Write[]): Promise<void> {
    const { log, retryMs } = this.#options;
    for (let failures = 0;; failures++) {
      const result = await this.#attempt(batch).catch((error: unknown) => causeOf(error));
      if (typeof result !== "string") {
        if (!result.ok) throw new Failure("Another server has taken this world, so this one ends.");
        if (failures > 0) log({ level: "info", source: "store", text: "Saving works again" });
        return;
      }
      // The 1st, 2nd, 4th, 8th and so on: a full disk is not helped by a full log.
      if (Number.isInteger(Math.log2(failures + 1))) {
        const text = `Cannot save, and will keep trying: ${result}`;
        log({ level: "error", source: "store", text, fields: { tries: failures + 1 } });
      }
      await delay(Math.min(retryMs * 2 ** failures, LONGEST_RETRY_MS));
    }
  }

  async #attempt(batch: Write[]): Promise<{ ok: boolean }> {
    const operation = this.#kv.atomic().check(this.#held);
    for (const { key, value } of batch) {
      if (value === undefined) operation.delete(key);
      else operation.set(key, value);
    }
    return await operation.commit();
  }
}
