import { join } from "node:path";
import { writeError } from "../log/mod.ts";
import type { Order, Settings } from "../settings.ts";
import { ROOT } from "../threads.ts";
import { environmentOf, permissionFlags } from "./permissions.ts";

/** Longer than the server allows itself for its last save. */
const KILL_AFTER_MS = 6000;

/** The server, as a child in the launcher's process group. */
export class ServerProcess {
  readonly exitCode: Promise<number>;
  readonly #child: Deno.ChildProcess;
  readonly #orders: WritableStreamDefaultWriter<Uint8Array>;
  #isStopping = false;

  constructor(settings: Settings) {
    const program = ["--config", join(ROOT, "deno.json"), join(ROOT, "server", "main.ts")];
    this.#child = new Deno.Command(Deno.execPath(), {
      args: ["run", "--quiet", ...permissionFlags(settings), ...program, JSON.stringify(settings)],
      clearEnv: true,
      env: environmentOf(Deno.env.toObject()),
      stdin: "piped",
    }).spawn();
    this.#orders = this.#child.stdin.getWriter();
    this.exitCode = this.#child.status.then(({ code, signal }) => {
      if (!signal) return code;
      // Ctrl-C reaches the server too, and may do so before it has begun to listen for it.
      if (signal === "SIGINT" || signal === "SIGTERM") return 0;
      writeError(`The server was ended by ${signal}. The world stands at its last whole save.\n`);
      return 1;
    });
  }

  /** A server that has ended takes no orders, and its exit code tells why. */
  send(order: Order): void {
    this.#orders.write(new TextEncoder().encode(`${JSON.stringify(order)}\n`)).catch(() => {});
  }

  stop(): Promise<number> {
    if (!this.#isStopping) {
      this.#isStopping = true;
      this.#orders.close().catch(() => {});
      const timer = setTimeout(() => this.#child.kill("SIGKILL"), KILL_AFTER_MS);
      this.exitCode.then(() => clearTimeout(timer));
    }
    return this.exitCode;
  }
}
