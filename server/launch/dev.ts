import { join, relative, sep } from "node:path";
import { buildClient, type Bundle } from "../build/bundle.ts";
import { reportOf } from "../failure.ts";
import { ROOT } from "../layout.ts";
import { consoleSink, createLog } from "../log/mod.ts";
import type { Settings } from "../settings.ts";
import { type Flags, settle } from "./preflight.ts";
import { ServerProcess } from "./server_process.ts";
import { stopRequest } from "./stop_request.ts";

/** An editor's save, or a checkout, is several changes in a row. */
const SETTLE_MS = 80;

/** Lore reloads by itself, but a server that broken lore kept from starting needs another try. */
type Need = "retry" | "rebuild" | "restart" | "relaunch";

/** The first folder that holds a file says what saving it calls for. */
const NEEDS: [folder: string, need: Need][] = [
  ["client/", "rebuild"],
  ["content/art/", "rebuild"],
  ["content/lore/", "retry"],
  ["content/language/", "restart"],
  ["sim/", "restart"],
  ["server/cli/", "relaunch"],
  ["server/launch/", "relaunch"],
  ["server/build/", "relaunch"],
  ["server/", "restart"],
];

const log = createLog(consoleSink);

function needOf(path: string): Need | undefined {
  const name = relative(ROOT, path).replaceAll(sep, "/");
  const isEditorsOwn = /\/[.#]|~$|\/\d+$|\.(sw.|tmp)$/.test(name);
  return isEditorsOwn ? undefined : NEEDS.find(([folder]) => name.startsWith(folder))?.[1];
}

/** `start`, kept up with the source. Returns the exit status. */
export async function dev(flags: Flags): Promise<number> {
  const settings = await settle(flags, { isDev: true });
  const workshop = new Workshop(settings, await buildClient({ root: ROOT, isDev: true }));
  watch((needs) => workshop.meet(needs));
  return await Promise.race([workshop.gaveUp, stopRequest().then(() => workshop.stop())]);
}

async function watch(meet: (needs: Set<Need>) => Promise<void>): Promise<void> {
  let needs = new Set<Need>(), work = Promise.resolve();
  let timer: ReturnType<typeof setTimeout> | undefined;
  function take(): Promise<void> | undefined {
    const taken = needs;
    needs = new Set();
    return taken.size > 0 ? meet(taken) : undefined;
  }
  const folders = ["client", "content", "sim", "server"].map((folder) => join(ROOT, folder));
  for await (const { kind, paths } of Deno.watchFs(folders)) {
    const found = kind === "access" ? [] : paths.flatMap((path) => needOf(path) ?? []);
    if (found.length === 0) continue;
    for (const need of found) needs.add(need);
    clearTimeout(timer);
    timer = setTimeout(() => work = work.then(take), SETTLE_MS);
  }
}

class Workshop {
  /** The exit status of the first server, if it ends before any change has replaced it. */
  readonly gaveUp: Promise<number>;
  readonly #settings: Settings;
  #server: ServerProcess;
  #build: string;
  #restarts = 0;
  #needsRestart = false;
  #isStopping = false;

  constructor(settings: Settings, bundle: Bundle) {
    this.#settings = settings;
    this.#build = bundle.build;
    this.#server = new ServerProcess(settings);
    this.#server.send({ kind: "bundle", bundle });
    this.gaveUp = new Promise((resolve) => {
      this.#server.exitCode.then((code) => this.#restarts === 0 && resolve(code));
    });
  }

  stop(): Promise<number> {
    this.#isStopping = true;
    return this.#server.stop();
  }

  async meet(needs: Set<Need>): Promise<void> {
    if (needs.has("relaunch")) {
      log({ level: "warn", source: "build", text: "The launcher has changed: run `dev` again" });
    }
    this.#needsRestart ||= needs.has("restart");
    if (!this.#needsRestart && !needs.has("rebuild")) return;
    const bundle = await this.#rebuild();
    if (!bundle) return;
    if (this.#needsRestart) await this.#restart();
    else log({ level: "info", source: "build", text: "Rebuilt the client" });
    this.#build = bundle.build;
    this.#server.send({ kind: "bundle", bundle });
  }

  async #rebuild(): Promise<Bundle | null> {
    const build = this.#needsRestart ? undefined : this.#build;
    try {
      return await buildClient({ root: ROOT, isDev: true, build });
    } catch (error) {
      const { text } = reportOf(error);
      for (const line of text.split("\n")) log({ level: "error", source: "build", text: line });
      this.#server.send({ kind: "build_fault", text });
      return null;
    }
  }

  async #restart(): Promise<void> {
    log({ level: "info", source: "build", text: "Restarting the server" });
    const restarts = ++this.#restarts, { record } = this.#settings;
    this.#needsRestart = false;
    await this.#server.stop();
    if (this.#isStopping) return;
    this.#server = new ServerProcess({
      ...this.#settings,
      record: record && `${record}.${restarts}`,
    });
    this.#server.exitCode.then(() => {
      if (this.#isStopping || this.#restarts !== restarts) return;
      this.#needsRestart = true;
      log({ level: "warn", source: "build", text: "The server has ended. A save starts it again" });
    });
  }
}
