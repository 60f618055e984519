import { Game, type GameHost, type GameInput, Recorder, Refusal } from "../../sim/game/mod.ts";
import type { Change } from "../../sim/core/records.ts";
import { playersFollowed, plotOf } from "../../sim/story/destiny/plots.ts";
import { reportOf } from "../failure.ts";
import type { ToStore } from "../store/messages.ts";
import { type Parent, sweep } from "../threads.ts";
import { BatchWriter, framesIn } from "./batch.ts";
import { TickClock } from "./clock.ts";
import {
  type Beginning,
  type FromRealm,
  type Outcome,
  PATIENCE_MS,
  type Question,
  type RealmPlan,
  type ToRealm,
} from "./messages.ts";
import { Shedding } from "./shedding.ts";
import { tryStory, tryWeird } from "./trial.ts";

const PULSE_MS = 1000;

const STORE_NEWS = {
  failing: "The server cannot save. Talk, trade and rewards wait until it can.",
  mended: "The server is saving again. Nothing was lost.",
};
/** One chunk a tick, and only with this much to spare, keeps it to about an eighth of a core. */
const SPARE_MS_FOR_A_CHUNK = 8;
const SPARE_MS_FOR_A_SWEEP = 4;
const BUSY_MS_BETWEEN_SWEEPS = 16;

export interface Wiring extends Omit<RealmPlan, "port" | "create"> {
  parent: Pick<Parent<FromRealm>, "post" | "log">;
  store(message: ToStore): void;
}

/** Drives a game: its clock, its inputs and its saves. It is the only caller of the game. */
export class Runner {
  readonly #wiring: Wiring;
  readonly #game: Game;
  readonly #recorder: Recorder | null;
  readonly #clock: TickClock;
  readonly #outgoing = new BatchWriter();
  /** When each save that is not yet stored was made, by its number. */
  readonly #unstored = new Map<number, number>();
  #waiting: { save: number; then(): void }[] = [];
  #lastSave = 0;
  #takenBytes = 0;
  #tickMs: number[] = [];
  readonly #saveMs: number[] = [];
  readonly #shedding = new Shedding();
  #isStoreFailing = false;
  /** Spent on players' packets since the last tick, which is charged with it. */
  #readingMs = 0;
  /** Since the last sweep. Garbage is made at about a steady rate of work. */
  #busyMs = 0;
  #lastPulseMs = -Infinity;
  #hasLandToStore = true;
  #isRunning = true;

  constructor(records: Change[], wiring: Wiring, nowMs: number) {
    const { lore, options, parent } = this.#wiring = wiring;
    const write = (bytes: Uint8Array): void => parent.post({ kind: "recorded", bytes });
    // The recorder comes first, because the game goes on to change these records in place.
    this.#recorder = wiring.isRecorded ? new Recorder({ records, lore, options }, write) : null;
    this.#game = new Game(records, { lore, options, host: this.#host() });
    // The first hash reads every record, which must not fall in a tick.
    if (this.#recorder) this.#game.hash();
    this.#clock = new TickClock(nowMs);
  }

  /** Runs the ticks that are due. Returns the wait until the next, or null once it has stopped. */
  advance(now: () => number): number | null {
    this.#guarded(() => {
      for (let due = this.#clock.takeDue(now()); due > 0; due--) this.#tick();
      if (now() - this.#lastPulseMs >= PULSE_MS) this.#pulse(now());
      this.#sweep(this.#clock.msToNext(now()));
      if (this.#hasLandToStore && this.#clock.msToNext(now()) >= SPARE_MS_FOR_A_CHUNK) {
        this.#hasLandToStore = this.#game.storeNextChunk();
      }
    });
    return this.#isRunning ? this.#clock.msToNext(now()) : null;
  }

  receive(message: Exclude<ToRealm, { kind: "start" }>): void {
    this.#guarded(() => {
      if (message.kind === "batch") this.#takeBatch(message.batch);
      else if (message.kind === "input") this.#apply(message.input);
      else if (message.kind === "ask") {
        this.#answer(message.question, (answer) => {
          this.#wiring.parent.post({ kind: "answer", id: message.id, answer });
        });
      } else {
        this.#recorder?.mark(this.#game.hash());
        this.#game.saveNow();
        this.#end();
      }
    });
  }

  stored(save: number): void {
    for (const [number, madeMs] of this.#unstored) {
      if (number > save) break;
      this.#unstored.delete(number);
      this.#saveMs.push(performance.now() - madeMs);
    }
    this.#guarded(() => this.#apply({ kind: "stored", save }));
    const due = this.#waiting.filter((waiter) => waiter.save <= save);
    this.#waiting = this.#waiting.filter((waiter) => waiter.save > save);
    for (const waiter of due) waiter.then();
  }

  /** Young garbage is collected while there is time to spare, or it would be in the middle of a tick. */
  #sweep(spareMs: number): void {
    if (this.#busyMs < BUSY_MS_BETWEEN_SWEEPS || spareMs < SPARE_MS_FOR_A_SWEEP) return;
    this.#busyMs = 0;
    sweep("young");
  }

  #tick(): void {
    const startMs = performance.now();
    this.#recorder?.tick();
    this.#game.tick();
    this.#flush();
    const tookMs = this.#readingMs + performance.now() - startMs;
    this.#tickMs.push(tookMs);
    this.#busyMs += tookMs;
    this.#readingMs = 0;
  }

  /** A game that threw may be half way through a change, so nothing more of it is ever saved. */
  #guarded(work: () => void): void {
    if (!this.#isRunning) return;
    try {
      work();
      this.#flush();
    } catch (error) {
      this.#wiring.parent.post({ kind: "fault", report: reportOf(error) });
      // A replay meets the same fault before it comes to this mark.
      this.#recorder?.mark("fault");
      this.#end();
    }
  }

  #end(): void {
    this.#isRunning = false;
    const then = (): void => this.#wiring.parent.post({ kind: "stopped" });
    if (this.#unstored.size === 0) then();
    else this.#waiting.push({ save: this.#lastSave, then });
  }

  #host(): GameHost {
    return {
      send: (link, bytes) => this.#outgoing.add({ kind: "bytes", link, bytes }),
      close: (link, ending) => {
        const bytes = new TextEncoder().encode(JSON.stringify(ending));
        this.#outgoing.add({ kind: "close", link, bytes });
      },
      save: (save) => {
        this.#wiring.store({ kind: "save", save });
        this.#unstored.set(save.number, performance.now());
        this.#lastSave = save.number;
      },
      log: this.#wiring.parent.log,
    };
  }

  #takeBatch(batch: ArrayBuffer): void {
    const startMs = performance.now();
    this.#takenBytes += batch.byteLength;
    for (const { kind, link, bytes } of framesIn(batch)) {
      if (kind === "bytes") this.#apply({ kind, link, bytes });
      else if (kind === "close") this.#apply({ kind: "disconnect", link });
      else this.#apply({ kind, link, account: new TextDecoder().decode(bytes), atMs: Date.now() });
    }
    this.#readingMs += performance.now() - startMs;
  }

  #apply(input: GameInput): void {
    this.#recorder?.input(input);
    this.#game.apply(input);
  }

  #answer({ topic, about }: Question, answer: (value: unknown) => void): void {
    if (topic === "sheet") answer(this.#game.sheetOf(about));
    else if (topic === "inviter") answer(this.#game.inviterOf(about));
    else if (topic === "nations") answer(this.#game.nations());
    else if (topic === "whereabouts") answer(this.#game.whereabouts());
    else if (topic === "chunk") answer(this.#game.chunkAt(about));
    else if (topic === "followed") answer(playersFollowed(this.#game.theatre, about));
    else if (topic === "plot") answer(plotOf(this.#game.theatre, about));
    else if (topic === "try") answer(tryStory(this.#game, about, (input) => this.#apply(input)));
    else if (topic === "haunt") answer(tryWeird(this.#game, about, (input) => this.#apply(input)));
    else this.#begin(about, answer);
  }

  #begin(beginning: Beginning, answer: (outcome: Outcome) => void): void {
    if (this.#game.sheetOf(beginning.account)) return answer({ kind: "exists" });
    const save = this.#lastSave + 1;
    try {
      this.#apply({ kind: "begin", ...beginning });
    } catch (error) {
      if (error instanceof Refusal) return answer({ kind: "refused", reason: error.message });
      throw error;
    }
    const sheet = this.#game.sheetOf(beginning.account);
    this.#waiting.push({ save, then: () => answer({ kind: "begun", sheet }) });
  }

  #flush(): void {
    if (this.#outgoing.isEmpty) return;
    const batch = this.#outgoing.take();
    this.#wiring.parent.post({ kind: "batch", batch }, [batch]);
  }

  #pulse(nowMs: number): void {
    // On the beat, however late this one is, so that a count of pulses is a count of seconds.
    this.#lastPulseMs = nowMs - nowMs % PULSE_MS;
    this.#recorder?.mark(this.#game.hash());
    const [oldestMs] = this.#unstored.values();
    const unstoredMs = oldestMs === undefined ? 0 : performance.now() - oldestMs;
    const tickMs = this.#tickMs.splice(0), saveMs = this.#saveMs.splice(0);
    this.#shed(tickMs);
    this.#tellOfStore(unstoredMs > PATIENCE_MS);
    const pulse = {
      takenBytes: this.#takenBytes,
      unstoredMs,
      tickMs,
      saveMs,
      slack: this.#shedding.slack,
    };
    this.#wiring.parent.post({ kind: "pulse", pulse });
  }

  #shed(tickMs: number[]): void {
    const wasShedding = this.#shedding.slack > 1;
    if (!this.#shedding.judge(tickMs)) return;
    const { slack } = this.#shedding, { log } = this.#wiring.parent;
    this.#apply({ kind: "shed", slack });
    if (slack === 1) log({ level: "info", source: "realm", text: "The realm keeps up again" });
    else if (!wasShedding) {
      log({ level: "info", source: "realm", text: "The realm is busy, and sheds routine work" });
    }
  }

  #tellOfStore(isFailing: boolean): void {
    if (isFailing !== this.#isStoreFailing) {
      this.#apply({ kind: "announce", text: isFailing ? STORE_NEWS.failing : STORE_NEWS.mended });
    }
    this.#isStoreFailing = isFailing;
  }
}
