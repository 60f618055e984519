import type { Buffer } from "node:buffer";
import { once } from "node:events";
// @ts-types="@types/ws"
import { type WebSocket, WebSocketServer } from "ws";
import type { SignIn } from "../accounts/sign_ins.ts";
import type { Log } from "../log/mod.ts";
import type { Ending, Realm } from "../realm/messages.ts";
import type { Handshake } from "./adapter.ts";
import { HttpError } from "./http_error.ts";
import { Allowance, type Rate, RateLimit } from "./rate_limit.ts";
import { requireVisitor, type Users, type Visitor } from "./visitors.ts";

export const MAX_MESSAGE_BYTES = 4096;
const CONNECTIONS: Rate = { burst: 30, perSecond: 1 };
/** A client sends at most one message a tick, and all at once what a stall has held up. */
const MESSAGES: Rate = { burst: 1500, perSecond: 150 };
const BYTES: Rate = { burst: 256_000, perSecond: 16_000 };
const MAX_UNSENT_BYTES = 1_000_000;
const HEARTBEAT_MS = 15_000;
const CLOSE_TIMEOUT_MS = 1000;

const ENDINGS = {
  stopping: { code: 1001, reason: "The server is stopping." },
  text: { code: 1003, reason: "Messages must be binary." },
  flooding: { code: 1008, reason: "Too many messages." },
  busy: { code: 1013, reason: "The server is busy." },
  signedOut: { code: 4401, reason: "Your sign-in has ended." },
} satisfies Record<string, Ending>;

interface Connection extends Visitor {
  socket: WebSocket;
  messages: Allowance;
  bytes: Allowance;
  hasAnswered: boolean;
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
  readonly #realm: Realm;
  readonly #users: Users;
  readonly #log: Log;
  #lastLink = 0;

  constructor({ realm, users, log }: { realm: Realm; users: Users; log: Log }) {
    this.#realm = realm;
    this.#users = users;
    this.#log = log;
    realm.deliverTo({
      send: (link, bytes) => this.#send(link, bytes),
      close: (link, ending) => this.#forget(link)?.socket.close(ending.code, fit(ending.reason)),
    });
  }

  async accept({ request, message, socket, head }: Handshake): Promise<void> {
    const { account } = await requireVisitor(this.#users, request.headers);
    this.#openings.spend(account.id);
    if (!await this.#realm.ask("sheet", account.id)) {
      throw new HttpError(403, "You have no character yet.");
    }
    // The sign-in may have ended while the realm was being asked.
    const visitor = await requireVisitor(this.#users, request.headers);
    this.#server.handleUpgrade(message, socket, head, (opened) => this.#open(opened, visitor));
  }

  isPlaying(id: string): boolean {
    return this.#connections.values().some(({ account }) => account.id === id);
  }

  signedOut({ id }: SignIn): void {
    for (const [link, { signIn }] of this.#connections) {
      if (signIn.id === id) this.#end(link, ENDINGS.signedOut);
    }
  }

  /** The realm hears of every leaving at once. The promise waits for the goodbyes. */
  async close(): Promise<void> {
    clearInterval(this.#heartbeat);
    for (const link of this.#connections.keys()) this.#end(link, ENDINGS.stopping);
    this.#server.close();
    await once(this.#server, "close");
  }

  #open(socket: WebSocket, visitor: Visitor): void {
    const link = ++this.#lastLink, now = performance.now();
    const connection: Connection = {
      ...visitor,
      socket,
      messages: new Allowance(MESSAGES, now),
      bytes: new Allowance(BYTES, now),
      hasAnswered: true,
    };
    this.#connections.set(link, connection);
    socket.on("message", (data: Buffer, isBinary) => {
      if (!isBinary) return this.#end(link, ENDINGS.text);
      if (this.#admit(link, data) && !this.#realm.receive(link, data)) {
        this.#end(link, ENDINGS.busy);
      }
    });
    socket.on("ping", (data) => this.#admit(link, data));
    socket.on("pong", (data) => connection.hasAnswered = this.#admit(link, data));
    // `ws` has already begun to close the socket, with the code that fits.
    socket.on("error", (error) => this.#leave(link, error.message));
    socket.on("close", () => this.#leave(link));
    this.#realm.connect(link, visitor.account.id);
  }

  #admit(link: number, { length }: Uint8Array): boolean {
    const connection = this.#connections.get(link), now = performance.now();
    if (!connection) return false;
    if (connection.messages.spend(1, now) + connection.bytes.spend(length, now) === 0) return true;
    this.#end(link, ENDINGS.flooding);
    return false;
  }

  #send(link: number, bytes: Uint8Array): void {
    const socket = this.#connections.get(link)?.socket;
    if (!socket) return;
    if (socket.bufferedAmount <= MAX_UNSENT_BYTES) socket.send(bytes);
    else this.#leave(link, "It has stopped reading.")?.terminate();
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
    const isRoutine = ending === ENDINGS.stopping || ending === ENDINGS.signedOut;
    this.#leave(link, isRoutine ? undefined : ending.reason)?.close(ending.code, ending.reason);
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
    this.#connections.delete(link);
    return connection;
  }
}

/** A close frame holds 123 bytes of reason, and `ws` throws at more. */
function fit(reason: string): string {
  return reason.slice(0, new TextEncoder().encodeInto(reason, new Uint8Array(123)).read);
}
