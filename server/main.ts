// The server's own process, which `launch/` starts with its settings and few permissions.
import process from "node:process";
import { createInterface } from "node:readline";
import type { Bundle } from "./build/bundle.ts";
import { Failure, reportOf } from "./failure.ts";
import { consoleSink, createLog, escapeText, writeError } from "./log/mod.ts";
import { type RunningServer, serve } from "./serve.ts";
import { hostAndPort, onStopSignal, type Order, type Settings } from "./settings.ts";
import { Assets } from "./web/assets.ts";
import { DevPages } from "./web/dev_pages.ts";

const STOP_TIMEOUT_MS = 4500;

const settings: Settings = JSON.parse(Deno.args[0] ?? "");
const log = createLog(consoleSink);
const assets = new Assets(), devPages = settings.isDev ? new DevPages() : undefined;
const firstBundle = Promise.withResolvers<Bundle>();
let server: RunningServer | null = null;
let isStopping = false, hasFaulted = false;

function obey(order: Order): void {
  if (order.kind === "build_fault") return devPages?.announce({ fault: order.text });
  assets.replace(order.bundle);
  devPages?.announce({ revision: order.bundle.revision, fault: null });
  firstBundle.resolve(order.bundle);
}

/** Saves are whole, so ending at any moment is safe. */
function fail(error: unknown): never {
  if (error instanceof Failure) writeError(`${escapeText(error.message)}\n`);
  else log({ level: "error", source: "server", ...reportOf(error) });
  Deno.exit(1);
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
    const late = new Failure(
      "The last save could not be stored in time. The one before it stands.",
    );
    setTimeout(() => fail(late), STOP_TIMEOUT_MS);
    await server.stop().catch(fail);
    const text = hasFaulted
      ? "Stopped. The world stands at its last whole save"
      : "Saved and stopped";
    log({ level: "info", source: "server", text });
  }
  Deno.exit(hasFaulted ? 1 : 0);
}

onStopSignal(stop);
addEventListener("error", (event) => (event.preventDefault(), faulted(event.error, "server")));
addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  faulted(event.reason, "server");
});
// The input also ends when the launcher is killed, so a server is never left behind.
createInterface(process.stdin).on("line", (line) => obey(JSON.parse(line))).on("close", stop);

server = await serve(settings, {
  log,
  fail,
  faulted: (error) => faulted(error, "realm"),
  assets,
  devPages,
  firstBundle: firstBundle.promise,
}).catch(fail);
const origin = `http://${hostAndPort(settings.host, server.port)}`, { invitations } = server;
console.log(`Listening on ${origin}`);
// A link holds a key, so it is printed and never given to `log`, whose records may be stored.
if (!server.hasAdmin) {
  const link = invitations.issue({ role: "admin", isReusable: false });
  console.log(`This link makes the first admin: ${origin}${link}`);
}
for (let count = 0; count < settings.invitations; count++) {
  const link = invitations.issue({ role: "writer", isReusable: false });
  console.log(`This link makes one writer: ${origin}${link}`);
}
if (settings.isDev) {
  const link = invitations.issue({ role: "writer", isReusable: true });
  console.log("Press ` (backquote) in the game to open the console. The art is at /gallery.");
  console.log(`Write quests at ${origin}${link}`);
}
