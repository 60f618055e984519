import type { Protocol, ServerTransport, Shapes } from "../protocol.ts";
import { compileProtocol, Schema } from "../schema.ts";
import type { Settings } from "../settings.ts";
import { BitWriter } from "../wire/bits.ts";
import { SUBTICKS } from "../wire/client_packets.ts";
import { type Beat, MAX_STEPS, MAX_TIME } from "../wire/server_packets.ts";
import { decodeMessage, encodeMessage } from "../wire/utf8.ts";
import { Connection } from "./connection.ts";
import { Gate, type PlayPacket } from "./gate.ts";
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
  /** An object holds what its fields cannot carry, and has been removed. Without this, a tick throws. */
  refused?(object: S["object"], fault: unknown): void;
}

/** How long a step waits for a silent client, beyond its fake lag. */
const STEP_PATIENCE_MS = 1000;

/** The authority. It has no clock: the same calls in the same order give the same bytes. */
export class NetServer<S extends Shapes, Avatar extends S["object"] & S["player"]> {
  readonly settings: Settings;
  readonly #protocol: Protocol<S>;
  readonly #game: ServerGame<S, Avatar>;
  readonly #schema: Schema;
  readonly #roster: Roster;
  readonly #history: History;
  readonly #views: ViewWriter;
  readonly #out = new BitWriter();
  readonly #now: Beat;
  readonly #gate: Gate<Avatar>;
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
    this.#schema = Schema.of(protocol);
    compileProtocol(protocol);
    this.settings = this.#schema.settings;
    this.#roster = new Roster(this.#schema);
    this.#history = new History(this.#schema, this.#roster);
    this.#views = new ViewWriter(this.#schema, this.#history);
    this.#now = { pulse: startTime, time: startTime };
    this.#gate = new Gate<Avatar>({
      entered: ({ player }) => game.joined?.(player),
      received: (connection, packet) => this.#heed(connection, packet),
      left: ({ player }) => game.left?.(player),
    }, { transport, schema: this.#schema, now: this.#now });
    this.#ticksToRound = this.#schema.roundTicks;
  }

  /** World ticks so far, counting the one being run. */
  get time(): number {
    return this.#now.time;
  }

  /** 0 on a tick that begins a round, and so bears the cost of reading every object. */
  get ticksIntoRound(): number {
    return (this.#now.pulse - this.#history.newest.pulse) % this.#schema.roundTicks;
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
    const connection = this.#gate.connectionOf(object);
    if (!connection) return;
    connection.notices.jumped = true;
    connection.view.cut();
  }

  /** A second link for the same object takes over, and the first is closed as replaced. */
  connect(link: number, object: Avatar): Player<Avatar> {
    const options = { schema: this.#schema, depth: this.#history.depth, now: this.#now };
    const connection = new Connection({ link, object }, options);
    this.#gate.open(connection);
    return connection.player;
  }

  /** The link has ended from outside. */
  disconnect(link: number): void {
    this.#gate.disconnect(link);
  }

  /** Bytes from a link that has ended are ignored. */
  receive(link: number, bytes: Uint8Array): void {
    this.#gate.receive(link, bytes);
  }

  /** Call it `tickRate` times a second. */
  tick(): void {
    this.#gate.tend();
    this.#now.pulse++;
    const stepping = this.#held && this.#isReadyToStep();
    if (stepping) this.#stepsLeft--;
    if (stepping || !this.#held) this.#advanceWorld(stepping);
    // Each step gets its own snapshot, so that the next is judged in the world that it left.
    if (--this.#ticksToRound === 0 || stepping) this.#beginRound();
    // The round's first tick has done enough, if there are others to share a crowd between.
    const isFirst = this.#ticksToRound === this.#schema.roundTicks && this.#ticksToRound > 1;
    const share = isFirst ? 0 : Math.ceil(this.#unserved.length / this.#ticksToRound);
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
    return Math.max(connection.inputs.doneSeen / SUBTICKS, oldest);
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
    for (const connection of this.#gate.playing) {
      connection.inputs.reset();
      connection.inputs.doneSeen = this.time * SUBTICKS;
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
    for (const { notices } of this.#gate.playing) {
      notices.steps = Math.min(notices.steps + added, MAX_STEPS);
    }
  }

  #isReadyToStep(): boolean {
    const waited = this.#now.pulse - this.#stepAskedAt - this.#schema.ticksIn(STEP_PATIENCE_MS);
    return this.#stepsLeft > 0 &&
      this.#gate.playing.every(({ inputs, lag }) =>
        inputs.length > 0 || waited > (lag?.roundTripTicks ?? 0)
      );
  }

  #advanceWorld(stepping: boolean): void {
    const time = ++this.#now.time;
    for (const connection of this.#gate.playing) {
      const { inputs, player } = connection;
      let steps = stepping ? 1 : inputs.stepsDue(time);
      for (; steps > 0 && connection.state === "playing"; steps--) {
        const input = (inputs.take() ?? this.#protocol.idleInput) as Readonly<S["input"]>;
        this.#game.processInputState(input, player.object);
      }
    }
    this.#game.gameLoop();
  }

  #beginRound(): void {
    this.#serve(Infinity);
    const viewers = this.#gate.playing.map(({ view }) => view.avatar);
    for (const { object, fault } of this.#history.capture(this.#now, viewers)) {
      if (!this.#game.refused) throw fault;
      this.#game.refused(object as S["object"], fault);
    }
    for (const { view } of this.#gate.playing) view.aim(this.#history.newest.serial);
    this.#unserved = this.#gate.playing;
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
      this.#gate.send(connection, out.bytes());
    }
  }

  #heed(connection: Connection<Avatar>, packet: PlayPacket): void {
    if (packet.kind === "message") return this.#deliver(connection, packet.json);
    if (packet.kind === "steps") return connection.queue(packet, this.time, this.#stepsLeft);
    // While held there is no room, which acknowledges and drops the inputs that were on their way.
    connection.queue(packet, this.time, this.#held ? 0 : undefined);
  }

  #deliver(connection: Connection<Avatar>, json: Uint8Array): void {
    let message: S["toServer"];
    try {
      message = this.#protocol.parseMessage(decodeMessage(json));
    } catch {
      return this.#gate.close(connection, "malformed", "The game knows no such message.");
    }
    this.#game.receivedMessage(connection.player, message);
  }

  #connectionOf({ link, object }: Player<Avatar>): Connection<Avatar> | undefined {
    const connection = this.#gate.connectionOf(object);
    return connection?.player.link === link ? connection : undefined;
  }
}
