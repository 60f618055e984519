import type { WorldObject } from "../protocol.ts";
import type { Schema } from "../schema.ts";
import { type BitWriter, low16, MalformedError, unwrap16 } from "../wire/bits.ts";
import { type SentInput, SUBTICKS } from "../wire/client_packets.ts";
import type { Values } from "../wire/layout.ts";
import {
  type Beat,
  noNotices,
  type Notices,
  SnapshotHead,
  writeNotices,
} from "../wire/server_packets.ts";
import { Allowance } from "./allowance.ts";
import { DelayLine } from "./delay_line.ts";
import type { Frame } from "./frame.ts";
import { InputBuffer } from "./input_buffer.ts";
import { View } from "./view.ts";

/** How much further back than its measured latency a client may claim to have been looking. */
const CLAIM_SLACK_MS = 70;
const ROUND_TRIP_SMOOTHING = 1 / 8;

/** One link: what may pass over it, and when. */
export class Link {
  readonly inbound = new DelayLine();
  readonly outbound = new DelayLine();
  readonly packets: Allowance;
  readonly messages: Allowance;

  constructor({ settings }: Schema) {
    const { tickRate, clientMessagesPerSecond, stallMs } = settings;
    // A stall bunches up all that an honest client sent during it, so a burst must hold that much.
    const perSecond = 2 * tickRate + clientMessagesPerSecond + 30;
    this.packets = new Allowance({
      perTick: perSecond / tickRate,
      burst: perSecond * stallMs / 1000,
    });
    this.messages = new Allowance({
      perTick: clientMessagesPerSecond / tickRate,
      burst: 4 * clientMessagesPerSecond,
    });
  }

  setFakeLag(ticks: number): void {
    this.inbound.delayTicks = Math.floor(ticks / 2);
    this.outbound.delayTicks = Math.ceil(ticks / 2);
  }
}

/** All that the server keeps for one client. */
export class Connection<Avatar extends WorldObject> extends Link {
  readonly player: { readonly link: number; readonly object: Avatar };
  readonly view: View;
  inputs: InputBuffer;
  state: "greeting" | "playing" | "closed" = "greeting";
  /** The pulse of the newest snapshot that the client has acknowledged. */
  heard: number;
  /** The time on the client's screen when it made the input last used. */
  seen = 0;
  readonly #schema: Schema;
  /** The most that an honest client draws behind its round trip. */
  readonly #drawingLagTicks: number;
  #head: SnapshotHead;
  #notices: Notices | null = null;
  #pingedAt = 0;
  #roundTripTicks = -1;
  #newestSeen = 0;
  #values: Values | null = null;
  #input: object = {};

  constructor(
    player: { link: number; object: Avatar },
    { schema, depth, now }: { schema: Schema; depth: number; now: Beat },
  ) {
    super(schema);
    this.player = player;
    this.view = new View(player.object, { settings: schema.settings, depth });
    this.inputs = new InputBuffer(schema, now.time);
    this.heard = now.pulse;
    this.#schema = schema;
    this.#drawingLagTicks = schema.ticksIn(schema.settings.interpolationOffsetMs + CLAIM_SLACK_MS);
    this.#head = new SnapshotHead(schema, now);
  }

  /** What the next snapshot will carry. */
  get notices(): Notices {
    return this.#notices ??= noNotices();
  }

  /** Both ends count from the welcome. */
  welcome(now: Beat): void {
    this.state = "playing";
    this.heard = now.pulse;
    this.inputs = new InputBuffer(this.#schema, now.time);
    this.#head = new SnapshotHead(this.#schema, now);
  }

  acknowledge(lowPulse: number, now: Beat): void {
    const heard = unwrap16(lowPulse, now.pulse);
    if (heard > this.#head.pulse) throw new MalformedError("It acknowledged what was never sent.");
    this.heard = Math.max(this.heard, heard);
    const sample = now.pulse - this.heard;
    if (this.#roundTripTicks < 0) this.#roundTripTicks = sample;
    this.#roundTripTicks += (sample - this.#roundTripTicks) * ROUND_TRIP_SMOOTHING;
  }

  ping(stamp: number, now: Beat): void {
    this.notices.pong = { stamp, waitedTicks: 0, inputBufferTicks: 0 };
    this.#pingedAt = now.pulse;
  }

  /** A claimed time never runs backwards, into the future, or behind what latency explains. */
  queue(
    { firstTick, inputs }: { firstTick: number; inputs: SentInput[] },
    time: number,
    capacity?: number,
  ): void {
    const earliest = time - Math.ceil(this.#roundTripTicks + this.#drawingLagTicks);
    for (let i = 0; i < inputs.length; i++) {
      const { values, seen: lowSeen } = inputs[i]!;
      const claimed = unwrap16(lowSeen, time * SUBTICKS) / SUBTICKS;
      const batchedTicks = Math.min(inputs.length - 1 - i, this.#schema.settings.inputBatchTicks);
      const seen = Math.min(Math.max(claimed, earliest - batchedTicks, this.#newestSeen), time);
      this.#newestSeen = seen;
      if (values !== this.#values) this.#input = this.#schema.input.fill({}, this.#values = values);
      this.inputs.push({ tick: low16(firstTick + i), input: this.#input, seen }, capacity);
    }
  }

  writeHead(out: BitWriter, frame: Frame, now: Beat): void {
    if (this.view.firstSerial === frame.serial) this.notices.cut = true;
    const pong = this.#notices?.pong;
    if (pong) {
      pong.waitedTicks = now.pulse - this.#pingedAt;
      pong.inputBufferTicks = this.inputs.length;
    }
    this.#head.writeBeat(out, frame);
    writeNotices(out, this.#notices);
    this.#notices = null;
    this.#head.writePlayer(out, this.player.object, this.inputs.doneTick);
  }
}
