import { Buffer } from "node:buffer";
import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse, STATUS_CODES } from "node:http";
import { type AddressInfo, isIP } from "node:net";
import type { Duplex } from "node:stream";
import { causeOf, Failure, reportOf } from "../failure.ts";
import type { Log } from "../log/mod.ts";
import { isLoopback } from "../settings.ts";
import { HttpError, httpErrorOf } from "./http_error.ts";
import { callerAt, Crowding } from "./rate_limit.ts";

export const MAX_BODY_BYTES = 16 * 1024;
const MAX_CONNECTIONS = 10_000;

/** But for players' sockets, so that no one stranger can hold all the rest. */
export const MAX_CONNECTIONS_FROM_ONE = 200;
const REQUEST_TIMEOUT_MS = 15_000;

/** A request to open a socket, with what `ws` needs in order to accept it. */
export interface Handshake {
  request: Request;
  address: string;
  message: IncomingMessage;
  socket: Duplex;
  head: Buffer;
}

/** Any method may throw an `HttpError`. */
export interface Site {
  /** The most bytes that this request may carry. It is asked before any of them is read. */
  bodyLimitOf(head: Request): Promise<number>;
  answer(request: Request, address: string): Promise<Response>;
  upgrade(handshake: Handshake): Promise<void>;
}

export interface Listener {
  port: number;
  /** Until this is called, everything is answered with 503. */
  serve(site: Site): void;
  close(): Promise<void>;
}

/**
 * Serves through node:http, since oak's npm build can neither limit a body nor open a socket, and
 * Deno's own sockets cannot limit a message.
 */
export async function listen(
  { host, port, proxies = 0 }: { host: string; port: number; proxies?: number },
  log: Log,
): Promise<Listener> {
  let site: Site | null = null;
  function openSite(): Site {
    if (site) return site;
    throw new HttpError(503, "The server is not ready yet.", { retryAfterSeconds: 1 });
  }

  const timeouts = { headersTimeout: REQUEST_TIMEOUT_MS, requestTimeout: REQUEST_TIMEOUT_MS };
  const server = createServer(timeouts, async (message, reply) => {
    if (!site && message.headers.accept?.includes("text/html")) {
      const headers = { "content-type": "text/plain; charset=utf-8", "refresh": "1" };
      return void reply.writeHead(503, headers).end("The world is waking. One moment.");
    }
    try {
      const limit = await openSite().bodyLimitOf(requestOf(message, null));
      const request = requestOf(message, await readBody(message, limit));
      await send(reply, await openSite().answer(request, addressOf(message, proxies)));
    } catch (error) {
      const { status, headers, body } = httpErrorOf(error, log);
      if (reply.headersSent) reply.destroy();
      else reply.writeHead(status, headers).end(body);
    }
  });
  server.maxConnections = MAX_CONNECTIONS;
  const crowding = new Crowding<Duplex>(MAX_CONNECTIONS_FROM_ONE);
  server.on("connection", (socket) => {
    const address = socket.remoteAddress ?? "";
    // A proxy is one address for everyone, and has limits of its own.
    if (proxies > 0 || isLoopback(address)) return;
    if (!crowding.enter(socket, callerAt(address))) socket.destroy();
    socket.once("close", () => crowding.leave(socket));
  });
  server.on("upgrade", async (message, socket, head) => {
    socket.on("error", () => socket.destroy());
    try {
      await openSite().upgrade({
        request: requestOf(message, null),
        address: addressOf(message, proxies),
        message,
        socket,
        head,
      });
      crowding.leave(socket);
    } catch (error) {
      refuse(socket, httpErrorOf(error, log));
    }
  });

  try {
    await once(server.listen(port, host), "listening");
  } catch (error) {
    throw cannotListen(error, { host, port });
  }
  server.on("error", (error) => log({ level: "error", source: "web", ...reportOf(error) }));
  return {
    port: (server.address() as AddressInfo).port,
    serve: (ready) => void (site = ready),
    async close(): Promise<void> {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}

/** Each proxy adds the address that it was called from. Any before those are the caller's own invention. */
function addressOf({ headers, socket }: IncomingMessage, proxies: number): string {
  const chain = String(headers["x-forwarded-for"] ?? "").split(",").map((each) => each.trim());
  const forwarded = proxies > 0 ? chain.at(-Math.min(proxies, chain.length)) ?? "" : "";
  return isIP(forwarded) ? forwarded : socket.remoteAddress ?? "";
}

export function cannotListen(error: unknown, at: { host: string; port: number }): Failure {
  const { code } = error as { code?: string };
  if (code === "EADDRINUSE") {
    return new Failure(`Port ${at.port} is already in use. Choose another with --port.`);
  }
  const cause = code === "EADDRNOTAVAIL" ? "it is no address of this machine" : causeOf(error);
  return new Failure(`Cannot listen on --host ${at.host} and --port ${at.port}: ${cause}.`);
}

/** What comes past the limit is let through unkept, or the sender might never read the 413. */
function readBody(message: IncomingMessage, limit: number): Promise<Buffer<ArrayBuffer>> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let size = 0;
    message.on("data", (chunk: Buffer) => {
      size += chunk.length;
      if (size <= limit) chunks.push(chunk);
      else reject(new HttpError(413, `A request's body is at most ${limit} bytes.`));
    });
    message.on("end", () => resolve(Buffer.concat(chunks)));
    message.on("error", () => reject(new HttpError(400, "The request was cut short.")));
  });
}

function requestOf(message: IncomingMessage, body: Buffer<ArrayBuffer> | null): Request {
  const { method = "GET", url = "/" } = message;
  try {
    const headers = new Headers();
    for (const [name, value] of Object.entries(message.headers)) headers.set(name, String(value));
    const { origin } = new URL(`http://${message.headers.host ?? "localhost"}`);
    const hasBody = method !== "GET" && method !== "HEAD";
    const address = url.startsWith("/") ? origin + url : url;
    // oak's router would throw at an escape that it cannot decode.
    decodeURIComponent(new URL(address).pathname);
    return new Request(address, { method, headers, body: hasBody ? body : null });
  } catch {
    throw new HttpError(400, "The request's method, address or headers cannot be read.");
  }
}

async function send(reply: ServerResponse, response: Response): Promise<void> {
  const body = await response.bytes();
  reply.statusCode = response.status;
  for (const [name, value] of response.headers) reply.appendHeader(name, value);
  reply.end(body);
}

function refuse(socket: Duplex, { status, headers, body }: HttpError): void {
  const all = { ...headers, connection: "close", "content-length": Buffer.byteLength(body) };
  const lines = Object.entries(all).map(([name, value]) => `${name}: ${value}\r\n`).join("");
  socket.end(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\n${lines}\r\n${body}`, () => {
    socket.destroy();
  });
}
