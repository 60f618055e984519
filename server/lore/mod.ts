import type { Fault } from "../../content/language/mod.ts";
import type { Lore } from "../../sim/lore/mod.ts";
import { Failure, reportOf } from "../failure.ts";
import type { Log } from "../log/mod.ts";
import { startThread, type Supervisor } from "../threads.ts";
import type { Compiled, LoreSources } from "./messages.ts";

const MAX_LOGGED_ERRORS = 20;

/** The content in play, kept up with its files. It is compiled in a worker that may only read them. */
export class LiveLore {
  readonly #listeners: ((lore: Lore) => void)[] = [];
  #lore: Lore;
  #faults: Fault[];

  private constructor(lore: Lore, faults: Fault[]) {
    this.#lore = lore;
    this.#faults = faults;
  }

  /** Rejects with the first error, since there is no good content to fall back on yet. */
  static open(sources: LoreSources, supervisor: Supervisor): Promise<LiveLore> {
    const { promise, resolve, reject } = Promise.withResolvers<LiveLore>();
    let live: LiveLore | undefined;
    startThread<LoreSources, Compiled>(import.meta.resolve("./worker.ts"), {
      log: supervisor.log,
      // Play goes on with the content that it has.
      fail: (error) => live ? live.#giveUp(error, supervisor.log) : supervisor.fail(error),
      permissions: { read: [...sources.required, ...sources.optional] },
      receive(compiled): void {
        if (live) live.#take(compiled, supervisor.log);
        else if (compiled.lore) resolve(live = new LiveLore(compiled.lore, compiled.faults));
        else reject(failureOf(compiled.errors));
      },
    }).post(sources);
    return promise;
  }

  /** The last content that had no error. */
  get lore(): Lore {
    return this.#lore;
  }

  /** What is wrong with the files as they stand now. */
  get faults(): readonly Fault[] {
    return this.#faults;
  }

  onChange(listener: (lore: Lore) => void): void {
    this.#listeners.push(listener);
  }

  #giveUp(error: Error, log: Log): void {
    const { text, stack } = reportOf(error);
    log({ level: "error", source: "lore", text: `Saved lore now needs a restart: ${text}`, stack });
  }

  #take({ lore, faults, errors }: Compiled, log: Log): void {
    this.#faults = faults;
    if (!lore) {
      for (const text of errors.slice(0, MAX_LOGGED_ERRORS)) {
        log({ level: "error", source: "lore", text });
      }
      const fields = { errors: errors.length };
      return log({
        level: "warn",
        source: "lore",
        text: "The last good lore stays in play",
        fields,
      });
    }
    this.#lore = lore;
    for (const listener of this.#listeners) listener(lore);
    const fields = faults.length > 0 ? { warnings: faults.length } : undefined;
    log({ level: "info", source: "lore", text: "The saved lore is in play", fields });
  }
}

function failureOf([first, ...others]: string[]): Failure {
  const more = others.length > 0 ? ` (and ${others.length} more: \`lore check\` lists them)` : "";
  return new Failure(`${first}${more}`);
}
