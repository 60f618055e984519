import type { Save } from "../../sim/game/host.ts";
import { encodeChange, type Entry, idOf } from "./encoding.ts";
import type { Journal } from "./journal.ts";
import { weightOf } from "./ledger.ts";

export interface SaveListener {
  /** The save of this number has been committed, and so has every earlier one. */
  stored(save: number, entries: Entry[]): void;
  /** Nothing more will be written. */
  failed(error: unknown): void;
}

/**
 * Feeds saves to a journal in order. Those that arrive during a write are merged into one unit, so
 * however long the store fails, what waits is never larger than the world.
 */
export class SaveQueue {
  readonly #journal: Journal;
  readonly #listener: SaveListener;
  readonly #waiting = new Map<string, Entry>();
  #lastAdded = 0;
  #lastStored = 0;
  #draining: Promise<void> | null = null;
  #hasFailed = false;

  constructor(journal: Journal, listener: SaveListener) {
    this.#journal = journal;
    this.#listener = listener;
  }

  add({ number, changes }: Save): void {
    if (this.#hasFailed) return;
    // All are encoded before any is queued, so that one bad value cannot leave half a save.
    for (const entry of changes.map(encodeChange)) this.#waiting.set(idOf(entry), entry);
    this.#lastAdded = number;
    this.#draining ??= Promise.resolve().then(() => this.#drain());
  }

  /** Resolves when there is nothing left to write. */
  async settled(): Promise<void> {
    await this.#draining;
  }

  async #drain(): Promise<void> {
    try {
      while (this.#lastStored < this.#lastAdded || this.#journal.needsCheckpoint) {
        const written = this.#lastStored < this.#lastAdded ? await this.#writeWaiting() : 0;
        // Moving twice what was written keeps the checkpoint ahead of any rate of saving.
        if (this.#journal.needsCheckpoint) await this.#journal.checkpoint(2 * written);
      }
    } catch (error) {
      this.#hasFailed = true;
      this.#listener.failed(error);
    }
    this.#draining = null;
  }

  async #writeWaiting(): Promise<number> {
    const entries = [...this.#waiting.values()], number = this.#lastAdded;
    this.#waiting.clear();
    await this.#journal.append(entries);
    this.#lastStored = number;
    this.#listener.stored(number, entries);
    return entries.reduce((sum, entry) => sum + weightOf(entry), 0);
  }
}
