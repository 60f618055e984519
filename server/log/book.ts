import {
  LOG_DAYS,
  type LogPage,
  type LogRecord,
  type StoredRecord,
} from "../../sim/game/hosting/log_records.ts";
import { commit } from "../store/database.ts";
import { type LogFilter, matches, PAGE_RECORDS } from "./filter.ts";
import type { Sink } from "./mod.ts";

export const BOOK_LIMITS = {
  /** However young they are, a record makes way for the one that comes this many after it. */
  records: 200_000,
  /** While the database fails, no more than this many wait. */
  waiting: 5000,
  /** One reading looks at no more than this many, and says where it left off. */
  scanned: 20_000,
};

const FLUSH_MS = 500;
const BATCH_RECORDS = 40;
const MOST = { text: 1000, stack: 3000, fields: 8 };
const LOG = "log", COUNT = ["log_count"];

/** Processes write in batches, so a record may be this much older than the one before it. */
const DISORDER_MS = 60_000;

/** At three bytes a character, a batch of these is still within one commit of KV. */
function trimmed({ text, stack, fields, ...record }: LogRecord): LogRecord {
  const pairs = Object.entries(fields ?? {}).slice(0, MOST.fields);
  const room = Math.floor(2 * MOST.text / pairs.length);
  return {
    ...record,
    text: text.slice(0, MOST.text),
    ...stack && { stack: stack.slice(0, MOST.stack) },
    ...fields &&
      {
        fields: Object.fromEntries(
          pairs.map((
            [name, value],
          ) => [name, typeof value === "string" ? value.slice(0, room) : value]),
        ),
      },
  };
}

/** The one log, in the user database. Records are taken at once, and written in batches. */
export class LogBook {
  readonly #terms: { realm: string | null; days: number; limits: typeof BOOK_LIMITS };
  readonly #waiting: LogRecord[] = [];
  #kv: Deno.Kv | null = null;
  #timer: ReturnType<typeof setTimeout> | null = null;
  #turn = Promise.resolve();
  #dropped = 0;

  constructor(
    { realm = null, days = LOG_DAYS.usual, limits = BOOK_LIMITS }: {
      realm?: string | null;
      days?: number;
      limits?: typeof BOOK_LIMITS;
    } = {},
  ) {
    this.#terms = { realm, days, limits };
  }

  readonly sink: Sink = (record) => {
    if (this.#waiting.length < this.#terms.limits.waiting) this.#waiting.push(trimmed(record));
    else this.#dropped++;
    this.#flushSoon();
  };

  /** What was logged before this is written too. */
  open(kv: Deno.Kv): void {
    this.#kv = kv;
    this.#flushSoon();
  }

  /** Never rejects: what cannot be written waits for the next try, and is on the console already. */
  flush(): Promise<void> {
    return this.#turn = this.#turn.then(() => this.#write()).catch(() => this.#flushSoon());
  }

  async close(): Promise<void> {
    await this.flush();
    this.#kv = null;
    if (this.#timer !== null) clearTimeout(this.#timer);
  }

  /** The newest records that match or, with `after`, the oldest that follow that number. */
  async read(filter: LogFilter): Promise<LogPage> {
    const kv = this.#kv, { after, limit = PAGE_RECORDS.usual, since = -Infinity } = filter;
    if (!kv) throw new Error("The log is not open.");
    const count = (await kv.get<number>(COUNT)).value ?? 0, isFollowing = after !== undefined;
    const start = (after ?? 0) + 1, end = Math.min(filter.before ?? Infinity, count + 1);
    const records: StoredRecord[] = [];
    let scanned = 0, leftOff: number | null = null;
    const entries = start >= end
      ? []
      : kv.list<StoredRecord>({ start: [LOG, start], end: [LOG, end] }, {
        reverse: !isFollowing,
        batchSize: 500,
      });
    for await (const { value } of entries) {
      if (!isFollowing && value.time < since - DISORDER_MS) break;
      if (matches(value, filter)) records.push(value);
      if (records.length < limit && ++scanned < this.#terms.limits.scanned) continue;
      leftOff = value.number;
      break;
    }
    return isFollowing
      ? { records, latest: leftOff ?? count, earlier: null }
      : { records: records.reverse(), latest: count, earlier: leftOff };
  }

  #flushSoon(): void {
    if (!this.#kv) return;
    this.#timer ??= setTimeout(() => {
      this.#timer = null;
      this.flush();
    }, FLUSH_MS);
  }

  async #write(): Promise<void> {
    const kv = this.#kv, { realm, days, limits } = this.#terms;
    while (kv && this.#waiting.length > 0) {
      const batch = this.#waiting.slice(0, BATCH_RECORDS), count = await kv.get<number>(COUNT);
      const operation = kv.atomic().check(count);
      let number = count.value ?? 0;
      for (const record of batch) {
        operation.set([LOG, ++number], { ...record, number, realm }, {
          expireIn: days * 86_400_000,
        });
        if (number > limits.records) operation.delete([LOG, number - limits.records]);
      }
      if (!await commit(operation.set(COUNT, number))) continue;
      this.#waiting.splice(0, batch.length);
      if (this.#dropped === 0) continue;
      const text =
        `${this.#dropped} records reached only the console, since the log could not keep up`;
      this.#waiting.push({ time: Date.now(), level: "warn", source: "server", text });
      this.#dropped = 0;
    }
  }
}
