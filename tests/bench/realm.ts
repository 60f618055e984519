/** What a crowd costs a real server. docs/load.md gives the method. */
import { loadavg } from "node:os";
import { join } from "node:path";
import { packInSquare } from "../../sim/bot/crowd/spreading.ts";
import { LAND_SIZE } from "../../sim/land/mod.ts";
import { tempFolder } from "../support/program.ts";
import { startServer } from "../support/server.ts";
import { inFreshProcess, rounded } from "./measures.ts";
import type { Figures, Outing } from "./realm_crowd.ts";
import { prepareFolder, type Realm } from "./realm_folder.ts";

const CROWD_SCRIPT = new URL("./realm_crowd.ts", import.meta.url);
const SEED = "one";

/** A bot keeps each snapshot for a moment, and with less room collecting those is a fifth of its work. */
const CROWD_V8_FLAGS = "--v8-flags=--min-semi-space-size=128,--max-semi-space-size=128";
const WARM_UP_SECONDS = 10;
/** `growth` compares the crowd with one this many times smaller. */
const GROWTH_FACTOR = 10;
type Progress = (line: string) => void;
type Trial = Realm & Pick<Outing, "warmUpSeconds" | "seconds" | "givesWay">;

/** One crowd, on a server and a data folder of its own. */
export async function measure(
  { warmUpSeconds, seconds, givesWay, ...realm }: Trial,
  progress: Progress,
) {
  if (Deno.build.os !== "linux") throw new Error("This benchmark reads /proc, so it needs Linux.");
  await using folder = await tempFolder();
  progress(`Preparing a world with ${realm.count} players...`);
  const members = await prepareFolder(folder.path, realm);
  await using server = await startServer({
    ...realm,
    data: folder.path,
    flags: ["--max-players", String(realm.count)],
  });
  const outing: Outing = {
    url: server.url,
    group: server.program.pid,
    members,
    warmUpSeconds,
    seconds,
    givesWay,
  };
  const orders = join(folder.path, "outing.json");
  await Deno.writeTextFile(orders, JSON.stringify(outing));
  progress(`Seating them, and then timing ${seconds} s...`);
  try {
    return {
      ...await inFreshProcess(CROWD_SCRIPT, [orders], {
        detached: true,
        flags: [CROWD_V8_FLAGS],
      }) as Figures,
      machineLoad: rounded(loadavg()[0]),
    };
  } finally {
    const complaints = server.program.stderr.split("\n").filter((line) =>
      /warn|error|sheds|keeps up/i.test(line)
    );
    for (const line of new Set(complaints)) progress(line);
  }
}

const trialOf = (seconds: number) => ({
  seed: SEED,
  size: LAND_SIZE.usual,
  warmUpSeconds: WARM_UP_SECONDS,
  seconds,
  givesWay: true,
});

/** It is not about speed, so its bots do not give way, and other work on the machine cannot starve them. */
export const soak = (progress: Progress, { count, seconds }: Record<string, number>) =>
  measure({ ...trialOf(seconds), count, givesWay: false }, progress);

export const runInSquare = (progress: Progress, { count, seconds }: Record<string, number>) =>
  measure({ ...trialOf(seconds), count, place: packInSquare }, progress);

export async function run(progress: Progress, { count, seconds }: Record<string, number>) {
  const trial = trialOf(seconds);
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
