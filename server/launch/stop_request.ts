import { onStopSignal } from "../settings.ts";

const LOOK_EVERY_MS = 250;

/** Resolves when the host wants the server to stop. */
export function stopRequest(): Promise<void> {
  return new Promise((resolve) => {
    onStopSignal(resolve);
    // npx hands SIGTERM to a shell, which may end without handing it on to `deno task`.
    const isUnderNpx = /^['"]?deno\b/.test(Deno.env.get("npm_lifecycle_script") ?? "");
    const shell = isUnderNpx ? grandparent() : undefined;
    if (shell) setInterval(() => grandparent() !== shell && resolve(), LOOK_EVERY_MS);
  });
}

/** Known on Linux alone. It changes when that process ends. */
function grandparent(): string | undefined {
  try {
    return /^PPid:\s*(\d+)/m.exec(Deno.readTextFileSync(`/proc/${Deno.ppid}/status`))?.[1];
  } catch {
    return undefined;
  }
}
