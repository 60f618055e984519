import { join } from "node:path";
import { fromLarder, LARDER_VARIABLE } from "./larder.ts";
import { cli, Program, tempFolder } from "./program.ts";
import { openSandbox } from "./sandbox.ts";
import { storeWorld } from "./stored_world.ts";

export const PASSWORD = "a long enough password";

export interface ServerOptions {
  command?: "start" | "dev";
  seed?: string;
  size?: number;
  /** By default a temporary folder, which goes with the server. */
  data?: string;
  flags?: string[];
  env?: Record<string, string>;
  /** Another checkout to run. */
  root?: string;
}

export interface TestServer extends AsyncDisposable {
  readonly url: string;
  readonly data: string;
  /** The latest run: its output, and `printed` to wait for a line of it. */
  readonly program: Program;
  /** Signals the whole process group, and gives the exit status once all of it has ended. */
  stop(signal: "SIGKILL" | "SIGINT" | "SIGTERM"): Promise<number>;
  /** Starts it again after `stop`, on the same port and data, and with the same flags by default. */
  restart(flags?: string[]): Promise<void>;
}

/** A small world whose land is all stored, which each server would otherwise do in its spare time. */
function worldWithLand(seed: string) {
  return fromLarder(`world with land ${seed}`, async () => {
    const { game } = await openSandbox({ world: seed });
    while (game.storeNextChunk());
    return game.world.records.all();
  });
}

/** A real server on a free loopback port. Hold it with `await using`. */
export async function startServer(options: ServerOptions = {}): Promise<TestServer> {
  const { command = "start", seed = "test", size = 512, root } = options;
  const folder = await tempFolder(), data = options.data ?? join(folder.path, "data");
  let program: Program, port = "0";
  // In a whole run the usual world has been made already.
  const isUsual = !options.data && !options.seed && !options.size &&
    !options.flags?.includes("--lore");
  if (isUsual && Deno.env.has(LARDER_VARIABLE)) {
    await storeWorld(data, { seed, size, created: await worldWithLand(seed) });
  }

  async function launch(flags = options.flags ?? []) {
    const world = ["--data", data, "--seed", seed, "--size", String(size)];
    program = new Program(cli([command, "--port", port, ...world, ...flags], root), options);
    [, port] = await program.printed(/^Listening on http:\/\/127\.0\.0\.1:(\d+)\n/m);
  }
  async function dispose() {
    await program.stop("SIGKILL");
    await folder[Symbol.asyncDispose]();
  }

  await launch().catch(async (error) => {
    await dispose();
    throw error;
  });
  return {
    url: `http://127.0.0.1:${port}`,
    data,
    get program() {
      return program;
    },
    stop: (signal) => program.stop(signal),
    restart: launch,
    [Symbol.asyncDispose]: dispose,
  };
}
