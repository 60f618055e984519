import { causeOf, Failure } from "../failure.ts";
import type { Log } from "../log/mod.ts";

const MAX_UNWRITTEN_BYTES = 256_000_000;

/** The file of `--record`. If it cannot be written the recording ends, and the game goes on. */
export class Recording {
  readonly #writer: WritableStreamDefaultWriter<Uint8Array>;
  readonly #log: Log;
  #unwrittenBytes = 0;
  #hasEnded = false;

  constructor(path: string, log: Log) {
    try {
      const file = Deno.openSync(path, { createNew: true, write: true, mode: 0o600 });
      this.#writer = file.writable.getWriter();
    } catch (error) {
      throw new Failure(`Cannot write to --record ${path}: ${causeOf(error)}.`);
    }
    this.#log = log;
  }

  write(bytes: Uint8Array): void {
    if (this.#unwrittenBytes > MAX_UNWRITTEN_BYTES) this.#end("the disk is too slow");
    if (this.#hasEnded) return;
    this.#unwrittenBytes += bytes.length;
    this.#writer.write(bytes).then(
      () => this.#unwrittenBytes -= bytes.length,
      (error) => this.#end(causeOf(error)),
    );
  }

  async close(): Promise<void> {
    await this.#writer.close().catch((error) => this.#end(causeOf(error)));
  }

  #end(cause: string): void {
    if (this.#hasEnded) return;
    this.#hasEnded = true;
    this.#log({ level: "error", source: "realm", text: `The recording ends here: ${cause}` });
  }
}
