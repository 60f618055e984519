/** What a crowd costs a real server. docs/load.md gives the method. */
import { loadavg } from "node:os";
import { join } from "node:path";
import { LAND_SIZE } from "../../sim/land/mod.ts";
import { tempFolder } from "../support/program.ts";
import { startServer } from "../support/server.ts";
import { inFreshProcess, rounded } from "./measures.ts";
import type { Outing, Tally } from "./realm_crowd.ts";
import { prepareFolder, type Realm } from "./realm_folder.ts";

const CROWD_SCRIPT = new URL("./realm_crowd.ts", import.meta.url);
const SEED = "one";
const WARM_UP_SECONDS = 10;
/** `growth` compares the crowd with one this many times smaller. */
const GROWTH_FACTOR = 10;
/** A bot that covers less ground than this, in tiles a second, is stuck or starved. */
const IDLE_PACE = 0.25;

type Progress = (line: string) => void;
type Trial = Realm & Pick<Outing, "warmUpSeconds" | "seconds">;

/** One crowd, on a server and a data folder of its own. */
export async function measure({ warmUpSeconds, seconds, ...realm }: Trial, progress: Progress) {
  if (Deno.build.os !== "linux") throw new Error("This benchmark reads /proc, so it needs Linux.");
  await using folder = await tempFolder();
  progress(`Preparing a world with ${realm.count} players...`);
  const members = await prepareFolder(folder.path, realm);
  await using server = await startServer({ ...realm, data: folder.path });
  const outing: Outing = {
    url: server.url,
    group: server.program.pid,
    members,
    warmUpSeconds,
    seconds,
  };
  const orders = join(folder.path, "outing.json");
  await Deno.writeTextFile(orders, JSON.stringify(outing));
  progress(`Seating them, and then timing ${seconds} s...`);
  try {
    return figuresOf(await inFreshProcess(CROWD_SCRIPT, [orders]), { ...realm, seconds });
  } finally {
    const complaints = server.program.stderr.split("\n").filter((line) => /warn|error/i.test(line));
    for (const line of new Set(complaints)) progress(line);
  }
}

function figuresOf(tally: Tally, asked: { count: number; seconds: number }) {
  const { minutes, seconds } = tally, botSeconds = asked.count * seconds;
  const ticks = minutes.reduce((sum, { count }) => sum + count, 0);
  return {
    players: tally.players,
    dropped: tally.dropped,
    tickMeanMs: rounded(
      minutes.reduce((sum, { meanMs, count }) => sum + meanMs * count / ticks, 0),
    ),
    tickP99Ms: Math.max(...minutes.map(({ p99Ms }) => p99Ms)),
    tickWorstMs: Math.max(...minutes.map(({ worstMs }) => worstMs)),
    ticksPerSecond: rounded(ticks / asked.seconds),
    meanActorsInView: rounded(tally.actorsSeen / tally.looks),
    bytesPerClientSecond: Math.round(tally.bytes / botSeconds),
    snapshotsPerClientSecond: rounded(tally.snapshots / botSeconds),
    peakMb: Math.round(tally.peakMb),
    serverCores: rounded(tally.serverCpuSeconds / seconds),
    cpuMsPerPlayerSecond: rounded(1000 * tally.serverCpuSeconds / botSeconds),
    botsCores: rounded(tally.botsCpuSeconds / seconds),
    tilesWalked: Math.round(tally.tilesWalked),
    idleBots: tally.walked.filter((tiles) => tiles < IDLE_PACE * seconds).length,
    blowsLanded: tally.blowsLanded,
    falls: tally.falls,
    talks: tally.talks,
    chatHeard: tally.chatHeard,
    machineLoad: rounded(loadavg()[0]),
  };
}

export async function run(progress: Progress, { count, seconds }: Record<string, number>) {
  const trial = { seed: SEED, size: LAND_SIZE.usual, warmUpSeconds: WARM_UP_SECONDS, seconds };
  const few = await measure({ ...trial, count: Math.ceil(count / GROWTH_FACTOR) }, progress);
  const many = await measure({ ...trial, count }, progress);
  return {
    ...many,
    dropped: many.dropped + few.dropped,
    fewPlayers: few.players,
    fewActorsInView: few.meanActorsInView,
    fewTickP99Ms: few.tickP99Ms,
    fewCpuMsPerPlayerSecond: few.cpuMsPerPlayerSecond,
    growth: rounded(many.cpuMsPerPlayerSecond / few.cpuMsPerPlayerSecond),
  };
}
