import process from "node:process";
import { fileURLToPath } from "node:url";

/** The JSON that a script prints. In a process of its own, it inherits no heap or compiled code. */
export async function inFreshProcess(script: URL, scriptArgs: string[]) {
  const args = ["run", "-A", "--quiet", fileURLToPath(script), ...scriptArgs];
  const child = await new Deno.Command(Deno.execPath(), { args, stderr: "inherit" }).output();
  if (!child.success) throw new Error(`A pass failed: ${scriptArgs.join(" ")}`);
  return JSON.parse(new TextDecoder().decode(child.stdout));
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

export function rounded(value: number): number {
  return Number(value.toFixed(2));
}

/** The most resident memory that this process has had. */
export function peakMb(): number {
  return process.resourceUsage().maxRSS / 1024;
}
