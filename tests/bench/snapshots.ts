/** What snapshots cost the server, beside Colyseus. docs/engine.md gives the method. */
import { fileURLToPath } from "node:url";
import type { Cell, CodecName } from "./snapshots_cell.ts";
import { type WorkloadName, WORKLOADS } from "./snapshots_world.ts";

const CELL_SCRIPT = fileURLToPath(new URL("./snapshots_cell.ts", import.meta.url));

/** In a process of its own, so that no codec inherits another's heap or compiled code. */
async function runCell(workload: WorkloadName, codec: CodecName): Promise<Cell> {
  const args = ["run", "-A", "--quiet", CELL_SCRIPT, workload, codec];
  const child = await new Deno.Command(Deno.execPath(), { args, stderr: "inherit" }).output();
  if (!child.success) throw new Error(`${codec} failed on the ${workload} workload.`);
  return JSON.parse(new TextDecoder().decode(child.stdout));
}

function rounded(value: number): number {
  return Number(value.toFixed(2));
}

export async function run(progress: (line: string) => void) {
  const figures: Record<string, number> = {};
  let wrongStates = 0, checkedStates = 0;

  async function measure(workload: WorkloadName, codec: CodecName): Promise<Cell> {
    progress(`Measuring ${codec} on the ${workload}...`);
    const cell = await runCell(workload, codec);
    const name = workload + codec[0].toUpperCase() + codec.slice(1);
    figures[`${name}MsPerRound`] = rounded(cell.msPerRound);
    figures[`${name}BytesPerClientSecond`] = Math.round(cell.bytesPerClientSecond);
    wrongStates += cell.wrongStates;
    checkedStates += cell.checkedStates;
    return cell;
  }

  for (const workload of Object.keys(WORKLOADS) as WorkloadName[]) {
    const ours = await measure(workload, "engine"), theirs = await measure(workload, "colyseus");
    figures[`${workload}InView`] = Math.round(ours.meanInView);
    figures[`${workload}CpuGain`] = rounded(theirs.msPerRound / ours.msPerRound);
    figures[`${workload}BytesGain`] = rounded(
      theirs.bytesPerClientSecond / ours.bytesPerClientSecond,
    );
  }
  await measure("crowd", "colyseusBroadcast");
  return { ...figures, checkedStates, wrongStates };
}
