import type { Schema } from "../schema.ts";
import { SUBTICKS } from "../wire/client_packets.ts";
import { InputQueue } from "./input_queue.ts";

/** Inputs that were spare on every tick for this long are more than the link's jitter calls for. */
const WATCH_MS = 1000;
const MAX_INPUTS_PER_TICK = 3;
/** Room in the queue beyond what credit can catch up with and one batch. */
const JITTER_ROOM_TICKS = 2;
/** One tick of waiting is forgiven for this many ticks that have their input. */
const FORGIVENESS_TICKS = 8;

/**
 * Feeds one player's inputs to the world in order, so that their state depends on those alone.
 * When it runs dry the avatar waits, which leaves the buffer a tick longer; inputs that prove spare
 * are caught up with. Every step costs a credit and a tick earns one, so no client gains speed.
 */
export class InputBuffer extends InputQueue {
  /** The most inputs that are worth keeping. */
  readonly capacity: number;
  readonly #patienceTicks: number;
  readonly #watchTicks: number;
  readonly #rewindSubticks: number;
  #credit = 0;
  /** In parts of a tick, `FORGIVENESS_TICKS` to the whole. */
  #waited = 0;
  #idled = 0;
  #watched = 0;
  #leastSpare = 0;
  /** Spare inputs still to be caught up with. */
  #surplus = 0;

  constructor(schema: Schema, time: number) {
    super(time);
    const { maxStarvationMs, maxRewindMs, inputBatchTicks } = schema.settings;
    this.#patienceTicks = Math.ceil(schema.ticksIn(maxStarvationMs));
    this.#watchTicks = Math.ceil(schema.ticksIn(WATCH_MS));
    this.#rewindSubticks = Math.floor(schema.ticksIn(maxRewindMs) * SUBTICKS);
    this.capacity = this.#patienceTicks + inputBatchTicks + JITTER_ROOM_TICKS;
  }

  /** Drops every input, and all that was owed either way. */
  reset(): void {
    while (this.take());
    this.#credit = this.#waited = this.#idled = 0;
    this.#watched = this.#leastSpare = this.#surplus = 0;
  }

  /** Call once a tick. That many steps are due: `take` each, and idle if there is none to take. */
  stepsDue(time: number): number {
    this.#credit = Math.min(this.#credit + 1, this.#patienceTicks + 1);
    const steps = this.length > 0 ? this.#feed(time) : this.#starve();
    this.#credit -= steps;
    this.#watch(Math.max(this.length - steps, 0));
    return steps;
  }

  #starve(): number {
    this.#surplus = 0;
    if (this.#waited >= this.#patienceTicks * FORGIVENESS_TICKS) {
      this.#idled++;
      return 1;
    }
    this.#waited += FORGIVENESS_TICKS;
    return 0;
  }

  /** Waits add up, or a trickle of inputs could stretch a roll for as long as it liked. */
  #feed(time: number): number {
    // Idle steps have made a correction due anyway: dropping more now saves credit, and later ones.
    while (this.#idled > 0 && this.length > Math.ceil(this.#credit / 2)) this.take();
    // Spare inputs that there is no credit to catch up with would be delay for ever.
    for (; this.#surplus >= this.#credit && this.length > 1; this.#surplus--) this.take();
    const most = Math.min(this.length, this.#credit, MAX_INPUTS_PER_TICK);
    // Kept for another tick, one seen before this could not be judged as the player saw it.
    const stale = (time + 1) * SUBTICKS - this.#rewindSubticks;
    let steps = 1;
    if (this.#surplus > 0 && most > 1) steps++;
    while (steps < most && this.seenAt(steps) < stale) steps++;
    this.#surplus = Math.max(this.#surplus - (steps - 1), 0);
    const returned = this.#idled >= this.#patienceTicks;
    this.#waited = returned ? 0 : Math.max(this.#waited - (steps - 1) * FORGIVENESS_TICKS - 1, 0);
    this.#idled = 0;
    return steps;
  }

  #watch(spare: number): void {
    this.#leastSpare = this.#watched === 0 ? spare : Math.min(this.#leastSpare, spare);
    this.#watched = spare === 0 ? 0 : this.#watched + 1;
    if (this.#watched < this.#watchTicks) return;
    this.#surplus = this.#leastSpare;
    this.#watched = 0;
  }
}
