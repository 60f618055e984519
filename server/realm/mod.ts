import { setImmediate } from "node:timers";
import { errorOf } from "../failure.ts";
import { moduleAt } from "../layout.ts";
import { startThread, type Supervisor, type Thread } from "../threads.ts";
import { BatchWriter, type Frame, framesIn } from "./batch.ts";
import {
  type About,
  type Answer,
  type FromRealm,
  type HostInput,
  type Outlet,
  PATIENCE_MS,
  type Pulse,
  type Question,
  type Realm,
  RealmBusy,
  type RealmPlan,
  type Topic,
  type ToRealm,
} from "./messages.ts";
import { type TickSummary, TickTimes } from "./tick_times.ts";

const MAX_BACKLOG_BYTES = 16_000_000;
const MAX_OPEN_QUESTIONS = 5000;

/** Each batch wakes the realm's thread, and a crowd would do that a thousand times a second. */
const BATCH_MS = 4;
/** A realm that is silent through this many looks, a second apart, is caught in a loop. */
const HUNG_LOOKS = 60;
const NO_BYTES = new Uint8Array();

export interface RealmListener extends Supervisor {
  progress(stage: string, share: number): void;
  recorded(bytes: Uint8Array): void;
  /** The game threw. What it had saved until then is still being stored: `stop` waits for that. */
  faulted(error: Error): void;
}

/** The web thread's end of the worker that runs the game. The worker has no permission at all. */
export class RealmThread implements Realm {
  readonly #thread: Thread<ToRealm>;
  readonly #listener: RealmListener;
  readonly #incoming = new BatchWriter();
  readonly #questions = new Map<number, (answer: unknown) => void>();
  readonly #ready = Promise.withResolvers<void>();
  readonly #stopped = Promise.withResolvers<void>();
  readonly #tickTimes = new TickTimes();
  #outlet: Outlet | null = null;
  #lastQuestion = 0;
  #sentBytes = 0;
  #flushedMs = -Infinity;
  #pulse = { takenBytes: 0, unstoredMs: 0, atMs: -Infinity };
  readonly #pulseListeners: ((pulse: Pulse) => void)[] = [];
  #silentLooks = 0;

  constructor(listener: RealmListener) {
    this.#listener = listener;
    this.#thread = startThread<ToRealm, FromRealm>(moduleAt("realm/worker"), {
      ...listener,
      permissions: { sys: false },
      receive: (message) => this.#receive(message),
    });
  }

  /** Resolves once the world is stored and ticking. */
  start(plan: RealmPlan): Promise<void> {
    this.#thread.post({ kind: "start", plan }, [plan.port]);
    return this.#ready.promise;
  }

  /** Resolves once everything is stored. */
  stop(): Promise<void> {
    this.#post({ kind: "stop" });
    return this.#stopped.promise;
  }

  input(input: HostInput): void {
    this.#post({ kind: "input", input });
  }

  ask<T extends Topic>(topic: T, about: About<T>): Promise<Answer<T>> {
    if (this.#questions.size >= MAX_OPEN_QUESTIONS) {
      return Promise.reject(new RealmBusy("The realm is busy. Try again soon."));
    }
    const id = ++this.#lastQuestion;
    this.#post({ kind: "ask", id, question: { topic, about } as Question });
    return new Promise((resolve) => this.#questions.set(id, resolve as (answer: unknown) => void));
  }

  connect(link: number, account: string): void {
    this.#add({ kind: "connect", link, bytes: new TextEncoder().encode(account) });
  }

  receive(link: number, bytes: Uint8Array): boolean {
    if (this.#sentBytes - this.#pulse.takenBytes > MAX_BACKLOG_BYTES) return false;
    this.#add({ kind: "bytes", link, bytes });
    return true;
  }

  disconnect(link: number): void {
    this.#add({ kind: "close", link, bytes: NO_BYTES });
  }

  deliverTo(outlet: Outlet): void {
    this.#outlet = outlet;
  }

  onPulse(listener: (pulse: Pulse) => void): void {
    this.#pulseListeners.push(listener);
  }

  trouble(): string | null {
    if (performance.now() - this.#pulse.atMs > PATIENCE_MS) return "The realm is not ticking.";
    return this.#pulse.unstoredMs > PATIENCE_MS ? "The realm cannot save." : null;
  }

  ticksOverLast(seconds: number): TickSummary {
    return this.#tickTimes.overLast(seconds);
  }

  /** All that the sockets have ready crosses together, and at once unless a batch has only just gone. */
  #add(frame: Frame): void {
    if (this.#incoming.isEmpty) {
      const waitMs = this.#flushedMs + BATCH_MS - performance.now();
      if (waitMs > 0) setTimeout(() => this.#flush(), waitMs);
      else setImmediate(() => this.#flush());
    }
    this.#incoming.add(frame);
  }

  #flush(): void {
    if (this.#incoming.isEmpty) return;
    const batch = this.#incoming.take();
    this.#sentBytes += batch.byteLength;
    this.#flushedMs = performance.now();
    this.#thread.post({ kind: "batch", batch }, [batch]);
  }

  #post(message: ToRealm): void {
    this.#flush();
    this.#thread.post(message);
  }

  #receive(message: FromRealm): void {
    switch (message.kind) {
      case "batch":
        return this.#deliver(message.batch);
      case "answer":
        this.#questions.get(message.id)?.(message.answer);
        return void this.#questions.delete(message.id);
      case "pulse":
        this.#tickTimes.add(message.pulse.tickMs);
        this.#silentLooks = 0;
        for (const listener of this.#pulseListeners) listener(message.pulse);
        return void (this.#pulse = { ...message.pulse, atMs: performance.now() });
      case "progress":
        return this.#listener.progress(message.stage, message.share);
      case "recorded":
        return this.#listener.recorded(message.bytes);
      case "fault":
        return this.#listener.faulted(errorOf(message.report));
      case "ready":
        this.#watch();
        return this.#ready.resolve();
      case "stopped":
        return this.#stopped.resolve();
    }
  }

  /** It counts looks and not time, so that a machine that wakes from sleep is no crash. */
  #watch(): void {
    setInterval(() => {
      if (++this.#silentLooks === HUNG_LOOKS) {
        this.#listener.fail(new Error(`The realm has not ticked for ${HUNG_LOOKS} s.`));
      }
    }, 1000);
  }

  #deliver(batch: ArrayBuffer): void {
    for (const { kind, link, bytes } of framesIn(batch)) {
      if (kind === "bytes") this.#outlet?.send(link, bytes);
      else this.#outlet?.close(link, JSON.parse(new TextDecoder().decode(bytes)));
    }
  }
}
