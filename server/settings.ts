import type { Schedule } from "./backups/schedule.ts";
import type { Bundle } from "./build/bundle.ts";
import type { Places } from "./store/places.ts";
import type { WantedWorld } from "./store/world_label.ts";

/** What the launcher settles from the flags. Paths are absolute. */
export interface Settings extends Places {
  /** As the host wrote it, for showing. */
  host: string;
  /** The IP address of `host`. */
  address: string;
  port: number;
  /** This machine's addresses at which others can reach it. */
  reachedAt: string[];
  publicUrl: string | null;
  /** How many proxies stand in front, each of which adds to `X-Forwarded-For`. */
  proxies: number;
  maxPlayers: number;
  isInviteOnly: boolean;
  isWebOnly: boolean;
  /** It takes the lease although another server seems to be running. */
  takesOver: boolean;
  logDays: number;
  backups: Schedule;
  /** What ended the run before this one, if the launcher is starting it again. */
  crash?: string;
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

/** The exit status of a server that another start may well mend. */
export const CRASHED = 75;

export const isEveryAddress = (address: string): boolean =>
  address === "0.0.0.0" || address === "::";

export const isLoopback = (address: string): boolean => /^((::ffff:)?127\.|::1$)/i.test(address);

export function hostAndPort(host: string, port: number): string {
  return `${host.includes(":") ? `[${host}]` : host}:${port}`;
}

export function onStopSignal(listener: () => void): void {
  Deno.addSignalListener("SIGINT", listener);
  Deno.addSignalListener(Deno.build.os === "windows" ? "SIGBREAK" : "SIGTERM", listener);
  // Away from a terminal, listening for a hang-up would undo `nohup`.
  if (Deno.stderr.isTerminal()) Deno.addSignalListener("SIGHUP", listener);
}
