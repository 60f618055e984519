import { lookup } from "node:dns/promises";
import { once } from "node:events";
import { accessSync, constants, existsSync, realpathSync, statSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { basename, dirname, join, resolve } from "node:path";
import { causeOf, Failure } from "../failure.ts";
import type { Settings } from "../settings.ts";
import { cannotListen } from "../web/adapter.ts";

export interface Flags {
  port: number;
  host: string;
  data: string;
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
  const data = dataFolder(flags.data), lore = (flags.lore ?? []).map(loreFolder);
  const record = flags.record === undefined ? null : recordFile(flags.record, data);
  const invitations = flags.inviteWriter ?? 0, wanted = { seed, size }, ageingYears = flags.ageing;
  return { host, address, port, data, wanted, lore, record, invitations, ageingYears, isDev };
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

function dataFolder(given: string): string {
  const path = realPathOf(given);
  let nearest = path;
  while (!existsSync(nearest)) nearest = dirname(nearest);
  const fault = faultInFolder(nearest);
  if (fault) throw new Failure(`Cannot write to the data folder ${path}: ${fault}.`);
  return path;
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

/** A permission is for a path as it is written, and KV follows links before it asks. */
function realPathOf(given: string): string {
  const path = resolve(given);
  return existsSync(path) ? realpathSync(path) : join(realPathOf(dirname(path)), basename(path));
}
