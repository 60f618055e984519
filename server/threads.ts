import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { errorOf, type Report, reportOf } from "./failure.ts";
import type { Log, LogEntry } from "./log/mod.ts";

/** The folder that holds `server`, `sim`, `content` and `client`. */
export const ROOT = dirname(dirname(fileURLToPath(import.meta.url)));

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

export function startThread<In, Out extends { kind: string }>(
  module: string,
  { permissions, receive, log, fail }: ThreadOptions<Out>,
): Thread<In> {
  const deno = { permissions: { ...NOTHING, ...permissions } };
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
  const scope = self as unknown as Pick<Worker, "postMessage" | "onmessage">;
  const post = (message: Out | Common, transfer: Transferable[] = []): void =>
    scope.postMessage(message, transfer);
  const fail = (error: unknown): void => post({ kind: "failed", report: reportOf(error) });
  scope.onmessage = ({ data }: MessageEvent<In>) => Promise.try(receive, data).catch(fail);
  return { post, fail, log: (entry) => post({ kind: "log", entry }) };
}
