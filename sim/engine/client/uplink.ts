import type { ClientTransport } from "../protocol.ts";
import type { Schema } from "../schema.ts";
import { low16 } from "../wire/bits.ts";
import {
  type Baseline,
  type ClientPacket,
  encodeClientPacket,
  MAX_BATCH,
  type SentInput,
  WIRE_REVISION,
} from "../wire/client_packets.ts";
import type { Values } from "../wire/layout.ts";
import type { Pong } from "../wire/server_packets.ts";

const PING_EVERY_MS = 500;
const ROUND_TRIP_SMOOTHING = 1 / 2;
const JITTER_SMOOTHING = 1 / 4;
/** A tick each for a frame that comes late and for the wait until the server's next tick. */
const UNMEASURED_LAG_TICKS = 2;
const MAX_EARLY_PACKETS = 64;

type Request = { kind: "message"; json: Uint8Array } | { kind: "fake_lag"; ms: number };

/** All that a client sends, and what it learns from its pings. */
export class Uplink {
  bytesOut = 0;
  roundTripMs = 0;
  jitterMs = 0;
  /** The pulse of the server's newest packet, or null before its welcome. */
  #heard: number | null = null;
  #greeted = false;
  #measured = false;
  #pingedAtMs = -Infinity;
  #values: Values;
  #changed = false;
  #batch: SentInput[] = [];
  #lastTick = 0;
  readonly #early: Request[] = [];
  readonly #baseline: Baseline;
  readonly #schema: Schema;
  readonly #transport: ClientTransport;

  constructor(schema: Schema, transport: ClientTransport) {
    this.#schema = schema;
    this.#transport = transport;
    this.#values = schema.input.initial;
    this.#baseline = { schema, values: this.#values };
  }

  greet(): void {
    if (this.#greeted) return;
    this.#greeted = true;
    this.#send({ kind: "hello", revision: WIRE_REVISION, version: this.#schema.version });
  }

  /** Pings go out from here, so that a hidden tab, which draws no frames, still acknowledges. */
  hear(pulse: number, nowMs: number): void {
    this.#heard = pulse;
    for (const request of this.#early.splice(0)) this.request(request);
    if (Math.abs(nowMs - this.#pingedAtMs) < PING_EVERY_MS) return;
    this.#pingedAtMs = nowMs;
    this.#send({ kind: "ping", heard: pulse, stamp: Math.round(nowMs) });
  }

  measure({ stamp, waitedTicks }: Pong, nowMs: number): void {
    // On average the ping arrived half way between two ticks.
    const waitedMs = Math.max(waitedTicks - 0.5, 0) * this.#schema.tickMs;
    const sampleMs = Math.max(low16(Math.round(nowMs) - stamp) - waitedMs, 0);
    // A ping that spans a stall or a jump of the clock says nothing about the link as it is now.
    if (sampleMs > this.#schema.settings.playerHistoryMs) return;
    if (!this.#measured) this.roundTripMs = sampleMs;
    this.#measured = true;
    this.jitterMs += (Math.abs(sampleMs - this.roundTripMs) - this.jitterMs) * JITTER_SMOOTHING;
    this.roundTripMs += (sampleMs - this.roundTripMs) * ROUND_TRIP_SMOOTHING;
  }

  request(request: Request): void {
    if (this.#heard !== null) return this.#send({ ...request, heard: this.#heard });
    if (this.#early.length === MAX_EARLY_PACKETS) {
      throw new RangeError(`At most ${MAX_EARLY_PACKETS} messages can wait for the welcome.`);
    }
    this.#early.push(request);
  }

  /** Returns the input as the server will read it. */
  addInput<Input>(input: object, { tick, seen }: { tick: number; seen: number }): Input {
    const layout = this.#schema.input;
    if (!layout.matches(input, this.#values)) {
      this.#values = layout.valuesOf(input, this.#values);
      this.#changed = true;
    }
    this.#batch.push({ values: this.#values, seen });
    this.#lastTick = tick;
    return layout.fill({}, this.#values);
  }

  dropInputs(): void {
    this.#batch = [];
  }

  sendInputsIfDue(): void {
    if (this.#changed || this.#batch.length >= this.#batchTicks()) this.sendInputs("inputs");
  }

  sendInputs(kind: "inputs" | "steps"): void {
    this.#changed = false;
    while (this.#batch.length > 0) {
      const firstTick = this.#lastTick - this.#batch.length + 1;
      const inputs = this.#batch.splice(0, MAX_BATCH);
      this.#send({ kind, heard: this.#heard ?? 0, firstTick, inputs });
    }
  }

  /** A batch lengthens the server's buffer, so it takes only time that the rewind cap can spare. */
  #batchTicks(): number {
    const { maxRewindMs, interpolationOffsetMs, inputBatchTicks } = this.#schema.settings;
    const spareMs = maxRewindMs - interpolationOffsetMs - this.roundTripMs - 2 * this.jitterMs;
    const spareTicks = Math.floor(this.#schema.ticksIn(spareMs)) - UNMEASURED_LAG_TICKS;
    return this.#measured ? Math.min(Math.max(1 + spareTicks, 1), inputBatchTicks) : 1;
  }

  #send(packet: ClientPacket): void {
    const bytes = encodeClientPacket(packet, this.#baseline);
    this.bytesOut += bytes.length;
    this.#transport.send(bytes);
  }
}
