import { EventEmitter } from "node:events";
import { gzipSync } from "node:zlib";
import { usersIn } from "../../../server/accounts/users.ts";
import { LogBook } from "../../../server/log/book.ts";
import { createLog, type LogEntry } from "../../../server/log/mod.ts";
import type { Outlet, Realm } from "../../../server/realm/messages.ts";
import type { Role } from "../../../sim/game/hosting/roles.ts";
import { newPlayer } from "../../support/visitor.ts";

export const LAND_ADDRESS = "0123456789abcdef";
export const SCRIPT = "console.log('hello');".repeat(20);

/** Stands in for the game: it sends back whatever it is sent, and emits `left` for a link. */
class EchoRealm extends EventEmitter implements Realm {
  outlet!: Outlet;
  troubleNow: string | null = null;
  isBehind = false;
  readonly links: number[] = [];
  readonly inputs: object[] = [];
  readonly #sheets = new Map<string, object>();

  ask(topic, about) {
    const answers = {
      sheet: () => this.#sheets.get(about) ?? null,
      inviter: () =>
        this.#sheets.has(about) ? { name: "Anna", nation: "west", village: "Ash" } : null,
      nations: () => [{ id: "west" }],
      chunk: () => about === LAND_ADDRESS ? new Uint8Array([1, 2, 3]) : null,
      begin: () => {
        if (this.#sheets.has(about.account)) return { kind: "exists" };
        if (about.nation !== "west") return { kind: "refused", reason: "No such nation." };
        this.#sheets.set(about.account, { x: 1 });
        this.emit("begun", about);
        return { kind: "begun", sheet: { x: 1 } };
      },
    };
    return Promise.try(answers[topic]) as Promise<never>;
  }
  connect(link) {
    this.links.push(link);
  }
  receive(link, bytes) {
    if (!this.isBehind) this.outlet.send(link, bytes);
    return !this.isBehind;
  }
  disconnect(link) {
    this.emit("left", link);
  }
  deliverTo(outlet) {
    this.outlet = outlet;
  }
  ticksOverLast(seconds) {
    return { count: 60 * seconds, meanMs: 1, p99Ms: 2, worstMs: 3 };
  }
  input(input) {
    this.inputs.push(input);
  }

  onPulse(listener) {
    this.on("pulse", listener);
  }

  trouble() {
    return this.troubleNow;
  }
}

/** The real web tier, on a real port and KV, in this process. */
export async function openEchoSite(
  { maxPlayers = 500, isInviteOnly = false, proxies = 0, now = Date.now } = {},
) {
  const [{ openWing }, { listen }, { Assets }, { createSite }] = await Promise.all([
    import("../../../server/web/wing.ts"),
    import("../../../server/web/adapter.ts"),
    import("../../../server/web/assets.ts"),
    import("../../../server/web/site.ts"),
  ]);
  const logged: LogEntry[] = [],
    book = new LogBook({ realm: "main" }),
    log = createLog((record) => logged.push(record), book.sink);
  const kv = await Deno.openKv(":memory:"), realm = new EchoRealm(), assets = new Assets();
  const script = { identity: btoa(SCRIPT), gzip: gzipSync(SCRIPT).toBase64() };
  const files = [
    { path: "/", type: "text/html", identity: btoa("<p>Hello") },
    { path: "/assets/main-A.js", type: "text/javascript", ...script },
  ];
  assets.replace({ build: "a", revision: "a", files });
  book.open(kv);
  const users = usersIn(kv, now), services = { users, realm, assets, log, book, isInviteOnly };
  const wing = openWing({ ...services, name: "main", maxPlayers });
  const listener = await listen({ host: "127.0.0.1", port: 0, proxies }, log);
  listener.serve(createSite({ ...services, wing }));
  return {
    url: `http://127.0.0.1:${listener.port}`,
    port: listener.port,
    realm,
    logged,
    users,
    kv,
    /** A player with a character and, if one is named, a role. */
    async player(name: string, role?: Role) {
      const visitor = await newPlayer(this.url, name);
      if (role) await users.accounts.grant((await users.accounts.named(name))!.id, role);
      return visitor;
    },
    async [Symbol.asyncDispose]() {
      await wing.close();
      await listener.close();
      await book.close();
      kv.close();
    },
  };
}
