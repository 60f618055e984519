import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const PATIENCE_MS = 60_000;

// The program's group would outlive an interrupted test run, so a watcher inside the group kills
// it when the run's end of the input closes.
const WATCHED = 'exec 3<&0; (trap "" TERM; read _ <&3; kill -KILL 0) >/dev/null 2>&1 & exec "$@"';

/** A program in a process group of its own, so that a signal reaches all of it, as Ctrl-C does. */
export class Program implements AsyncDisposable {
  stdout = "";
  stderr = "";
  /** Both streams, as they came. */
  output = "";
  /** The exit status, once every process that could write to the output has ended. */
  readonly ended: Promise<number>;
  readonly #child: Deno.ChildProcess;
  readonly #watchers = new Set<() => void>();
  #hasEnded = false;

  constructor(command: string[], options: { cwd?: string; env?: Record<string, string> } = {}) {
    this.#child = new Deno.Command("sh", {
      args: ["-c", WATCHED, "sh", ...command],
      cwd: options.cwd ?? ROOT,
      env: { NO_COLOR: "1", ...options.env },
      detached: true,
      stdin: "piped",
      stdout: "piped",
      stderr: "piped",
    }).spawn();
    this.ended = this.#follow();
  }

  get pid(): number {
    return this.#child.pid;
  }

  /** Waits for the output, from character `from` on, to match. */
  printed(pattern: RegExp, from = 0): Promise<RegExpExecArray> {
    return new Promise((resolve, reject) => {
      const look = (isLate = false) => {
        const match = pattern.exec(this.output.slice(from));
        if (!match && !isLate && !this.#hasEnded) return;
        clearTimeout(timer);
        this.#watchers.delete(look);
        if (match) resolve(match);
        else reject(new Error(`Nothing matched ${pattern} in:\n${this.output}`));
      };
      const timer = setTimeout(() => look(true), PATIENCE_MS);
      this.#watchers.add(look);
      look();
    });
  }

  /** Signals the whole group, and waits for all of it to end. */
  stop(signal: Deno.Signal): Promise<number> {
    if (!this.#hasEnded) Deno.kill(-this.pid, signal);
    return this.ended;
  }

  async [Symbol.asyncDispose]() {
    await this.stop("SIGKILL");
  }

  async #follow(): Promise<number> {
    const read = async (name: "stdout" | "stderr") => {
      for await (const text of this.#child[name].pipeThrough(new TextDecoderStream())) {
        this[name] += text;
        this.output += text;
        for (const look of this.#watchers) look();
      }
    };
    const [{ code }] = await Promise.all([this.#child.status, read("stdout"), read("stderr")]);
    this.#hasEnded = true;
    for (const look of this.#watchers) look();
    await this.#child.stdin.close();
    return code;
  }
}

/** The command line of `wyrdmarch ARGS`, from the checkout at `root`. */
export function cli(args: string[], root = ROOT): string[] {
  return [Deno.execPath(), "run", "-A", "--quiet", join(root, "server/cli/main.ts"), ...args];
}

/** Runs `wyrdmarch ARGS` to its end. */
export async function runCli(...args: string[]) {
  const program = new Program(cli(args));
  const timer = setTimeout(() => program.stop("SIGKILL"), PATIENCE_MS);
  const code = await program.ended;
  clearTimeout(timer);
  return { code, stdout: program.stdout, stderr: program.stderr };
}

/** An empty folder, removed at the end of an `await using` block. */
export async function tempFolder(prefix = "wyrdmarch-") {
  const path = await Deno.realPath(await Deno.makeTempDir({ prefix }));
  return { path, [Symbol.asyncDispose]: () => Deno.remove(path, { recursive: true }) };
}
