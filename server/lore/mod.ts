import { sep } from "node:path";
import type { Fault } from "../../content/language/mod.ts";
import type { Lore } from "../../sim/lore/mod.ts";
import { Failure, reportOf } from "../failure.ts";
import { moduleAt } from "../layout.ts";
import type { Log } from "../log/mod.ts";
import { startThread, type Supervisor, type Thread } from "../threads.ts";
import type { Compiled, LoreNews, LoreOrder, LoreSources, Source } from "./messages.ts";

const MAX_LOGGED_ERRORS = 20;

/** The content in play, kept up with its files. It is compiled in a worker that may only read them. */
export class LiveLore {
  readonly #listeners: ((lore: Lore) => void)[] = [];
  readonly #looks: (() => void)[] = [];
  readonly #log: Log;
  #thread: Thread<LoreOrder> | null;
  #content: NonNullable<Compiled["content"]>;
  #faults: Fault[] = [];
  #since = Date.now();

  private constructor(
    content: NonNullable<Compiled["content"]>,
    thread: Thread<LoreOrder>,
    log: Log,
  ) {
    this.#content = content;
    this.#thread = thread;
    this.#log = log;
  }

  /** Rejects with the first error, unless the world's own folder as it last was makes all well. */
  static open(sources: LoreSources, supervisor: Supervisor): Promise<LiveLore> {
    const { promise, resolve, reject } = Promise.withResolvers<LiveLore>();
    let live: LiveLore | undefined;
    const thread = startThread<LoreOrder, LoreNews>(moduleAt("lore/worker"), {
      log: supervisor.log,
      // Play goes on with the content that it has.
      fail: (error) => live ? live.#giveUp(error) : supervisor.fail(error),
      permissions: { read: [...sources.required, sources.own] },
      receive(news): void {
        if (live) return live.#take(news);
        if (news.kind === "looked") return;
        if (!news.content) return reject(failureOf(news.errors, sources.own));
        live = new LiveLore(news.content, thread, supervisor.log);
        live.#note(news);
        resolve(live);
      },
    });
    thread.post({ kind: "open", sources });
    return promise;
  }

  /** The last content that had no error. */
  get lore(): Lore {
    return this.#content.lore;
  }

  /** The files that it was compiled from. The same array until it changes. */
  get sources(): readonly Source[] {
    return this.#content.sources;
  }

  /** When it came into play, in milliseconds since 1970. */
  get since(): number {
    return this.#since;
  }

  /** What is wrong with the files as they stand now. */
  get faults(): readonly Fault[] {
    return this.#faults;
  }

  onChange(listener: (lore: Lore) => void): void {
    this.#listeners.push(listener);
  }

  /** Resolves once all that has been saved is either in play or among the faults. */
  catchUp(): Promise<void> {
    this.#thread?.post({ kind: "look" });
    return new Promise((resolve) => this.#thread ? this.#looks.push(resolve) : resolve());
  }

  #giveUp(error: Error): void {
    const { text: cause, stack } = reportOf(error);
    const text = `Saved lore now needs a restart: ${cause}`;
    this.#log({ level: "error", source: "lore", text, stack });
    this.#thread = null;
    for (const resolve of this.#looks.splice(0)) resolve();
  }

  #take(news: LoreNews): void {
    if (news.kind === "looked") return this.#looks.shift()?.();
    this.#note(news);
    if (!news.content) return;
    this.#content = news.content;
    this.#since = Date.now();
    for (const listener of this.#listeners) listener(this.lore);
    const fields = news.faults.length > 0 ? { warnings: news.faults.length } : undefined;
    this.#log({ level: "info", source: "lore", text: "The saved lore is in play", fields });
  }

  #note({ faults, errors }: Compiled): void {
    this.#faults = faults;
    if (errors.length === 0) return;
    for (const text of errors.slice(0, MAX_LOGGED_ERRORS)) {
      this.#log({ level: "error", source: "lore", text });
    }
    const fields = { errors: errors.length };
    this.#log({ level: "warn", source: "lore", text: "The last good lore stays in play", fields });
  }
}

function failureOf([first = "", ...others]: string[], own: string): Failure {
  const more = others.length > 0 ? ` (and ${others.length} more: \`lore check\` lists them)` : "";
  const way = first.startsWith(own + sep) ? ` Mend that file, or move it out of ${own}.` : "";
  return new Failure(`${first}${more}${way}`);
}
