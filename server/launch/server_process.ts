import { createInterface } from "node:readline";
import { Readable } from "node:stream";
import { join } from "node:path";
import { Failure } from "../failure.ts";
import { IS_PACKAGED, moduleAt, ROOT } from "../layout.ts";
import { writeError } from "../log/mod.ts";
import { CRASHED, type Order, type Settings } from "../settings.ts";
import { environmentOf, permissionFlags } from "./permissions.ts";

/** Longer than the server allows itself for its last save. */
const KILL_AFTER_MS = 6000;

/**
 * Left to itself, each of nine threads takes 64 MB for young objects, and lets its heap grow fourfold
 * between collections. The realm collects its young between ticks.
 */
const V8_FLAGS = ["--max-semi-space-size=8", "--heap-growing-percent=50", "--expose-gc"];

/** The server, as a child in the launcher's process group. */
export class ServerProcess {
  readonly exitCode: Promise<number>;
  /** Where it listened, once it has. */
  port: number | null = null;
  /** What ended it, if that was neither a stop nor a failure that it had explained. */
  crash: string | null = null;
  readonly #child: Deno.ChildProcess;
  readonly #orders: WritableStreamDefaultWriter<Uint8Array>;
  #isStopping = false;
  #hasEnded = false;

  /** Resolves to the port, and rejects if it ends first. */
  readonly listening: Promise<number>;

  /** `hear` takes each line that it prints, which otherwise goes where the launcher's own do. */
  constructor(settings: Settings, private readonly hear?: (line: string) => void) {
    const listened = Promise.withResolvers<number>();
    this.listening = listened.promise;
    this.listening.catch(() => {});
    const config = IS_PACKAGED
      ? ["--no-config", "--unstable-kv"]
      : ["--config", join(ROOT, "deno.json")];
    const program = [...config, moduleAt("main")];
    this.#child = new Deno.Command(Deno.execPath(), {
      args: [
        "run",
        "--quiet",
        `--v8-flags=${V8_FLAGS.join()}`,
        ...permissionFlags(settings),
        ...program,
        JSON.stringify(settings),
      ],
      clearEnv: true,
      env: environmentOf(Deno.env.toObject(), settings),
      stdin: "piped",
      stdout: "piped",
      stderr: hear ? "piped" : "inherit",
    }).spawn();
    this.#orders = this.#child.stdin.getWriter();
    const streams = [this.#child.stdout, ...hear ? [this.#child.stderr] : []];
    const relays = streams.map((stream) => this.#relay(stream, listened.resolve));
    this.exitCode = Promise.all([this.#child.status, ...relays]).then(([{ code, signal }]) => {
      this.#hasEnded = true;
      listened.reject(new Failure("The server ended before it could be played."));
      if (code === CRASHED) this.crash = "a fault";
      if (!signal) return Math.min(code, 1);
      // Ctrl-C reaches the server too, and may do so before it has begun to listen for it.
      if (signal === "SIGINT" || signal === "SIGTERM") return 0;
      this.crash = signal;
      if (!hear) {
        writeError(`The server was ended by ${signal}. The world stands at its last whole save.\n`);
      }
      return 1;
    });
  }

  async kill(): Promise<void> {
    if (!this.#hasEnded) this.#child.kill("SIGKILL");
    await Promise.all([this.exitCode, this.#orders.abort().catch(() => {})]);
  }

  async #relay(
    stream: ReadableStream<Uint8Array>,
    onListening: (port: number) => void,
  ): Promise<void> {
    for await (const line of createInterface(Readable.from(stream))) {
      const port = /^Listening on .*:(\d+)$/.exec(line)?.[1];
      if (port) onListening(this.port = Number(port));
      (this.hear ?? console.log)(line);
    }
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
