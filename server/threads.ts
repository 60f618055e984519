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
const GIVING_WAY = 10;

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
  // Whatever a worker does, it matters less than the tick, whose own worker is denied this.
  if (Deno.permissions.querySync({ name: "sys", kind: "setPriority" }).state === "granted") {
    setPriority(Math.min(19, getPriority() + GIVING_WAY));
  }
  const scope = self as unknown as Pick<Worker, "postMessage" | "onmessage">;
  const post = (message: Out | Common, transfer: Transferable[] = []): void =>
    scope.postMessage(message, transfer);
  const fail = (error: unknown): void => post({ kind: "failed", report: reportOf(error) });
  scope.onmessage = ({ data }: MessageEvent<In>) => Promise.try(receive, data).catch(fail);
  return { post, fail, log: (entry) => post({ kind: "log", entry }) };
}
