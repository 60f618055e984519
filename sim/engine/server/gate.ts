import { Ending, type ServerTransport, type WorldObject } from "../protocol.ts";
import type { Schema } from "../schema.ts";
import { MalformedError } from "../wire/bits.ts";
import { type ClientPacket, decodeClientPacket, WIRE_REVISION } from "../wire/client_packets.ts";
import type { Beat } from "../wire/server_packets.ts";
import type { Connection } from "./connection.ts";
import { FakeLag } from "./fake_lag.ts";

/** The most that a packet holds beyond the largest message. */
const PACKET_OVERHEAD_BYTES = 256;
const STALL_CHECK_TICKS = 16;

/** The packets that are for the game, not for the link. */
export type PlayPacket = Extract<ClientPacket, { kind: "inputs" | "steps" | "message" }>;

interface Keeper<Avatar extends WorldObject> {
  /** Its hello was good, and it is now among those playing. */
  entered(connection: Connection<Avatar>): void;
  received(connection: Connection<Avatar>, packet: PlayPacket): void;
  left(connection: Connection<Avatar>): void;
}

/** The server's links: it lets them in, holds them to their limits, delays them and ends them. */
export class Gate<Avatar extends WorldObject> {
  /** Replaced, never changed, so that a link may end while this is being gone through. */
  playing: readonly Connection<Avatar>[] = [];
  readonly #byLink = new Map<number, Connection<Avatar>>();
  readonly #byAvatar = new Map<WorldObject, Connection<Avatar>>();
  readonly #lagged = new Set<Connection<Avatar>>();
  readonly #keeper: Keeper<Avatar>;
  readonly #transport: ServerTransport;
  readonly #schema: Schema;
  readonly #now: Readonly<Beat>;

  constructor(
    keeper: Keeper<Avatar>,
    { transport, schema, now }: { transport: ServerTransport; schema: Schema; now: Beat },
  ) {
    this.#keeper = keeper;
    this.#transport = transport;
    this.#schema = schema;
    this.#now = now;
  }

  connectionOf(avatar: WorldObject): Connection<Avatar> | undefined {
    return this.#byAvatar.get(avatar);
  }

  open(connection: Connection<Avatar>): void {
    const { link, object } = connection.player, earlier = this.#byAvatar.get(object);
    if (this.#byLink.has(link)) throw new RangeError(`Link ${link} is already connected.`);
    if (earlier) this.close(earlier, "replaced", "This character is being played elsewhere.");
    this.#byLink.set(link, connection);
    this.#byAvatar.set(object, connection);
  }

  close(connection: Connection<Avatar>, ending: keyof typeof Ending, reason: string): void {
    if (connection.state === "closed") return;
    this.#forget(connection);
    this.#transport.close(connection.player.link, { code: Ending[ending], reason });
    this.#keeper.left(connection);
  }

  disconnect(link: number): void {
    const connection = this.#byLink.get(link);
    if (!connection) return;
    this.#forget(connection);
    this.#keeper.left(connection);
  }

  receive(link: number, bytes: Uint8Array): void {
    const connection = this.#byLink.get(link), { pulse } = this.#now;
    if (!connection) return;
    if (bytes.length > this.#schema.settings.maxClientMessageBytes + PACKET_OVERHEAD_BYTES) {
      this.close(connection, "malformed", "The packet is too large.");
    } else if (!connection.packets.spend(pulse)) {
      this.close(connection, "flooding", "Too many packets.");
    } else if (!connection.lag?.inbound.holds(bytes, pulse)) this.#read(connection, bytes);
  }

  send({ lag, player }: Connection<Avatar>, bytes: Uint8Array): void {
    if (!lag?.outbound.holds(bytes, this.#now.pulse)) this.#transport.send(player.link, bytes);
  }

  /** Call it just before each tick. */
  tend(): void {
    const { pulse } = this.#now;
    for (const connection of this.#lagged) {
      const { inbound, outbound } = connection.lag!;
      for (let bytes; (bytes = outbound.nextDue(pulse + 1));) {
        this.#transport.send(connection.player.link, bytes);
      }
      for (let bytes; connection.state !== "closed" && (bytes = inbound.nextDue(pulse));) {
        this.#read(connection, bytes);
      }
    }
    if (pulse % STALL_CHECK_TICKS !== 0) return;
    const deadline = pulse - this.#schema.ticksIn(this.#schema.settings.stallMs);
    for (const connection of this.#byLink.values()) {
      if (connection.heard < deadline) this.close(connection, "stalled", "The link has stalled.");
    }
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
      return this.close(connection, "malformed", error.message);
    }
    if (packet.kind === "hello") this.#greet(connection, packet);
    else if (packet.kind === "ping") connection.ping(packet.stamp, this.#now);
    else if (packet.kind === "fake_lag") this.#setFakeLag(connection, packet.ms);
    else if (packet.kind === "message" && !connection.messages.spend(this.#now.pulse)) {
      this.close(connection, "flooding", "Too many messages.");
    } else this.#keeper.received(connection, packet);
  }

  #greet(connection: Connection<Avatar>, hello: { revision: number; version: string }): void {
    if (hello.revision !== WIRE_REVISION || hello.version !== this.#schema.version) {
      return this.close(connection, "outdated", "The game has been updated. Reload it.");
    }
    this.playing = [...this.playing, connection];
    this.send(connection, connection.welcome(this.#now));
    this.#keeper.entered(connection);
  }

  #setFakeLag(connection: Connection<Avatar>, ms: number): void {
    connection.lag ??= new FakeLag();
    connection.lag.roundTripTicks = Math.round(this.#schema.ticksIn(ms));
    this.#lagged.add(connection);
  }

  #forget(connection: Connection<Avatar>): void {
    connection.state = "closed";
    this.#byLink.delete(connection.player.link);
    this.#byAvatar.delete(connection.player.object);
    this.#lagged.delete(connection);
    this.playing = this.playing.filter((other) => other !== connection);
  }
}
