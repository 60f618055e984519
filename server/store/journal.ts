import type { Log } from "../log/mod.ts";
import { encodeUnit, type Entry } from "./encoding.ts";
import { heartbeatKey } from "./heartbeat.ts";
import { type CommitLimits, Lease, type Write } from "./lease.ts";
import { Ledger, type Slice } from "./ledger.ts";
import { damaged, entriesIn, HEAD, parseHead, readParts, type Span, UNITS } from "./units.ts";
import { checkWanted, type WantedWorld, type WorldLabel } from "./world_label.ts";

export interface Limits extends CommitLimits {
  partBytes: number;
  /** What a unit costs beyond its entries, so that tiny saves cannot pile up and slow a start. */
  unitBytes: number;
  /** The least that a step of a checkpoint moves. It must be well above `unitBytes`. */
  sliceBytes: number;
  /** How far the journal may pass twice the size of the world before a checkpoint begins. */
  slackBytes: number;
}

/** KV takes 65,536 bytes in a value, and 1,000 writes or 819,200 bytes in a commit. */
export const LIMITS: Limits = {
  partBytes: 60_000,
  commitWrites: 500,
  commitBytes: 750_000,
  retryMs: 50,
  unitBytes: 1000,
  sliceBytes: 256_000,
  slackBytes: 1_000_000,
};

export interface JournalOptions {
  log: Log;
  wanted?: WantedWorld;
  limits?: Limits;
  /** Comes before each of its keys. */
  prefix?: Deno.KvKey;
}

/**
 * A world in KV, as numbered units of changes. A unit's parts are written first, and count for
 * nothing until one write of the head takes them in. A checkpoint writes what is still live in the
 * oldest units again at the end, a slice at a time, and drops them. Await each call before the next.
 */
export class Journal {
  #label: WorldLabel | null;
  #span: Span;
  readonly #lease: Lease;
  readonly #ledger: Ledger;
  readonly #limits: Limits;
  readonly #prefix: Deno.KvKey;

  private constructor(
    label: WorldLabel | null,
    parts: { span: Span; lease: Lease; ledger: Ledger; limits: Limits; prefix: Deno.KvKey },
  ) {
    this.#label = label;
    this.#span = parts.span;
    this.#lease = parts.lease;
    this.#ledger = parts.ledger;
    this.#limits = parts.limits;
    this.#prefix = parts.prefix;
  }

  /** Writes nothing until the whole world has been read, and found sound and wanted. */
  static async open(kv: Deno.Kv, options: JournalOptions): Promise<Journal> {
    const { log, wanted = {}, limits = LIMITS, prefix = [] } = options;
    const head = await kv.get([...prefix, HEAD]);
    const { label = null, span = { first: 0, next: 0 } } = parseHead(head) ?? {};
    if (label) checkWanted(label, wanted);
    const ledger = new Ledger(limits.unitBytes);
    const strays = fill(ledger, { span, units: await readParts(kv, { prefix, from: 0 }) });
    // A creation that was cut short leaves only unit 0. Anything later is somebody's world.
    if (!label && strays.some((key) => key.at(-2) !== 0)) throw damaged("its head is missing");
    const lease = await Lease.take(kv, head, { ...limits, log });
    await lease.write(strays.map((key) => ({ key })));
    return new Journal(label, { span, lease, ledger, limits, prefix });
  }

  /** Null until a world has been created. */
  get label(): WorldLabel | null {
    return this.#label;
  }

  get needsCheckpoint(): boolean {
    return this.#ledger.weight > 2 * this.#ledger.liveWeight + this.#limits.slackBytes;
  }

  entries(): Entry[] {
    return this.#ledger.entries();
  }

  create(label: WorldLabel, entries: Entry[]): Promise<void> {
    this.#label = label;
    return this.append(entries);
  }

  append(entries: Entry[]): Promise<void> {
    return this.#write(entries, []);
  }

  /** Shows that its owner is running or, with `isLast`, that it no longer is. */
  beat({ isLast = false } = {}): Promise<void> {
    return this.#lease.write([{
      key: heartbeatKey(this.#prefix),
      value: isLast ? undefined : true,
    }]);
  }

  /** One slice, which moves about `bytes` if that is more than the usual. */
  checkpoint(bytes = 0): Promise<void> {
    const { moved, emptied } = this.#ledger.nextSlice(Math.max(bytes, this.#limits.sliceBytes));
    return this.#write(moved, emptied);
  }

  async #write(entries: Entry[], emptied: Slice["emptied"]): Promise<void> {
    const number = this.#span.next, prefix = this.#prefix;
    const parts = entries.length > 0 ? split(encodeUnit(entries), this.#limits.partBytes) : [];
    const span = {
      first: this.#span.first + emptied.length,
      next: number + Math.sign(parts.length),
    };
    await this.#lease.write([
      ...parts.map((value, part) => ({ key: [...prefix, UNITS, number, part], value })),
      { key: [...prefix, HEAD], value: { ...this.#label, ...span } },
      ...emptied.flatMap((unit) => deletionsOf(unit, prefix)),
    ]);
    this.#span = span;
    if (parts.length > 0) this.#ledger.add({ number, parts: parts.length }, entries);
    for (const unit of emptied) this.#ledger.drop(unit.number);
  }
}

/** Fills the ledger, and returns the keys that a crash left outside the span. */
function fill(
  ledger: Ledger,
  { span, units }: { span: Span; units: Map<number, Deno.KvEntry<unknown>[]> },
): Deno.KvKey[] {
  for (let number = span.first; number < span.next; number++) {
    const parts = units.get(number) ?? [];
    const entries = entriesIn(parts);
    if (!entries) throw damaged(`unit ${number} of its journal is missing or altered`);
    ledger.add({ number, parts: parts.length }, entries);
    units.delete(number);
  }
  return [...units.values()].flat().map(({ key }) => key);
}

function deletionsOf({ number, parts }: Slice["emptied"][number], prefix: Deno.KvKey): Write[] {
  return Array.from({ length: parts }, (_, part) => ({ key: [...prefix, UNITS, number, part] }));
}

function split(bytes: Uint8Array, size: number): Uint8Array[] {
  const length = Math.ceil(bytes.length / size);
  return Array.from({ length }, (_, part) => bytes.slice(part * size, (part + 1) * size));
}
