import { existsSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { type Change, Seed } from "../../sim/core/mod.ts";
import { LAND_SIZE } from "../../sim/land/wilds.ts";
import { readRealm } from "../backups/making.ts";
import { withUsers } from "../cli/users.ts";
import { settle } from "../launch/preflight.ts";
import { ServerProcess } from "../launch/server_process.ts";
import { clientBundle } from "../launch/start.ts";
import { USUAL_FLAGS } from "../launch/usual_flags.ts";
import type { Settings } from "../settings.ts";
import { decodeEntry } from "../store/encoding.ts";
import { placesOf } from "../store/places.ts";
import { Reckoning } from "./reckoning.ts";
import { type Cast, Troupe } from "./troupe.ts";

export interface Ordeal extends Cast {
  kills: number;
  /** How long a server is left to run. */
  playMs: { least: number; most: number };
}

export const FULL_ORDEAL: Ordeal = {
  kills: 50,
  playMs: { least: 1000, most: 8000 },
  pairs: 5,
  gatherers: 3,
  questers: 6,
};

/** So many kills, beyond those in play, fall while the server is starting. */
const STARTING_SHARE = 0.1;

/** Kills a real server again and again under bots, and holds its store to what they were told. */
export async function playCrashes(
  { seed, note }: { seed: string; note(line: string): void },
  ordeal = FULL_ORDEAL,
): Promise<Record<string, number>> {
  const folder = await Deno.makeTempDir({ prefix: "wyrdmarch-crashes-" }),
    random = new Seed(seed).stream("crashes");
  const flags = {
    ...USUAL_FLAGS,
    port: 0,
    data: join(folder, "data"),
    seed,
    size: LAND_SIZE.least,
  };
  let settings = await settle(flags, { isDev: false }), server: ServerProcess | undefined;
  const bundle = await clientBundle();
  const launch = (): ServerProcess => {
    server = new ServerProcess(settings, (line) => /^\S+ (warn|error) /.test(line) && note(line));
    server.send({ kind: "bundle", bundle });
    return server;
  };
  try {
    let startedMs = performance.now(), running = launch(), kills = 0, killsWhileStarting = 0;
    settings = { ...settings, port: await running.listening };
    const url = `http://127.0.0.1:${settings.port}`,
      token = await withUsers(flags, ({ users }) => users.hostTokens.issue(true));
    const troupe = new Troupe({ url, token, random }),
      { claims } = troupe,
      reckoning = new Reckoning(claims);
    await troupe.gather(ordeal);
    for (let startMs = 0; kills < ordeal.kills;) {
      const playing = troupe.play(bundle.build);
      await delay(random.within(ordeal.playMs));
      await Promise.all([running.kill(), playing]);
      reckoning.check(...await storedIn(settings, join(folder, "copy")));
      if (++kills % 10 === 0) note(`${kills} kills, ${claims.confirmed} confirmed`);
      if (startMs > 0 && random.chance(STARTING_SHARE)) {
        running = launch();
        await delay(random.next() * startMs);
        await running.kill();
        killsWhileStarting++;
      }
      startedMs = performance.now();
      running = launch();
      await running.listening;
      startMs = performance.now() - startedMs;
    }
    await running.stop();
    reckoning.check(...await storedIn(settings, join(folder, "copy")));
    for (const fault of reckoning.lost) note(`Lost: ${fault}`);
    for (const fault of reckoning.duplicated) note(`Duplicated: ${fault}`);
    const { confirmed, accounts, trades, pickups, rewards } = claims;
    return {
      kills,
      killsWhileStarting,
      confirmed,
      accounts: accounts.size,
      trades,
      pickups,
      rewards,
      confirmedLost: reckoning.lost.size,
      duplicated: reckoning.duplicated.size,
      worstSecondsOfWalking: reckoning.worstSecondsWalked,
    };
  } finally {
    await server?.kill();
    await Deno.remove(folder, { recursive: true });
  }
}

/** Reads copies, so that it is the next server that finds the files as the kill left them. */
async function storedIn(
  { world, accounts }: Settings,
  copy: string,
): Promise<[Change[], Set<string>]> {
  const places = placesOf({ data: copy });
  await Deno.mkdir(copy);
  for (const [from, to] of [[world, places.world], [accounts, places.accounts]] as const) {
    for (const end of ["", "-wal"]) {
      if (existsSync(from + end)) await Deno.copyFile(from + end, to + end);
    }
  }
  const stored = await readRealm(places);
  await Deno.remove(copy, { recursive: true });
  return [stored.entries.map(decodeEntry), new Set(stored.accounts.map(({ name }) => name))];
}
