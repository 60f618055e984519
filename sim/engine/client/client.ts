import type { ClientTransport, Protocol, Shapes } from "../protocol.ts";
import { Schema } from "../schema.ts";
import type { Settings } from "../settings.ts";
import { BitReader, MalformedError } from "../wire/bits.ts";
import { SUBTICKS } from "../wire/client_packets.ts";
import {
  MAX_STEPS,
  type Notices,
  readNotices,
  readWelcome,
  SnapshotHead,
} from "../wire/server_packets.ts";
import { decodeMessage, encodeMessage } from "../wire/utf8.ts";
import { Clock } from "./clock.ts";
import { Prediction, type Predictor, type Verdict } from "./prediction.ts";
import { Timeline } from "./timeline.ts";
import { Uplink } from "./uplink.ts";
import { ViewReader } from "./view_reader.ts";

/** What a game gives its client. */
export interface ClientGame<S extends Shapes> extends Predictor<S["player"], S["input"]> {
  /** Called once for each tick. */
  gatherInputState(): S["input"];
  receivedMessage(message: S["toClient"]): void;
}

/** The moment being drawn. Its objects are shared between calls, so do not change them. */
export interface WorldState<S extends Shapes> {
  /** In world ticks. */
  time: number;
  /** The player's own avatar is among them, as the server had it then. */
  objects: S["object"][];
  /** Predicted, smoothed, and blended between ticks. */
  player: S["player"];
  playerId: number;
}

export interface NetStats {
  roundTripMs: number;
  jitterMs: number;
  /** This and the next three are running totals. */
  bytesIn: number;
  bytesOut: number;
  snapshots: number;
  corrections: number;
  /** Inputs waiting on the server. */
  inputBufferTicks: number;
  /** From the time drawn to the newest snapshot. Below zero, the world is being extrapolated. */
  snapshotBufferMs: number;
  /** Since the server was last heard. */
  silenceMs: number;
}

/** After a longer gap between frames the player was away, and the lost ticks are not made up. */
const ABSENCE_MS = 500;

function checkTime(nowMs: number): void {
  if (!Number.isFinite(nowMs)) throw new RangeError(`${nowMs} is not a time in ms.`);
}

/** One connection's client. It has no clock of its own: every call is told the time. */
export class NetClient<S extends Shapes> {
  readonly settings: Settings;
  /** They change only what `getWorldState` shows. */
  readonly switches = { prediction: true, smoothing: true };
  readonly #game: ClientGame<S>;
  readonly #schema: Schema;
  readonly #uplink: Uplink;
  readonly #clock: Clock;
  readonly #reader: ViewReader;
  readonly #timeline: Timeline;
  readonly #counts = { bytesIn: 0, snapshots: 0, corrections: 0, inputBufferTicks: 0 };
  #head: SnapshotHead | null = null;
  #prediction: Prediction<S["player"], S["input"]> | null = null;
  #playerId = 0;
  #broken = false;
  #held = false;
  #stepsAsked = 0;
  #drawnTime = 0;
  /** The part of a tick since the last input. From 0, a 60 Hz screen would get 0 or 2 a frame. */
  #tickShare = 0.5;
  #updatedAtMs: number | null = null;
  #heardAtMs: number | null = null;

  constructor(protocol: Protocol<S>, game: ClientGame<S>, transport: ClientTransport) {
    this.#game = game;
    this.#schema = Schema.of(protocol);
    this.settings = this.#schema.settings;
    this.#uplink = new Uplink(this.#schema, transport);
    this.#clock = new Clock(this.#schema);
    this.#reader = new ViewReader(this.#schema);
    this.#timeline = new Timeline(this.#schema);
  }

  /** The exact predicted state. */
  get playerState(): S["player"] | null {
    return this.#prediction?.state ?? null;
  }

  get held(): boolean {
    return this.#held;
  }

  get stats(): NetStats {
    const { roundTripMs, jitterMs, bytesOut } = this.#uplink;
    const aheadTicks = (this.#timeline.newestTime ?? this.#drawnTime) - this.#drawnTime;
    const snapshotBufferMs = aheadTicks * this.#schema.tickMs;
    const silenceMs = Math.max((this.#updatedAtMs ?? 0) - (this.#heardAtMs ?? 0), 0);
    return { ...this.#counts, roundTripMs, jitterMs, bytesOut, snapshotBufferMs, silenceMs };
  }

  /** Throws `MalformedError` on bad bytes, and then ignores the rest: they build on those. */
  receive(bytes: Uint8Array, nowMs: number): void {
    checkTime(nowMs);
    if (this.#broken) return;
    this.#counts.bytesIn += bytes.length;
    this.#heardAtMs = nowMs;
    try {
      if (this.#head) this.#readSnapshot(new BitReader(bytes), this.#head, nowMs);
      else this.#readWelcome(new BitReader(bytes), nowMs);
    } catch (error) {
      this.#broken = error instanceof MalformedError;
      throw error;
    }
  }

  /** Call it once a frame, at any frame rate. The first call says hello. */
  update(nowMs: number): void {
    checkTime(nowMs);
    const elapsedMs = Math.max(nowMs - (this.#updatedAtMs ?? nowMs), 0);
    this.#updatedAtMs = nowMs;
    this.#heardAtMs ??= nowMs;
    this.#uplink.greet();
    const prediction = this.#prediction;
    if (!prediction || this.#broken) return;
    const elapsedTicks = this.#clock.advance(elapsedMs);
    this.#advanceDrawnTime(nowMs);
    prediction.fade(elapsedMs);
    if (this.#held) {
      for (; this.#stepsAsked > 0; this.#stepsAsked--) this.#gather(prediction);
      return this.#uplink.sendInputs("steps");
    }
    const mostTicks = this.#schema.ticksIn(this.settings.maxStarvationMs);
    this.#tickShare += elapsedMs > ABSENCE_MS ? 1 : Math.min(elapsedTicks, Math.max(mostTicks, 1));
    const mostPending = this.#schema.ticksIn(this.settings.playerHistoryMs);
    for (; this.#tickShare >= 1 && prediction.pendingTicks < mostPending; this.#tickShare--) {
      this.#gather(prediction);
    }
    this.#tickShare = Math.min(this.#tickShare, 1);
    this.#uplink.sendInputsIfDue();
  }

  /** Null until the first snapshot. */
  getWorldState(): WorldState<S> | null {
    const prediction = this.#prediction, time = this.#drawnTime, playerId = this.#playerId;
    if (!prediction) return null;
    const objects = this.#timeline.objectsAt(time);
    if (this.switches.prediction && !this.#held) {
      const { smoothing } = this.switches;
      const player = prediction.drawn({ share: Math.min(this.#tickShare, 1), smoothing });
      return { time, objects, player, playerId };
    }
    const { space, x, y } = objects.find(({ id }) => id === playerId) ?? prediction.confirmed;
    return { time, objects, player: { ...prediction.confirmed, space, x, y }, playerId };
  }

  /** The time of the newest snapshot, and which of its objects is the player's. */
  get latest(): Pick<WorldState<S>, "time" | "playerId"> {
    return { time: this.#timeline.newestTime ?? 0, playerId: this.#playerId };
  }

  /** The newest snapshot, with no delay. */
  latestWorldState(): S["object"][] {
    return this.#timeline.newest();
  }

  /** Reliable, ordered and JSON. One sent before the welcome waits for it. */
  sendMessage(message: S["toServer"]): void {
    const json = encodeMessage(message, this.settings.maxClientMessageBytes);
    this.#uplink.request({ kind: "message", json });
  }

  /** Asks the server to add this much to the round trip of this link alone. */
  setFakeLag(ms: number): void {
    const { maxFakeLagMs } = this.settings;
    if (!(ms >= 0 && ms <= maxFakeLagMs)) {
      throw new RangeError(`Fake lag runs from 0 to ${maxFakeLagMs} ms, not to ${ms}.`);
    }
    this.#uplink.request({ kind: "fake_lag", ms: Math.round(ms) });
  }

  #gather(prediction: Prediction<S["player"], S["input"]>): void {
    const at = { tick: prediction.tick + 1, seen: this.#drawnTime * SUBTICKS };
    prediction.advance(this.#uplink.addInput(this.#game.gatherInputState(), at));
  }

  /** It never runs backwards: when the clock does, it waits. */
  #advanceDrawnTime(nowMs: number): void {
    const { interpolationOffsetMs, maxExtrapolationMs } = this.settings;
    const newest = this.#timeline.newestTime ?? 0;
    const wanted = this.#clock.timeAt(nowMs - interpolationOffsetMs);
    const time = Math.min(wanted, newest + this.#schema.ticksIn(maxExtrapolationMs));
    const drawn = Math.max(Math.floor(time * SUBTICKS) / SUBTICKS, this.#drawnTime);
    this.#drawnTime = this.#held ? newest : drawn;
  }

  #readWelcome(from: BitReader, nowMs: number): void {
    const welcome = readWelcome(from);
    from.finish();
    this.#playerId = welcome.playerId;
    this.#head = new SnapshotHead(this.#schema, welcome);
    this.#uplink.hear(welcome.pulse, nowMs);
  }

  #readSnapshot(from: BitReader, head: SnapshotHead, nowMs: number): void {
    head.readBeat(from);
    const notices = readNotices(from, this.#schema);
    const state = head.readPlayer(from);
    const sightings = this.#reader.read(from);
    from.finish();
    const messages = notices.messages.map(decodeMessage);

    const { time, pulse, inputTick } = head;
    this.#counts.snapshots++;
    this.#timeline.add({ time, sightings }, notices);
    this.#heed(notices, nowMs);
    this.#clock.sample(time, nowMs);
    if (this.#held || !this.#prediction) this.#advanceDrawnTime(nowMs);
    this.#uplink.hear(pulse, nowMs);
    // Messages come first: they may hold the rules that the replay needs.
    for (const message of messages) this.#game.receivedMessage(message);
    this.#reconcile({ state, inputTick, time, jumped: notices.jumped });
  }

  #heed({ held, steps, pong }: Notices, nowMs: number): void {
    if (held || this.#held) this.#clock.reset();
    if (held !== this.#held) {
      this.#uplink.dropInputs();
      this.#prediction?.abandon();
    }
    this.#held = held;
    this.#stepsAsked = held ? Math.min(this.#stepsAsked + steps, MAX_STEPS) : 0;
    if (!pong) return;
    this.#uplink.measure(pong, nowMs);
    this.#counts.inputBufferTicks = pong.inputBufferTicks;
  }

  #reconcile(verdict: Verdict<S["player"]>): void {
    if (!this.#prediction) this.#prediction = new Prediction(this.#game, this.#schema, verdict);
    else if (this.#prediction.reconcile(verdict) && !this.#held) this.#counts.corrections++;
  }
}
