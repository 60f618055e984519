import type { WorldObject } from "../protocol.ts";
import type { Schema } from "../schema.ts";
import { BitWriter, low16, MalformedError, unwrap16 } from "../wire/bits.ts";
import { type Baseline, type SentInput, SUBTICKS } from "../wire/client_packets.ts";
import type { Values } from "../wire/layout.ts";
import {
  type Beat,
  noNotices,
  type Notices,
  SnapshotHead,
  writeNotices,
  writeWelcome,
} from "../wire/server_packets.ts";
import { type Allowance, messageAllowance, packetAllowance } from "./allowance.ts";
import type { FakeLag } from "./fake_lag.ts";
import type { Frame } from "./frame.ts";
import { InputBuffer } from "./input_buffer.ts";
import { View } from "./view.ts";

/** How much further back than its measured latency a client may claim to have been looking. */
const CLAIM_SLACK_MS = 50;
const ROUND_TRIP_SMOOTHING = 1 / 8;

/** All that the server keeps for one client. */
export class Connection<Avatar extends WorldObject> {
  readonly player: { readonly link: number; readonly object: Avatar };
  readonly view: View;
  readonly packets: Allowance;
  readonly messages: Allowance;
  readonly baseline: Baseline;
  inputs: InputBuffer;
  lag: FakeLag | null = null;
  state: "greeting" | "playing" | "closed" = "greeting";
  /** The pulse of the newest snapshot that the client has acknowledged. */
  heard: number;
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
    this.player = player;
    this.packets = packetAllowance(schema.settings);
    this.messages = messageAllowance(schema.settings);
    this.baseline = { schema, values: schema.input.initial };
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

  /** Returns the welcome, which both ends count from. */
  welcome(now: Beat): Uint8Array {
    this.state = "playing";
    this.heard = now.pulse;
    this.inputs = new InputBuffer(this.#schema, now.time);
    this.#head = new SnapshotHead(this.#schema, now);
    const out = new BitWriter();
    writeWelcome(out, { ...now, playerId: this.player.object.id });
    return out.bytes();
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
    capacity = this.inputs.capacity,
  ): void {
    const lagTicks = Math.ceil(this.#roundTripTicks + this.#drawingLagTicks) | 0,
      now = time * SUBTICKS;
    const { inputBatchTicks } = this.#schema.settings;
    for (let i = 0; i < inputs.length; i++) {
      const { values, seen: claimed } = inputs[i]!;
      const earliest = now -
        (lagTicks + Math.min(inputs.length - 1 - i, inputBatchTicks)) * SUBTICKS;
      const seen = Math.min(Math.max(unwrap16(claimed, now), earliest, this.#newestSeen), now);
      this.#newestSeen = seen;
      if (values !== this.#values) this.#input = this.#schema.input.fill({}, this.#values = values);
      this.inputs.push(low16(firstTick + i), seen, this.#input);
    }
    while (this.inputs.length > capacity) this.inputs.take();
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
