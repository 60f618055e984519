import process from "node:process";
import { fileURLToPath } from "node:url";

/** The JSON that a script prints. In a process of its own, it inherits no heap or compiled code. */
export async function inFreshProcess(
  script: URL,
  scriptArgs: string[],
  { detached = false, flags = [] as string[] } = {},
) {
  const args = ["run", "-A", "--quiet", ...flags, fileURLToPath(script), ...scriptArgs];
  const child = await new Deno.Command(Deno.execPath(), { args, stderr: "inherit", detached })
    .output();
  if (!child.success) throw new Error(`A pass failed: ${scriptArgs.join(" ")}`);
  return JSON.parse(new TextDecoder().decode(child.stdout));
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/** The least value that a share of them, from 0 to 1, do not pass. */
export function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.max(0, Math.ceil(share * values.length) - 1)];
}

export function rounded(value: number): number {
  return Number(value.toFixed(2));
}

/** The most resident memory that this process has had. */
export function peakMb(): number {
  return process.resourceUsage().maxRSS / 1024;
}

/** Linux counts CPU in hundredths of a second, whatever its own clock does. */
const JIFFIES_PER_SECOND = 100;

/** The CPU that a group's living processes have used, and the sum of their peaks of memory. */
export function usageOfGroup(group: number) {
  const usage = { cpuSeconds: 0, peakMb: 0, residentMb: 0 };
  for (const { name } of Deno.readDirSync("/proc")) {
    const read = (file: string) => {
      try {
        return Deno.readTextFileSync(`/proc/${name}/${file}`);
      } catch {
        // It is no process, or it has just ended.
        return "";
      }
    };
    // The fields that follow the program's name, as proc(5) lists them from its third.
    const fields = read("stat").replace(/^.*\) /s, "").split(" ").map(Number);
    if (!/^\d+$/.test(name) || fields[2] !== group) continue;
    usage.cpuSeconds += (fields[11] + fields[12]) / JIFFIES_PER_SECOND;
    usage.peakMb += Number(/^VmHWM:\s*(\d+)/m.exec(read("status"))?.[1] ?? 0) / 1024;
    usage.residentMb += Number(/^VmRSS:\s*(\d+)/m.exec(read("status"))?.[1] ?? 0) / 1024;
  }
  return usage;
}
