import { lookup } from "node:dns/promises";
import { once } from "node:events";
import { accessSync, constants, existsSync, statSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { dirname } from "node:path";
import { causeOf, Failure } from "../failure.ts";
import { isEveryAddress, isLoopback, type Settings } from "../settings.ts";
import { isRemote, type PlaceFlags, placesOf, realPathOf } from "../store/places.ts";
import { cannotListen } from "../web/adapter.ts";

export interface Flags extends PlaceFlags {
  port: number;
  host: string;
  publicUrl?: string;
  trustProxy?: number;
  maxPlayers: number;
  inviteOnly?: boolean;
  webOnly?: boolean;
  takeOver?: boolean;
  logDays: number;
  backupHours: number;
  backupsKept: number;
  seed?: string;
  size?: number;
  lore?: string[];
  record?: string;
  inviteWriter?: number;
  ageing?: number;
}

/** Checks what the flags name, and writes nothing. */
export async function settle(flags: Flags, { isDev }: { isDev: boolean }): Promise<Settings> {
  const { host, seed, size } = flags;
  const { address } = await lookup(host, { order: "ipv4first" }).catch(() => {
    throw new Failure(`Cannot find the address of --host ${host}.`);
  });
  // Under `dev` the server restarts, and open pages must find it on the same port.
  const port = isDev && flags.port === 0 ? await freePort(address) : flags.port;
  const places = placesOf(flags), { data, accounts } = places, isWebOnly = flags.webOnly ?? false;
  if (!isWebOnly) checkWritable(data, "the data folder");
  if (!isRemote(accounts)) checkWritable(dirname(accounts), "the accounts' folder");
  const lore = (flags.lore ?? []).map(loreFolder);
  const record = flags.record === undefined ? null : recordFile(flags.record, data);
  const invitations = flags.inviteWriter ?? 0, wanted = { seed, size }, ageingYears = flags.ageing;
  return {
    ...places,
    host,
    address,
    port,
    wanted,
    lore,
    record,
    invitations,
    ageingYears,
    isDev,
    isWebOnly,
    reachedAt: addressesBehind(address),
    publicUrl: flags.publicUrl ?? null,
    proxies: flags.trustProxy ?? 0,
    maxPlayers: flags.maxPlayers,
    isInviteOnly: flags.inviteOnly ?? false,
    takesOver: flags.takeOver ?? false,
    logDays: flags.logDays,
    backups: { everyHours: flags.backupHours, kept: flags.backupsKept },
  };
}

function addressesBehind(address: string): string[] {
  if (!isEveryAddress(address)) return isLoopback(address) ? [] : [address];
  return Deno.networkInterfaces().filter(({ family }) => family === "IPv4").map((each) =>
    each.address
  ).filter((each) => !isLoopback(each));
}

async function freePort(host: string): Promise<number> {
  const probe = createServer().listen(0, host);
  await once(probe, "listening").catch((error) => {
    throw cannotListen(error, { host, port: 0 });
  });
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}

function checkWritable(path: string, what: string): void {
  let nearest = path;
  while (!existsSync(nearest)) nearest = dirname(nearest);
  const fault = faultInFolder(nearest);
  if (fault) throw new Failure(`Cannot write to ${what} ${path}: ${fault}.`);
}

function loreFolder(given: string): string {
  if (!existsSync(given)) {
    throw new Failure(`Cannot read --lore ${given}: there is no such folder.`);
  }
  return realPathOf(given);
}

function recordFile(given: string, data: string): string {
  const path = realPathOf(given), isInNewDataFolder = dirname(path) === data && !existsSync(data);
  if (existsSync(path)) throw new Failure(`--record ${given} already exists. Name a new file.`);
  const fault = isInNewDataFolder ? null : faultInFolder(dirname(path));
  if (fault) throw new Failure(`Cannot write to --record ${given}: ${fault}.`);
  return path;
}

function faultInFolder(path: string): string | null {
  try {
    if (!statSync(path).isDirectory()) return `${path} is a file`;
    accessSync(path, constants.W_OK | constants.X_OK);
    return null;
  } catch (error) {
    return causeOf(error);
  }
}
