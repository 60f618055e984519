import type { Bundle } from "./build/bundle.ts";
import type { WantedWorld } from "./store/world_label.ts";

/** What the launcher settles from the flags. Paths are absolute. */
export interface Settings {
  /** As the host wrote it, for showing. */
  host: string;
  /** The IP address of `host`. */
  address: string;
  port: number;
  data: string;
  wanted: WantedWorld;
  lore: string[];
  record: string | null;
  /** How many one-time links to the desk to print. */
  invitations: number;
  /** See `GameOptions`. */
  ageingYears?: number;
  isDev: boolean;
}

/** From the launcher, one a line on the server's standard input. The end of the input means stop. */
export type Order =
  | { kind: "bundle"; bundle: Bundle }
  /** Under `dev`, when a build has failed. The last good bundle stays. */
  | { kind: "build_fault"; text: string };

export function hostAndPort(host: string, port: number): string {
  return `${host.includes(":") ? `[${host}]` : host}:${port}`;
}

export function onStopSignal(listener: () => void): void {
  Deno.addSignalListener("SIGINT", listener);
  Deno.addSignalListener(Deno.build.os === "windows" ? "SIGBREAK" : "SIGTERM", listener);
  // Away from a terminal, listening for a hang-up would undo `nohup`.
  if (Deno.stderr.isTerminal()) Deno.addSignalListener("SIGHUP", listener);
}
