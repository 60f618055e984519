/** Runs a server and its clients in one process, on manual time, over simulated links. */
import type { ClientTransport, ServerTransport } from "./protocol.ts";

export interface SteppedServer {
  connect(link: number): unknown;
  receive(link: number, bytes: Uint8Array): void;
  disconnect(link: number): void;
  tick(): void;
}

export interface SteppedClient {
  receive(bytes: Uint8Array, nowMs: number): void;
  update(nowMs: number): void;
}

export interface Conditions {
  roundTripMs: number;
  /** A round trip takes up to this much more or less, half of it each way. Order is kept. */
  jitterMs: number;
  framesPerSecond: number;
  /** A hidden tab draws no frames, but still receives. */
  hidden: boolean;
  /** A deaf client reads nothing, but still draws and sends. */
  deaf: boolean;
  /** The client's own clock reads `clockOffsetMs + clockRate * nowMs`. */
  clockOffsetMs: number;
  clockRate: number;
}

/** One client and its link. Its conditions may be changed at any time. */
export interface Seat<Client> extends Conditions {
  readonly link: number;
  readonly client: Client;
  /** Why the server closed the link, once it has. */
  readonly ending: { code: number; reason: string } | null;
  /** Nothing passes either way for this long, and then all of it arrives at once. */
  stall(ms: number): void;
  /** The client hangs up. */
  leave(): void;
}

const PERFECT: Conditions = {
  roundTripMs: 0,
  jitterMs: 0,
  framesPerSecond: 60,
  hidden: false,
  deaf: false,
  clockOffsetMs: 0,
  clockRate: 1,
};

interface Parcel {
  dueMs: number;
  bytes: Uint8Array;
}

/** A seat, with what only the stepper sees of it. */
interface Wiring {
  seat: Conditions & { client: SteppedClient; ending: Seat<unknown>["ending"] };
  up: Parcel[];
  down: Parcel[];
  nextFrameMs: number;
  stalledUntilMs: number;
}

export class Stepper<Server extends SteppedServer> {
  readonly server: Server;
  /** The time of the event being run, or else of the last tick. */
  nowMs = 0;
  #ticks = 0;
  #lastLink = 0;
  #randomState: number;
  readonly #tickMs: number;
  readonly #wirings = new Map<number, Wiring>();

  constructor(
    makeServer: (transport: ServerTransport) => Server,
    { seed = 1, tickRate = 60 }: { seed?: number; tickRate?: number } = {},
  ) {
    this.#randomState = seed;
    this.#tickMs = 1000 / tickRate;
    this.server = makeServer({
      send: (link, bytes) => this.#post(link, "down", bytes),
      close: (link, ending) => {
        const wiring = this.#wirings.get(link);
        if (wiring) wiring.seat.ending = ending;
        this.#wirings.delete(link);
      },
    });
  }

  /** Makes a client, then connects it to the server. Links are numbered from 1. */
  join<Client extends SteppedClient>(
    makeClient: (transport: ClientTransport, link: number) => Client,
    conditions: Partial<Conditions> = {},
  ): Seat<Client> {
    const link = ++this.#lastLink;
    const seat: Seat<Client> = {
      ...PERFECT,
      ...conditions,
      link,
      client: makeClient({ send: (bytes) => this.#post(link, "up", bytes) }, link),
      ending: null,
      stall: (ms) => wiring.stalledUntilMs = this.nowMs + ms,
      leave: () => {
        if (this.#wirings.delete(link)) this.server.disconnect(link);
      },
    };
    const nextFrameMs = this.nowMs + this.#random() * this.#tickMs;
    const wiring: Wiring = { seat, up: [], down: [], nextFrameMs, stalledUntilMs: 0 };
    this.#wirings.set(link, wiring);
    this.server.connect(link);
    return seat;
  }

  /** Runs every client up to the server's next tick, and then that tick. */
  tick(): void {
    const untilMs = (this.#ticks + 1) * this.#tickMs;
    for (const wiring of this.#wirings.values()) this.#runClient(wiring, untilMs);
    this.nowMs = untilMs;
    this.#ticks++;
    for (const [link, { up, stalledUntilMs }] of this.#wirings) {
      while (up[0] && Math.max(up[0].dueMs, stalledUntilMs) <= untilMs && this.#wirings.has(link)) {
        this.server.receive(link, up.shift()!.bytes);
      }
    }
    this.server.tick();
  }

  run(ms: number): void {
    for (let ticks = Math.round(ms / this.#tickMs); ticks > 0; ticks--) this.tick();
  }

  /** Returns whether the condition came true in time. */
  runUntil(condition: () => boolean, limitMs: number): boolean {
    for (const endMs = this.nowMs + limitMs; !condition(); this.tick()) {
      if (this.nowMs >= endMs) return false;
    }
    return true;
  }

  #runClient(wiring: Wiring, untilMs: number): void {
    const { seat, down } = wiring;
    for (let sinceMs = this.#ticks * this.#tickMs;; sinceMs = this.nowMs) {
      const arrivalMs = down[0] && !seat.deaf
        ? Math.max(down[0].dueMs, wiring.stalledUntilMs, sinceMs)
        : Infinity;
      const eventMs = Math.min(arrivalMs, wiring.nextFrameMs);
      if (eventMs >= untilMs) return;
      this.nowMs = eventMs;
      const clockMs = seat.clockOffsetMs + seat.clockRate * eventMs;
      if (eventMs === arrivalMs) {
        seat.client.receive(down.shift()!.bytes, clockMs);
      } else {
        wiring.nextFrameMs += 1000 / seat.framesPerSecond;
        if (!seat.hidden) seat.client.update(clockMs);
      }
    }
  }

  #post(link: number, way: "up" | "down", bytes: Uint8Array): void {
    const wiring = this.#wirings.get(link);
    if (!wiring) return;
    const { roundTripMs, jitterMs } = wiring.seat;
    const delayMs = Math.max(roundTripMs + jitterMs * (2 * this.#random() - 1), 0) / 2;
    const dueMs = Math.max(this.nowMs + delayMs, wiring[way].at(-1)?.dueMs ?? 0);
    wiring[way].push({ dueMs, bytes: bytes.slice() });
  }

  /** In [0, 1): a Weyl sequence, mixed. */
  #random(): number {
    let word = this.#randomState = (this.#randomState + 0x9e3779b9) | 0;
    word = Math.imul(word ^ (word >>> 16), 0x21f0aaad);
    word = Math.imul(word ^ (word >>> 15), 0x735a2d97);
    return ((word ^ (word >>> 15)) >>> 0) / 0x1_0000_0000;
  }
}
