import type { Buffer } from "node:buffer";
import { Ending as EngineEnding } from "../../sim/engine/mod.ts";
import { once } from "node:events";
import { deflateRawSync } from "node:zlib";
// @ts-types="@types/ws"
import { type WebSocket, WebSocketServer } from "ws";
import { CLOSINGS } from "../../sim/game/hosting/closings.ts";
import { holds } from "../../sim/game/hosting/roles.ts";
import { type Account } from "../accounts/account.ts";
import type { SignIn } from "../accounts/sign_ins.ts";
import type { Users } from "../accounts/users.ts";
import type { Log } from "../log/mod.ts";
import type { Ending, Realm } from "../realm/messages.ts";
import { isLoopback } from "../settings.ts";
import type { Handshake } from "./adapter.ts";
import { HttpError } from "./http_error.ts";
import { Lobby } from "./lobby.ts";
import { Allowance, callerAt, Crowding, type Rate, RateLimit } from "./rate_limit.ts";
import { isCurrent, requireVisitor, type Visitor } from "./visitors.ts";

export const MAX_MESSAGE_BYTES = 4096;
const CONNECTIONS: Rate = { burst: 30, perSecond: 1 };
/** A client sends at most one message a tick, and all at once what a stall has held up. */
const MESSAGES: Rate = { burst: 1500, perSecond: 150 };
const BYTES: Rate = { burst: 256_000, perSecond: 16_000 };
const MAX_UNSENT_BYTES = 1_000_000;
const HEARTBEAT_MS = 15_000;
/**
 * Only the rules are this large. The standard extension is not used, since a browser would then
 * deflate every one of its inputs.
 */
const DEFLATED_FROM_BYTES = 16_384;
const CALL_MS = 1000;

/** So that no one stranger can take every seat. A host's bots and its own machine are not counted. */
export const MAX_PLAYERS_FROM_ONE = 40;
const CLOSE_TIMEOUT_MS = 1000;

const ENDINGS = {
  stopping: { code: 1001, reason: "The server is stopping." },
  text: { code: 1003, reason: "Messages must be binary." },
  flooding: { code: 1008, reason: "Too many messages." },
  busy: { code: 1013, reason: "The server is busy." },
  signedOut: { code: CLOSINGS.signedOut, reason: "Your sign-in has ended." },
  kicked: { code: CLOSINGS.kicked, reason: "A moderator has sent you out." },
  yourTurn: { code: CLOSINGS.yourTurn, reason: "Your turn has come." },
  replaced: { code: EngineEnding.replaced, reason: "You are queueing elsewhere." },
} satisfies Record<string, Ending>;

/** Those that are a client's fault or the server's, and so are logged. */
const MISHAPS: Ending[] = [ENDINGS.text, ENDINGS.flooding, ENDINGS.busy];

interface Connection extends Visitor {
  socket: WebSocket;
  messages: Allowance;
  bytes: Allowance;
  hasAnswered: boolean;
  /** It waits for a seat, and the realm knows nothing of it. */
  isQueued: boolean;
  /** It has asked for large packets to be deflated. */
  inflates: boolean;
}

export function createSocketServer(): WebSocketServer {
  const options = { noServer: true, maxPayload: MAX_MESSAGE_BYTES, closeTimeout: CLOSE_TIMEOUT_MS };
  return new WebSocketServer(options);
}

/** Carries bytes between players' sockets and the realm, without reading them. */
export class Gateway {
  readonly #server = createSocketServer();
  readonly #connections = new Map<number, Connection>();
  readonly #openings = new RateLimit(CONNECTIONS, "Too many connections.");
  readonly #heartbeat = setInterval(() => this.#beat(), HEARTBEAT_MS);
  readonly #calling = setInterval(() => this.#call(), CALL_MS);
  readonly #lobby: Lobby;
  readonly #crowding = new Crowding<string>(MAX_PLAYERS_FROM_ONE);
  /** The payload of all sockets so far. */
  readonly carried = { in: 0, out: 0 };
  readonly #realm: Realm;
  readonly #users: Users;
  readonly #log: Log;
  #lastLink = 0;

  constructor(
    { realm, users, log, maxPlayers }: { realm: Realm; users: Users; log: Log; maxPlayers: number },
  ) {
    this.#lobby = new Lobby(maxPlayers);
    this.#realm = realm;
    this.#users = users;
    this.#log = log;
    realm.deliverTo({
      send: (link, bytes) => this.#send(link, bytes),
      close: (link, ending) => this.#forget(link)?.socket.close(ending.code, fit(ending.reason)),
    });
  }

  get counts(): { players: number; waiting: number } {
    const waiting = this.#lobby.line.length;
    return { players: this.#connections.size - waiting, waiting };
  }

  async accept({ request, address, message, socket, head }: Handshake): Promise<void> {
    const { account } = await requireVisitor(this.#users, request.headers);
    this.#openings.spend(account.id);
    if (!await this.#realm.ask("sheet", account.id)) {
      throw new HttpError(403, "You have no character yet.");
    }
    // The sign-in may have ended while the realm was being asked.
    const visitor = await requireVisitor(this.#users, request.headers);
    const inflates = new URL(request.url).searchParams.has("deflate");
    this.#server.handleUpgrade(
      message,
      socket,
      head,
      (opened) => this.#open(opened, visitor, { address, inflates }),
    );
  }

  isPlaying(id: string): boolean {
    return this.#of(id).some(([, { isQueued }]) => !isQueued);
  }

  /** Ends the sockets that an account, as it is now, may not keep. Null if it has been deleted. */
  heed(id: string, account: Account | null): void {
    for (const [link, connection] of this.#of(id)) {
      if (!account || !isCurrent({ ...connection, account })) this.#end(link, ENDINGS.signedOut);
      else if (account.kicks > connection.account.kicks) this.#end(link, ENDINGS.kicked);
      else connection.account = account;
    }
    // No seat is kept for one who is banned or gone.
    if (!account || account.ban) this.#lobby.leave(id, -Infinity);
  }

  signedOut({ id }: SignIn): void {
    for (const [link, { signIn }] of this.#connections) {
      if (signIn.id === id) this.#end(link, ENDINGS.signedOut);
    }
  }

  /** The realm hears of every leaving at once. The promise waits for the goodbyes. */
  async close(): Promise<void> {
    clearInterval(this.#heartbeat);
    clearInterval(this.#calling);
    for (const link of this.#connections.keys()) this.#end(link, ENDINGS.stopping);
    this.#server.close();
    await once(this.#server, "close");
  }

  #of(id: string): [number, Connection][] {
    return [...this.#connections].filter(([, { account }]) => account.id === id);
  }

  #open(
    socket: WebSocket,
    visitor: Visitor,
    { address, inflates }: { address: string; inflates: boolean },
  ): void {
    const link = ++this.#lastLink, now = performance.now();
    const { account } = visitor, earlier = this.#of(account.id);
    const isExempt = account.isBot || isLoopback(address) || earlier.length > 0;
    if (!isExempt && !this.#crowding.enter(account.id, callerAt(address))) {
      return socket.on("error", () => {}).close(
        CLOSINGS.crowded,
        `At most ${MAX_PLAYERS_FROM_ONE} can play from one address.`,
      );
    }
    const isQueued = !this.#lobby.arrive(account.id, { isStaff: holds(account, "moderator") });
    const connection: Connection = {
      ...visitor,
      socket,
      messages: new Allowance(MESSAGES, now),
      bytes: new Allowance(BYTES, now),
      hasAnswered: true,
      isQueued,
      inflates,
    };
    this.#connections.set(link, connection);
    socket.on("message", (data: Buffer, isBinary) => {
      if (!isBinary) return this.#end(link, ENDINGS.text);
      if (this.#admit(link, data) && !isQueued && !this.#realm.receive(link, data)) {
        this.#end(link, ENDINGS.busy);
      }
    });
    socket.on("ping", (data) => this.#admit(link, data));
    socket.on("pong", (data) => connection.hasAnswered = this.#admit(link, data));
    // `ws` has already begun to close the socket, with the code that fits.
    socket.on("error", (error) => this.#leave(link, error.message));
    socket.on("close", () => this.#leave(link));
    for (const [old, { isQueued }] of earlier) if (isQueued) this.#end(old, ENDINGS.replaced);
    if (isQueued) {
      return socket.send(JSON.stringify({ place: this.#lobby.line.indexOf(account.id) + 1 }));
    }
    this.#realm.connect(link, account.id);
    this.#log({ level: "info", source: "web", text: "Joined", fields: { player: account.name } });
  }

  /** Tells each who waits their place. */
  #call(): void {
    const called = this.#lobby.call(performance.now());
    const places = new Map(this.#lobby.line.map((id, at) => [id, at + 1]));
    for (const [link, { account, socket, isQueued }] of this.#connections) {
      if (!isQueued) continue;
      if (called.includes(account.id)) this.#end(link, ENDINGS.yourTurn);
      else socket.send(JSON.stringify({ place: places.get(account.id) }));
    }
  }

  #admit(link: number, { length }: Uint8Array): boolean {
    const connection = this.#connections.get(link), now = performance.now();
    if (!connection) return false;
    this.carried.in += length;
    if (connection.messages.spend(1, now) + connection.bytes.spend(length, now) === 0) return true;
    this.#end(link, ENDINGS.flooding);
    return false;
  }

  #send(link: number, bytes: Uint8Array): void {
    const connection = this.#connections.get(link);
    if (!connection) return;
    const { socket, inflates } = connection;
    if (socket.bufferedAmount > MAX_UNSENT_BYTES) {
      return this.#leave(link, "It has stopped reading.")?.terminate();
    }
    if (inflates && bytes.length >= DEFLATED_FROM_BYTES) {
      socket.send(JSON.stringify({ deflated: true }));
      bytes = deflateRawSync(bytes);
    }
    this.carried.out += bytes.length;
    socket.send(bytes);
  }

  #beat(): void {
    for (const [link, connection] of this.#connections) {
      if (connection.signIn.expiresAt <= Date.now()) this.#end(link, ENDINGS.signedOut);
      else if (!connection.hasAnswered) this.#leave(link, "It has gone silent.")?.terminate();
      else {
        connection.hasAnswered = false;
        connection.socket.ping();
      }
    }
  }

  #end(link: number, ending: Ending): void {
    this.#leave(link, MISHAPS.includes(ending) ? ending.reason : undefined)?.close(
      ending.code,
      ending.reason,
    );
  }

  /** Tells the realm, once, that a link has gone. */
  #leave(link: number, cause?: string): WebSocket | undefined {
    const connection = this.#forget(link);
    if (!connection) return;
    this.#realm.disconnect(link);
    if (cause) {
      const fields = { player: connection.account.name };
      this.#log({ level: "warn", source: "web", text: `Closed a socket. ${cause}`, fields });
    }
    return connection.socket;
  }

  #forget(link: number): Connection | undefined {
    const connection = this.#connections.get(link);
    if (!connection) return;
    this.#connections.delete(link);
    const { id } = connection.account;
    if (this.#of(id).length === 0) {
      if (!connection.isQueued) {
        this.#log({
          level: "info",
          source: "web",
          text: "Left",
          fields: { player: connection.account.name },
        });
      }
      this.#lobby.leave(id, performance.now());
      this.#crowding.leave(id);
    }
    return connection;
  }
}

/** A close frame holds 123 bytes of reason, and `ws` throws at more. */
function fit(reason: string): string {
  return reason.slice(0, new TextEncoder().encodeInto(reason, new Uint8Array(123)).read);
}
