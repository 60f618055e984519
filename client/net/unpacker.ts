import { inflateSync } from "fflate";

/** Reads what comes over a socket that was opened at `/ws?deflate`. */
export class Unpacker {
  #isDeflated = false;

  /** Gives a packet or a place in the queue, or null for the word that the next is deflated. */
  read(data: Uint8Array | string): Uint8Array | { place: number } | null {
    if (typeof data === "string") {
      const word = JSON.parse(data);
      this.#isDeflated = word.deflated === true;
      return this.#isDeflated ? null : word;
    }
    const wasDeflated = this.#isDeflated;
    this.#isDeflated = false;
    return wasDeflated ? inflateSync(data) : data;
  }
}
