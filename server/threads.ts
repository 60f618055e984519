import { getPriority, setPriority } from "node:os";
import { errorOf, type Report, reportOf } from "./failure.ts";
import type { Log, LogEntry } from "./log/mod.ts";
import { TOKEN_VARIABLE } from "./store/database.ts";
import { isRemote } from "./store/places.ts";

/** What any worker may say, besides its own messages. */
type Common = { kind: "log"; entry: LogEntry } | { kind: "failed"; report: Report };

/** Where a worker's log lines go, and the error that ends it. */
export interface Supervisor {
  log: Log;
  fail(error: Error): void;
}

export interface Thread<In> {
  post(message: In, transfer?: Transferable[]): void;
}

export interface ThreadOptions<Out> extends Supervisor {
  /** Whatever is not named here is denied. */
  permissions: Deno.PermissionOptionsObject;
  receive(message: Out): void;
}

const NOTHING = {
  read: false,
  write: false,
  net: false,
  env: false,
  sys: false,
  run: false,
  ffi: false,
  import: false,
};

/** Only on Linux is a priority the thread's own. */
export const CAN_GIVE_WAY = Deno.build.os === "linux";
export const PRIORITY_CALLS = ["getPriority", "setPriority"];

const NICENESS = { web: 5, worker: 10 };

/** Has this thread wait for a core whenever the tick wants one. The realm's own worker is denied it. */
export function giveWay(thread: keyof typeof NICENESS): void {
  if (Deno.permissions.querySync({ name: "sys", kind: "setPriority" }).state !== "granted") return;
  setPriority(Math.min(19, getPriority() + NICENESS[thread]));
}

/** Collects this thread's garbage now. A process that was not started by the launcher cannot. */
export function sweep(how: "young" | "all"): void {
  const options = how === "young" ? { type: "minor" } : { type: "major", flavor: "last-resort" };
  (globalThis as { gc?(options: object): void }).gc?.(options);
}

/** The permissions to open some databases, and some files besides. */
export function accessTo(
  databases: string[],
  { read = [], write = [] }: { read?: string[]; write?: string[] } = {},
): Deno.PermissionOptionsObject {
  const files = databases.filter((place) => !isRemote(place));
  // A remote database names the hosts that serve it only once it has been asked.
  const remote = files.length < databases.length && { net: true, env: [TOKEN_VARIABLE] };
  return { read: [...files, ...read], write: [...files, ...write], ...remote };
}

export function startThread<In, Out extends { kind: string }>(
  module: string,
  { permissions, receive, log, fail }: ThreadOptions<Out>,
): Thread<In> {
  const deno = { permissions: { ...NOTHING, sys: CAN_GIVE_WAY && PRIORITY_CALLS, ...permissions } };
  const worker = new Worker(module, { type: "module", deno });
  worker.onmessage = ({ data }: MessageEvent<Common>) => {
    if (data.kind === "log") log(data.entry);
    else if (data.kind === "failed") fail(errorOf(data.report));
    else receive(data);
  };
  worker.onerror = (event) => {
    event.preventDefault();
    const [text = "", ...frames] = event.message.split("\n");
    if (event.filename) frames.push(`at ${event.filename}:${event.lineno}`);
    fail(errorOf({ text, stack: frames.join("\n") }));
  };
  return { post: (message, transfer = []) => worker.postMessage(message, transfer) };
}

/** A worker's own end of `startThread`. */
export interface Parent<Out> extends Thread<Out> {
  log: Log;
  fail(error: unknown): void;
}

export function joinParent<In, Out>(receive: (message: In) => void | Promise<void>): Parent<Out> {
  giveWay("worker");
  const scope = self as unknown as Pick<Worker, "postMessage" | "onmessage">;
  const post = (message: Out | Common, transfer: Transferable[] = []): void =>
    scope.postMessage(message, transfer);
  const fail = (error: unknown): void => post({ kind: "failed", report: reportOf(error) });
  scope.onmessage = ({ data }: MessageEvent<In>) => Promise.try(receive, data).catch(fail);
  return { post, fail, log: (entry) => post({ kind: "log", entry }) };
}
