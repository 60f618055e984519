// The server's own process, which `launch/` starts with its settings and few permissions.
import process from "node:process";
import { createInterface } from "node:readline";
import { setTimeout as delay } from "node:timers/promises";
import type { Bundle } from "./build/bundle.ts";
import { Failure, reportOf } from "./failure.ts";
import { greeting } from "./greeting.ts";
import { LogBook } from "./log/book.ts";
import { consoleSink, createLog, escapeText, writeError } from "./log/mod.ts";
import type { RunningServer } from "./running.ts";
import { CRASHED, onStopSignal, type Order, type Settings } from "./settings.ts";
import { Assets } from "./web/assets.ts";
import { DevPages } from "./web/dev_pages.ts";

const STOP_TIMEOUT_MS = 4500;

/** The longest that the log's last records may hold up an exit. */
const LAST_WORDS_MS = 300;

const settings: Settings = JSON.parse(Deno.args[0] ?? "");
const book = new LogBook({
  realm: settings.isWebOnly ? null : settings.realm,
  days: settings.logDays,
});
const log = createLog(consoleSink, book.sink);
const assets = new Assets(), devPages = settings.isDev ? new DevPages() : undefined;
const firstBundle = Promise.withResolvers<Bundle>();
let server: RunningServer | null = null;
let isStopping = false, hasFaulted = false, exiting: Promise<never> | undefined;

function obey(order: Order): void {
  if (order.kind === "build_fault") return devPages?.announce({ fault: order.text });
  assets.replace(order.bundle);
  devPages?.announce({ revision: order.bundle.revision, fault: null });
  firstBundle.resolve(order.bundle);
}

function exit(code: number): Promise<never> {
  return exiting ??= Promise.race([book.flush(), delay(LAST_WORDS_MS)]).then(() => Deno.exit(code));
}

/** Saves are whole, so ending at any moment is safe. */
function fail(error: unknown): Promise<never> {
  if (exiting) return exiting;
  const isForeseen = error instanceof Failure;
  if (isForeseen && !server) writeError(`${escapeText(error.message)}\n`);
  else log({ level: "error", source: "server", ...reportOf(error) });
  return exit(isForeseen ? 1 : CRASHED);
}

/** For an error that leaves the store working, so that what was on its way there is kept. */
function faulted(error: unknown, source: "realm" | "server"): void {
  const { text, stack } = reportOf(error);
  log({ level: "error", source, text: `Stopping after a fault: ${text}`, stack });
  hasFaulted = true;
  stop();
}

async function stop(): Promise<void> {
  if (isStopping) return;
  isStopping = true;
  if (server) {
    const late = "The last save could not be stored in time. The one before it stands.";
    setTimeout(() => fail(hasFaulted ? new Error(late) : new Failure(late)), STOP_TIMEOUT_MS);
    await server.stop().catch(fail);
    const text = hasFaulted
      ? "Stopped. The world stands at its last whole save"
      : "Saved and stopped";
    log({ level: "info", source: "server", text });
  }
  await exit(hasFaulted ? CRASHED : 0);
}

onStopSignal(stop);
addEventListener("error", (event) => (event.preventDefault(), faulted(event.error, "server")));
addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  faulted(event.reason, "server");
});
// The input also ends when the launcher is killed, so a server is never left behind.
createInterface(process.stdin).on("line", (line) => obey(JSON.parse(line))).on("close", stop);

if (settings.crash) {
  log({
    level: "warn",
    source: "server",
    text: `Starting again from the last save, after ${settings.crash}`,
  });
}
const serve = settings.isWebOnly
  ? (await import("./serve_web.ts")).serveWeb
  : (await import("./serve.ts")).serve;
server = await serve(settings, {
  log,
  book,
  fail,
  faulted: (error) => faulted(error, "realm"),
  assets,
  devPages,
  firstBundle: firstBundle.promise,
}).catch(fail);
console.log((await greeting(settings, server).catch(fail)).join("\n"));
