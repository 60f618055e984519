/** What making a world costs. docs/world.md gives the method. */
import { LAND_SIZE } from "../../sim/land/mod.ts";
import { inFreshProcess, median, rounded } from "./measures.ts";
import { raceNoise, WORKLOADS } from "./world_noise.ts";

const CELL_SCRIPT = new URL("./world_cell.ts", import.meta.url);
const SEEDS = ["one", "two", "three"];
/** About ten times the usual area. */
const LARGE_SIZE = 6656;

interface Pass {
  seconds: number;
  peakMb: number;
  chunkMs: number[];
  living: number;
}

export async function run(progress: (line: string) => void) {
  const create = (seed: string, size: number): Promise<Pass> => {
    progress(`Creating the world "${seed}" at size ${size}...`);
    return inFreshProcess(CELL_SCRIPT, [seed, String(size)]);
  };
  const usual: Pass[] = [];
  for (const seed of SEEDS) usual.push(await create(seed, LAND_SIZE.usual));
  const large = await create(SEEDS[0], LARGE_SIZE);
  const chunkMs = usual.flatMap((pass) => pass.chunkMs).sort((a, b) => a - b);

  progress("Racing the noise kernel...");
  const gains = Object.entries(WORKLOADS).map(([name, workload]) => {
    const { kernel, script } = raceNoise(workload);
    return [`${name}KernelGain`, rounded(kernel / script)] as const;
  });
  return {
    seconds: rounded(Math.max(...usual.map(({ seconds }) => seconds))),
    peakMb: Math.round(Math.max(...usual.map(({ peakMb }) => peakMb))),
    living: median(usual.map(({ living }) => living)),
    largeSeconds: rounded(large.seconds),
    largePeakMb: Math.round(large.peakMb),
    largeLiving: large.living,
    growth: rounded(large.seconds / usual[0].seconds / (LARGE_SIZE / LAND_SIZE.usual) ** 2),
    chunkMs: rounded(median(chunkMs)),
    chunkP99Ms: rounded(chunkMs[Math.floor(chunkMs.length * 0.99)]),
    ...Object.fromEntries(gains),
    kernelGain: Math.min(...gains.map(([, gain]) => gain)),
  };
}
