import { type Records, TICKS_PER_SECOND } from "../core/mod.ts";
import type { Save } from "./host.ts";

const ROUTINE_TICKS = TICKS_PER_SECOND / 2;

/** However many rewards are waiting, the store is asked for at most 20 commits a second. */
const URGENT_TICKS = 3;

/** Saving a whole crowd's walking at once would make a tick late, so it goes out in slices of this. */
const SLICE_RECORDS = 25;

/** The slices grow, if need be, to get round everyone in a second. */
const sliceOf = (waiting: number): number =>
  Math.max(SLICE_RECORDS, Math.ceil(waiting * URGENT_TICKS / TICKS_PER_SECOND));

/** Decides when changed records go out, and holds back what may not be said until they are safe. */
export class Saves {
  readonly #records: Records;
  readonly #send: (save: Save) => void;
  #waiting: { save: number; then: () => void }[] = [];
  #last = 0;
  #ticksSince = 0;
  #ticksSinceRoutine = 0;
  #idleTicks = 0;

  constructor(records: Records, send: (save: Save) => void) {
    this.#records = records;
    this.#send = send;
  }

  /** Runs `then`, in the order asked, once the world as it is now has been stored. */
  whenStored(then: () => void): void {
    this.#waiting.push({ save: this.#last + 1, then });
  }

  tick(): void {
    this.#ticksSince++;
    const isRoutine = ++this.#ticksSinceRoutine >= ROUTINE_TICKS;
    if (!isRoutine && this.#ticksSince < URGENT_TICKS) return;
    if (isRoutine) this.#ticksSinceRoutine = 0;
    if (isRoutine || this.#records.tables().some(({ drifting }) => drifting > SLICE_RECORDS)) {
      this.#save(this.#records.takeChanges({ driftOf: sliceOf }));
    } else if (this.#isAwaited()) this.#save(this.#records.takeChanges({ driftOf: () => 0 }));
  }

  /** In place of `tick` while the realm is empty. Play then begins on the same beat as after a load. */
  idle(): void {
    this.#ticksSince = this.#ticksSinceRoutine = 0;
    if (++this.#idleTicks % ROUTINE_TICKS === 0 || this.#isAwaited()) this.saveNow();
  }

  saveNow(): void {
    this.#ticksSinceRoutine = 0;
    this.#save(this.#records.takeChanges());
  }

  stored(save: number): void {
    const ready = this.#waiting.filter((waiter) => waiter.save <= save);
    this.#waiting = this.#waiting.slice(ready.length);
    for (const { then } of ready) then();
  }

  #save(changes: Save["changes"]): void {
    const isAwaited = this.#isAwaited();
    // A number is spent even on nothing, so that background work cannot shift a replay's numbers.
    this.#last++;
    this.#ticksSince = 0;
    if (changes.length > 0 || isAwaited) this.#send({ number: this.#last, changes });
  }

  #isAwaited(): boolean {
    return (this.#waiting.at(-1)?.save ?? 0) > this.#last;
  }
}
