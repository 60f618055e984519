import { once } from "node:events";
import type { Features } from "../../sim/folk/look.ts";
import { PASSWORD } from "./server.ts";

export const FEATURES: Features = {
  sex: "female",
  skin: 0,
  hair: 1,
  hairColour: 2,
  beard: 0,
  cloth: 3,
};

/** A browser without a page: it keeps its cookies, and names its origin. */
export class Visitor {
  readonly cookies = new Map<string, string>();

  constructor(readonly url: string) {}

  get headers() {
    return { origin: this.url, cookie: [...this.cookies].map((pair) => pair.join("=")).join("; ") };
  }

  get(path: string, headers = {}) {
    return this.#request(path, { headers: { ...this.headers, ...headers } });
  }

  post(path: string, value: unknown = {}, headers = {}) {
    const body = typeof value === "string" ? value : JSON.stringify(value);
    return this.#request(path, { method: "POST", body, headers: { ...this.headers, ...headers } });
  }

  signUp(name: string) {
    return this.post("/api/accounts", { name, password: PASSWORD });
  }

  signIn(name: string, password = PASSWORD) {
    return this.post("/api/login", { name, password });
  }

  async begin() {
    const [{ id }] = (await this.get("/api/nations")).json;
    return this.post("/api/character", { nation: id, features: FEATURES, skipsOpening: true });
  }

  /** An open socket, with the code that it will close with. Rejects with the refusal's status. */
  async connect(path = "/ws", headers = {}) {
    // @ts-types="@types/ws"
    const { WebSocket } = await import("ws");
    const socket = new WebSocket(this.url + path, { headers: { ...this.headers, ...headers } });
    const closed = new Promise<number>((resolve) => socket.on("close", resolve));
    await once(socket, "open");
    return Object.assign(socket.on("error", () => {}), { closed });
  }

  async #request(path: string, init: RequestInit) {
    const response = await fetch(this.url + path, init), { status, headers } = response;
    for (const line of headers.getSetCookie()) {
      const [name, value] = line.split(/[=;]/);
      this.cookies.set(name, value);
    }
    const bytes = await response.bytes(), text = new TextDecoder().decode(bytes);
    const json = headers.get("content-type")?.includes("json") ? JSON.parse(text) : null;
    return { status, headers, bytes, text, json };
  }
}

/** A visitor with an account and a character. */
export async function newPlayer(url: string, name: string): Promise<Visitor> {
  const visitor = new Visitor(url);
  for (const { status, text } of [await visitor.signUp(name), await visitor.begin()]) {
    if (status !== 201) throw new Error(`${name} could not begin: ${status} ${text}`);
  }
  return visitor;
}
