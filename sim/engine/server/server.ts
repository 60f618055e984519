import { Ending, type Protocol, type ServerTransport, type Shapes } from "../protocol.ts";
import { Schema } from "../schema.ts";
import type { Settings } from "../settings.ts";
import { BitWriter, MalformedError } from "../wire/bits.ts";
import {
  type ClientPacket,
  decodeClientPacket,
  SUBTICKS,
  WIRE_REVISION,
} from "../wire/client_packets.ts";
import { type Beat, MAX_STEPS, MAX_TIME, writeWelcome } from "../wire/server_packets.ts";
import { decodeMessage, encodeMessage } from "../wire/utf8.ts";
import { Connection } from "./connection.ts";
import { FakeLag } from "./fake_lag.ts";
import { History } from "./history.ts";
import { rewind } from "./rewind.ts";
import { Roster } from "./roster.ts";
import { ViewWriter } from "./view_writer.ts";

export interface Player<Avatar> {
  readonly link: number;
  readonly object: Avatar;
}

/** What a game gives its server. */
export interface ServerGame<S extends Shapes, Avatar> {
  /** One step of one avatar. It may be called for no input or for several in a tick. */
  processInputState(input: Readonly<S["input"]>, object: Avatar): void;
  /** One step of everything else, after the tick's inputs. */
  gameLoop(): void;
  receivedMessage(player: Player<Avatar>, message: S["toServer"]): void;
  /** The client has said hello. */
  joined?(player: Player<Avatar>): void;
  /** Called once for each `connect`, however the link ended, even if it never joined. */
  left?(player: Player<Avatar>): void;
}

/** The most that a packet holds beyond the largest message. */
const PACKET_OVERHEAD_BYTES = 256;
/** How long a step waits for a silent client, beyond its fake lag. */
const STEP_PATIENCE_MS = 1000;
const STALL_CHECK_TICKS = 16;

/** The authority. It has no clock: the same calls in the same order give the same bytes. */
export class NetServer<S extends Shapes, Avatar extends S["object"] & S["player"]> {
  readonly settings: Settings;
  readonly #protocol: Protocol<S>;
  readonly #game: ServerGame<S, Avatar>;
  readonly #transport: ServerTransport;
  readonly #schema: Schema;
  readonly #roster: Roster;
  readonly #history: History;
  readonly #views: ViewWriter;
  readonly #out = new BitWriter();
  readonly #now: Beat;
  readonly #byLink = new Map<number, Connection<Avatar>>();
  readonly #byAvatar = new Map<S["object"], Connection<Avatar>>();
  readonly #lagged = new Set<Connection<Avatar>>();
  /** Replaced, never changed, so that a game may close a link from within any callback. */
  #playing: readonly Connection<Avatar>[] = [];
  /** Those who are still to be sent the newest frame. */
  #unserved: readonly Connection<Avatar>[] = [];
  #ticksToRound: number;
  #held = false;
  #stepsLeft = 0;
  #stepAskedAt = 0;

  constructor(
    protocol: Protocol<S>,
    game: ServerGame<S, Avatar>,
    transport: ServerTransport,
    { startTime = 0 }: { startTime?: number } = {},
  ) {
    if (!Number.isInteger(startTime) || startTime < 0 || startTime > MAX_TIME / 2) {
      throw new RangeError(`startTime runs from 0 to ${MAX_TIME / 2}, not to ${startTime}.`);
    }
    this.#protocol = protocol;
    this.#game = game;
    this.#transport = transport;
    this.#schema = Schema.of(protocol);
    for (const { layout } of this.#schema.kinds) layout.compile();
    this.#schema.player.compile();
    this.settings = this.#schema.settings;
    this.#roster = new Roster(this.#schema);
    this.#history = new History(this.#schema, this.#roster);
    this.#views = new ViewWriter(this.#schema, this.#history);
    this.#now = { pulse: startTime, time: startTime };
    this.#ticksToRound = this.#schema.roundTicks;
  }

  /** World ticks so far, counting the one being run. */
  get time(): number {
    return this.#now.time;
  }

  get held(): boolean {
    return this.#held;
  }

  /** The server reads the object afresh for each snapshot. `onlyFor` lists ids of avatars. */
  add(object: S["object"], { onlyFor }: { onlyFor?: readonly number[] } = {}): void {
    this.#roster.add(object, onlyFor ? [...new Set(onlyFor)] : null);
  }

  remove(object: S["object"]): void {
    this.#roster.remove(object);
  }

  /** The object has just jumped or been revived: nothing blends, smooths or rewinds across that. */
  teleported(object: S["object"]): void {
    this.#roster.renew(object);
    const connection = this.#byAvatar.get(object);
    if (!connection) return;
    connection.notices.jumped = true;
    connection.view.cut();
  }

  /** A second link for the same object takes over, and the first is closed as replaced. */
  connect(link: number, object: Avatar): Player<Avatar> {
    if (this.#byLink.has(link)) throw new RangeError(`Link ${link} is already connected.`);
    const earlier = this.#byAvatar.get(object);
    if (earlier) this.#close(earlier, "replaced", "This character is being played elsewhere.");
    const options = { schema: this.#schema, depth: this.#history.depth, now: this.#now };
    const connection = new Connection({ link, object }, options);
    this.#byLink.set(link, connection);
    this.#byAvatar.set(object, connection);
    return connection.player;
  }

  /** The link has ended from outside. */
  disconnect(link: number): void {
    const connection = this.#byLink.get(link);
    if (!connection) return;
    this.#forget(connection);
    this.#game.left?.(connection.player);
  }

  /** Bytes from a link that has ended are ignored. */
  receive(link: number, bytes: Uint8Array): void {
    const connection = this.#byLink.get(link), pulse = this.#now.pulse;
    if (!connection) return;
    if (bytes.length > this.settings.maxClientMessageBytes + PACKET_OVERHEAD_BYTES) {
      this.#close(connection, "malformed", "The packet is too large.");
    } else if (!connection.packets.spend(pulse)) {
      this.#close(connection, "flooding", "Too many packets.");
    } else if (!connection.lag?.inbound.holds(bytes, pulse)) this.#read(connection, bytes);
  }

  /** Call it `tickRate` times a second. */
  tick(): void {
    this.#releaseLagged();
    if (this.#now.pulse % STALL_CHECK_TICKS === 0) this.#closeStalled();
    this.#now.pulse++;
    const stepping = this.#held && this.#isReadyToStep();
    if (stepping) this.#stepsLeft--;
    if (stepping || !this.#held) this.#advanceWorld(stepping);
    // Each step gets its own snapshot, so that the next is judged in the world that it left.
    if (--this.#ticksToRound === 0 || stepping) this.#beginRound();
    const share = Math.ceil(this.#unserved.length / this.#ticksToRound);
    this.#serve(this.#held ? Infinity : Math.max(this.settings.clientsPerTick, share));
  }

  /** Reliable, ordered and JSON. It rides with the next snapshot. */
  sendMessage(player: Player<Avatar>, message: S["toClient"]): void {
    const bytes = encodeMessage(message, this.settings.maxServerMessageBytes);
    this.#connectionOf(player)?.notices.messages.push(bytes);
  }

  /** The world time on a player's screen when they made the input last, or now being, processed. */
  timeSeenBy(player: Player<Avatar>): number {
    const connection = this.#connectionOf(player);
    if (connection?.state !== "playing" || this.#held) return this.time;
    const oldest = this.time - this.#schema.ticksIn(this.settings.maxRewindMs);
    return Math.max(connection.seen / SUBTICKS, oldest);
  }

  /**
   * The world as a player's screen drew it, less what has since teleported or been removed.
   * `radius` keeps only what was drawn that close to where the avatar is now.
   */
  getWorldStateForPlayerAtTime(
    player: Player<Avatar>,
    time: number,
    { radius = Infinity }: { radius?: number } = {},
  ): S["object"][] {
    const connection = this.#connectionOf(player);
    return connection ? rewind(this.#history, connection.view, { time, radius }) : [];
  }

  /** Stops or restarts the world and its inputs. Links, messages and snapshots go on. */
  hold(held: boolean): void {
    if (held === this.#held) return;
    this.#held = held;
    this.#stepsLeft = 0;
    for (const connection of this.#playing) {
      connection.inputs.reset();
      connection.seen = this.time * SUBTICKS;
      connection.notices.steps = 0;
    }
  }

  /** Holds the world, then advances it by this many ticks with the keys that each player holds. */
  step(ticks: number): void {
    if (!Number.isInteger(ticks) || ticks < 1 || ticks > MAX_STEPS) {
      throw new RangeError(`A step is from 1 to ${MAX_STEPS} ticks, not ${ticks}.`);
    }
    this.hold(true);
    const added = Math.min(ticks, MAX_STEPS - this.#stepsLeft);
    this.#stepsLeft += added;
    this.#stepAskedAt = this.#now.pulse;
    for (const { notices } of this.#playing) {
      notices.steps = Math.min(notices.steps + added, MAX_STEPS);
    }
  }

  #releaseLagged(): void {
    const pulse = this.#now.pulse;
    for (const connection of this.#lagged) {
      const { inbound, outbound } = connection.lag!;
      for (let bytes; (bytes = outbound.nextDue(pulse + 1));) {
        this.#transport.send(connection.player.link, bytes);
      }
      for (let bytes; connection.state !== "closed" && (bytes = inbound.nextDue(pulse));) {
        this.#read(connection, bytes);
      }
    }
  }

  #closeStalled(): void {
    const deadline = this.#now.pulse - this.#schema.ticksIn(this.settings.stallMs);
    for (const connection of this.#byLink.values()) {
      if (connection.heard < deadline) this.#close(connection, "stalled", "The link has stalled.");
    }
  }

  #isReadyToStep(): boolean {
    const waited = this.#now.pulse - this.#stepAskedAt - this.#schema.ticksIn(STEP_PATIENCE_MS);
    return this.#stepsLeft > 0 &&
      this.#playing.every(({ inputs, lag }) =>
        inputs.length > 0 || waited > (lag?.roundTripTicks ?? 0)
      );
  }

  #advanceWorld(stepping: boolean): void {
    const time = ++this.#now.time;
    for (const connection of this.#playing) {
      const { inputs, player } = connection;
      let steps = stepping ? 1 : inputs.stepsDue(time);
      for (; steps > 0 && connection.state === "playing"; steps--) {
        const queued = inputs.take();
        if (queued) connection.seen = Math.max(connection.seen, queued.seen);
        const input = (queued?.input ?? this.#protocol.idleInput) as Readonly<S["input"]>;
        this.#game.processInputState(input, player.object);
      }
    }
    this.#game.gameLoop();
  }

  #beginRound(): void {
    this.#serve(Infinity);
    this.#history.capture(this.#now);
    for (const { view } of this.#playing) view.aim(this.#history.newest.serial);
    this.#unserved = this.#playing;
    this.#ticksToRound = this.#schema.roundTicks;
  }

  #serve(most: number): void {
    if (this.#unserved.length === 0) return;
    const served = this.#unserved.slice(0, most), out = this.#out;
    this.#unserved = this.#unserved.slice(most);
    for (const connection of served) {
      if (connection.state !== "playing") continue;
      if (this.#held) connection.notices.held = true;
      out.truncate(0);
      connection.writeHead(out, this.#history.newest, this.#now);
      this.#views.write(out, connection.view);
      this.#send(connection);
    }
  }

  #send({ lag, player }: Connection<Avatar>): void {
    const bytes = this.#out.bytes();
    if (!lag?.outbound.holds(bytes, this.#now.pulse)) this.#transport.send(player.link, bytes);
  }

  #read(connection: Connection<Avatar>, bytes: Uint8Array): void {
    let packet: ClientPacket;
    try {
      packet = decodeClientPacket(bytes, connection.baseline);
      if ((packet.kind === "hello") !== (connection.state === "greeting")) {
        throw new MalformedError("A link opens with one hello.");
      }
      if (packet.kind !== "hello") connection.acknowledge(packet.heard, this.#now);
    } catch (error) {
      if (!(error instanceof MalformedError)) throw error;
      return this.#close(connection, "malformed", error.message);
    }
    switch (packet.kind) {
      case "hello":
        return this.#greet(connection, packet);
      case "inputs":
        // While held there is no room for any, which acknowledges and drops those still on the way.
        if (this.#stepsLeft > 0 && connection.inputs.length > 0) return;
        return connection.queue(packet, this.time, this.#held ? 0 : undefined);
      case "steps":
        return connection.queue(packet, this.time, this.#stepsLeft);
      case "message":
        return this.#deliver(connection, packet.json);
      case "ping":
        return connection.ping(packet.stamp, this.#now);
      case "fake_lag":
        connection.lag ??= new FakeLag();
        connection.lag.roundTripTicks = Math.round(this.#schema.ticksIn(packet.ms));
        this.#lagged.add(connection);
    }
  }

  #greet(connection: Connection<Avatar>, hello: { revision: number; version: string }): void {
    if (hello.revision !== WIRE_REVISION || hello.version !== this.#schema.version) {
      return this.#close(connection, "outdated", "The game has been updated. Reload it.");
    }
    connection.welcome(this.#now);
    this.#playing = [...this.#playing, connection];
    this.#out.truncate(0);
    writeWelcome(this.#out, { ...this.#now, playerId: connection.player.object.id });
    this.#send(connection);
    this.#game.joined?.(connection.player);
  }

  #deliver(connection: Connection<Avatar>, json: Uint8Array): void {
    if (!connection.messages.spend(this.#now.pulse)) {
      return this.#close(connection, "flooding", "Too many messages.");
    }
    let message: S["toServer"];
    try {
      message = this.#protocol.parseMessage(decodeMessage(json));
    } catch {
      return this.#close(connection, "malformed", "The message is not one that the game knows.");
    }
    this.#game.receivedMessage(connection.player, message);
  }

  #connectionOf(player: Player<Avatar>): Connection<Avatar> | undefined {
    const connection = this.#byLink.get(player.link);
    return connection?.player.object === player.object ? connection : undefined;
  }

  #close(connection: Connection<Avatar>, ending: keyof typeof Ending, reason: string): void {
    if (connection.state === "closed") return;
    this.#forget(connection);
    this.#transport.close(connection.player.link, { code: Ending[ending], reason });
    this.#game.left?.(connection.player);
  }

  #forget(connection: Connection<Avatar>): void {
    connection.state = "closed";
    this.#lagged.delete(connection);
    this.#byLink.delete(connection.player.link);
    this.#byAvatar.delete(connection.player.object);
    this.#playing = this.#playing.filter((other) => other !== connection);
  }
}
