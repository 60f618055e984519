import { setTimeout as delay } from "node:timers/promises";
import type { Bundle } from "../build/bundle.ts";
import { writeError } from "../log/mod.ts";
import type { Settings } from "../settings.ts";
import { ServerProcess } from "./server_process.ts";

/** A server that crashes this often in this time will not be helped by another start. */
const GIVING_UP = { crashes: 5, withinMs: 10 * 60_000 };
const PAUSE_MS = 500;

/** Keeps a server running: one that crashes in play is started again from its last save. */
export class Supervision {
  readonly exitCode: Promise<number>;
  #server: ServerProcess;
  #bundle: Bundle | null = null;
  #isStopping = false;

  constructor(private readonly settings: Settings) {
    this.#server = new ServerProcess(settings);
    this.exitCode = this.#watch();
  }

  give(bundle: Bundle): void {
    this.#bundle = bundle;
    this.#server.send({ kind: "bundle", bundle });
  }

  stop(): Promise<number> {
    this.#isStopping = true;
    this.#server.stop();
    return this.exitCode;
  }

  async #watch(): Promise<number> {
    for (const crashes: number[] = [];;) {
      const code = await this.#server.exitCode, { crash, port } = this.#server;
      if (crash === null || port === null || this.#isStopping) return code;
      const now = performance.now();
      crashes.push(now);
      if (crashes.filter((time) => now - time < GIVING_UP.withinMs).length >= GIVING_UP.crashes) {
        writeError(
          `The server has crashed ${GIVING_UP.crashes} times in ${
            GIVING_UP.withinMs / 60_000
          } minutes, and is not started again.\n`,
        );
        return code;
      }
      await delay(PAUSE_MS);
      if (this.#isStopping) return code;
      const { record } = this.settings;
      // It must not take a realm back from whoever has taken it since.
      this.#server = new ServerProcess({
        ...this.settings,
        port,
        takesOver: false,
        crash,
        record: record && `${record}.${crashes.length}`,
      });
      if (this.#bundle) this.give(this.#bundle);
    }
  }
}
