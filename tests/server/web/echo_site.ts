import { EventEmitter } from "node:events";
import { gzipSync } from "node:zlib";
import { KinLinks } from "../../../server/accounts/kin_links.ts";
import type { LogEntry } from "../../../server/log/mod.ts";
import type { Outlet, Realm } from "../../../server/realm/messages.ts";

export const LAND_ADDRESS = "0123456789abcdef";
export const SCRIPT = "console.log('hello');".repeat(20);

/** Stands in for the game: it sends back whatever it is sent, and emits `left` for a link. */
class EchoRealm extends EventEmitter implements Realm {
  outlet!: Outlet;
  troubleNow: string | null = null;
  isBehind = false;
  readonly links: number[] = [];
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
  trouble() {
    return this.troubleNow;
  }
}

/** The real web tier, on a real port and KV, in this process. */
export async function openEchoSite() {
  const [{ Accounts }, { SignIns }, { listen }, { Assets }, { createSite }] = await Promise.all([
    import("../../../server/accounts/accounts.ts"),
    import("../../../server/accounts/sign_ins.ts"),
    import("../../../server/web/adapter.ts"),
    import("../../../server/web/assets.ts"),
    import("../../../server/web/site.ts"),
  ]);
  const logged: LogEntry[] = [], log = (entry) => void logged.push(entry);
  const kv = await Deno.openKv(":memory:"), realm = new EchoRealm(), assets = new Assets();
  const script = { identity: btoa(SCRIPT), gzip: gzipSync(SCRIPT).toBase64() };
  const files = [
    { path: "/", type: "text/html", identity: btoa("<p>Hello") },
    { path: "/assets/main-A.js", type: "text/javascript", ...script },
  ];
  assets.replace({ build: "a", revision: "a", files });
  const users = {
    accounts: new Accounts(kv),
    signIns: new SignIns(kv),
    kinLinks: new KinLinks(kv),
  };
  const site = createSite({ users, realm, assets, log });
  const listener = await listen({ host: "127.0.0.1", port: 0 }, log);
  listener.serve(site);
  return {
    url: `http://127.0.0.1:${listener.port}`,
    port: listener.port,
    realm,
    logged,
    async [Symbol.asyncDispose]() {
      await site.close();
      await listener.close();
      kv.close();
    },
  };
}
