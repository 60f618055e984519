/** What snapshots cost the server, beside Colyseus. docs/engine.md gives the method. */
import { inFreshProcess, median, rounded } from "./measures.ts";
import type { Checks, CodecName, Costs } from "./snapshots_cell.ts";
import type { WorkloadName } from "./snapshots_world.ts";

const CELL_SCRIPT = new URL("./snapshots_cell.ts", import.meta.url);

const CONTESTS: Record<WorkloadName, CodecName[]> = {
  world: ["engine", "colyseus"],
  crowd: ["engine", "colyseus", "colyseusBroadcast"],
};
/** The codecs take turns, so that a busy spell on the machine falls on each alike. */
const TURNS = 5;

function runPass(...cell: string[]) {
  return inFreshProcess(CELL_SCRIPT, cell);
}

async function contest(workload: WorkloadName, folder: string, progress: (line: string) => void) {
  const entrants: { codec: CodecName; checks: Checks; costs: Costs[] }[] = [];
  for (const codec of CONTESTS[workload]) {
    progress(`Verifying ${codec} on the ${workload}...`);
    const checks = await runPass("verify", workload, codec, `${folder}/${codec}`);
    entrants.push({ codec, checks, costs: [] });
  }
  for (let turn = 1; turn <= TURNS; turn++) {
    progress(`Timing the ${workload}, turn ${turn} of ${TURNS}...`);
    for (const { codec, costs } of entrants) {
      costs.push(await runPass("time", workload, codec, `${folder}/${codec}`));
    }
  }
  return entrants.map(({ codec, checks, costs }) => ({
    name: workload + codec[0].toUpperCase() + codec.slice(1),
    ms: median(costs.flatMap(({ msPerRound }) => msPerRound)),
    bytes: costs[0].bytesPerClientSecond,
    ...checks,
  }));
}

export async function run(progress: (line: string) => void) {
  const figures: Record<string, number> = { checkedStates: 0, wrongStates: 0 };
  const folder = await Deno.makeTempDir({ prefix: "bench-snapshots-" });
  try {
    for (const workload of Object.keys(CONTESTS) as WorkloadName[]) {
      const results = await contest(workload, folder, progress), [ours, theirs] = results;
      for (const { name, ms, bytes, checkedStates, wrongStates } of results) {
        figures[`${name}MsPerRound`] = rounded(ms);
        figures[`${name}BytesPerClientSecond`] = Math.round(bytes);
        figures.checkedStates += checkedStates;
        figures.wrongStates += wrongStates;
      }
      figures[`${workload}InView`] = Math.round(ours.meanInView);
      figures[`${workload}CpuGain`] = rounded(theirs.ms / ours.ms);
      figures[`${workload}BytesGain`] = rounded(theirs.bytes / ours.bytes);
    }
  } finally {
    await Deno.remove(folder, { recursive: true });
  }
  return figures;
}
