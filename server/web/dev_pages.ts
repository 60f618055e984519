import type { Handshake } from "./adapter.ts";
import { createSocketServer } from "./gateway.ts";

/** Tells open pages which bundle is the latest, and why the last build failed if it did. */
export class DevPages {
  readonly #server = createSocketServer();
  #state: { revision: string; fault: string | null } = { revision: "", fault: null };

  accept({ message, socket, head }: Handshake): void {
    this.#server.handleUpgrade(message, socket, head, (page) => {
      page.on("error", () => page.terminate());
      page.send(JSON.stringify(this.#state));
    });
  }

  announce(change: { revision?: string; fault: string | null }): void {
    this.#state = { ...this.#state, ...change };
    for (const page of this.#server.clients) page.send(JSON.stringify(this.#state));
  }
}
