/** What happened on one link. `connect` carries an account's id, and `close` any ending as JSON. */
export interface Frame {
  kind: typeof KINDS[number];
  link: number;
  bytes: Uint8Array;
}

const KINDS = ["connect", "bytes", "close"] as const;
/** The kind in one byte, then the link and the length in four each. */
const HEADER_BYTES = 9;

/** Gathers frames into one buffer, which crosses to another thread without being copied. */
export class BatchWriter {
  #bytes = new Uint8Array(4096);
  #view = new DataView(this.#bytes.buffer);
  #length = 0;

  get isEmpty(): boolean {
    return this.#length === 0;
  }

  add({ kind, link, bytes }: Frame): void {
    const start = this.#length;
    this.#length += HEADER_BYTES + bytes.length;
    if (this.#length > this.#bytes.length) {
      this.#bytes = new Uint8Array(this.#bytes.buffer.transfer(2 * this.#length));
      this.#view = new DataView(this.#bytes.buffer);
    }
    this.#view.setUint8(start, KINDS.indexOf(kind));
    this.#view.setUint32(start + 1, link);
    this.#view.setUint32(start + 5, bytes.length);
    this.#bytes.set(bytes, start + HEADER_BYTES);
  }

  take(): ArrayBuffer {
    const batch = this.#bytes.buffer.slice(0, this.#length);
    this.#length = 0;
    return batch;
  }
}

export function* framesIn(batch: ArrayBuffer): Generator<Frame> {
  const view = new DataView(batch);
  for (let at = 0; at < batch.byteLength;) {
    const bytes = new Uint8Array(batch, at + HEADER_BYTES, view.getUint32(at + 5));
    yield { kind: KINDS[view.getUint8(at)] as Frame["kind"], link: view.getUint32(at + 1), bytes };
    at += HEADER_BYTES + bytes.length;
  }
}
