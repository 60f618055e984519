import { Random } from "../../sim/core/mod.ts";
import type { ClientTransport } from "../../sim/engine/protocol.ts";
import { type Features, LOOK_CHOICES, SEXES } from "../../sim/folk/look.ts";
import type { NationChoice } from "../../sim/game/host.ts";
import { newToken } from "../accounts/tokens.ts";
import { causeOf, Failure } from "../failure.ts";
import { escapeText } from "../log/mod.ts";
import { SIGN_IN_COOKIE } from "../web/visitors.ts";

const PATIENCE_MS = 30_000;

/** A name has no digits. */
export function botName(family: string, index: number): string {
  return `${family} ${String(index).replace(/\d/g, (digit) => "abcdefghij".charAt(Number(digit)))}`;
}

export function featuresFrom(random: Random): Features {
  const choices = Object.entries(LOOK_CHOICES).map(([name, count]) => [name, random.below(count)]);
  return { ...Object.fromEntries(choices), sex: random.pick(SEXES) };
}

/** A bot's browser: it keeps its cookies, and asks what a page would. */
export class Caller {
  readonly password = newToken();
  readonly #cookies = new Map<string, string>();

  constructor(readonly url: string, signIn?: string) {
    if (signIn) this.#cookies.set(SIGN_IN_COOKIE.name, signIn);
  }

  get #headers(): Record<string, string> {
    return {
      origin: this.url,
      cookie: [...this.#cookies].map((pair) => pair.join("=")).join("; "),
    };
  }

  /** A POST if it has a body. Any answer but success is a `Failure`. */
  async call(
    path: string,
    { body, token }: { body?: object; token?: string } = {},
  ): Promise<Response> {
    const headers = { ...this.#headers, ...token && { authorization: `Bearer ${token}` } };
    const post = body && { method: "POST", body: JSON.stringify(body) };
    const response = await fetch(this.url + path, {
      ...post,
      headers,
      redirect: "error",
      signal: AbortSignal.timeout(PATIENCE_MS),
    }).catch((error) => {
      throw new Failure(`Cannot reach ${this.url}: ${causeOf(error)}.`);
    });
    for (
      const [name = "", value = ""] of response.headers.getSetCookie().map((line) =>
        line.split(/[=;]/)
      )
    ) this.#cookies.set(name, value);
    if (response.ok) return response;
    const said = await response.json().then(({ error }) => error, () => "");
    throw new Failure(`${path} gave ${response.status}. ${escapeText(String(said))}`);
  }

  async json<T>(path: string, options?: Parameters<Caller["call"]>[1]): Promise<T> {
    return await (await this.call(path, options)).json();
  }

  /** What a client must show in order to be let in. */
  async build(): Promise<string> {
    const [, build] = /name="build" content="([^"]+)"/.exec(await (await this.call("/")).text()) ??
      [];
    if (!build) throw new Failure(`${this.url} does not serve this game.`);
    return build;
  }

  async signUp(name: string, token?: string): Promise<void> {
    await this.json("/api/accounts", { body: { name, password: this.password }, token });
  }

  async begin(random: Random, invitation?: string): Promise<void> {
    const { id: nation } = random.pick(await this.json<NationChoice[]>("/api/nations"));
    await this.json("/api/character", {
      body: { nation, features: featuresFrom(random), invitation, skipsOpening: true },
    });
  }

  async land(address: string): Promise<Uint8Array> {
    return await (await this.call(`/land/${address}`)).bytes();
  }

  /** Its socket, and a transport that drops what is sent while that is not open. */
  connect(receive: (bytes: Uint8Array) => void): { socket: WebSocket; transport: ClientTransport } {
    // Deno's sockets take headers. The DOM's types, under which the tests are checked, do not know it.
    const socket = new WebSocket(
      `${this.url.replace(/^http/, "ws")}/ws`,
      { headers: this.#headers } as never,
    );
    socket.binaryType = "arraybuffer";
    // Text tells a place in the queue.
    socket.onmessage = ({ data }) => typeof data === "string" || receive(new Uint8Array(data));
    const send = (bytes: Uint8Array): void => {
      if (socket.readyState === WebSocket.OPEN) socket.send(bytes as Uint8Array<ArrayBuffer>);
    };
    return { socket, transport: { send } };
  }
}
