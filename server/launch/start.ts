import { join } from "node:path";
import type { Bundle } from "../build/bundle.ts";
import { IS_PACKAGED, PACKAGED_CLIENT, ROOT } from "../layout.ts";
import { type Flags, settle } from "./preflight.ts";
import { stopRequest } from "./stop_request.ts";
import { Supervision } from "./supervisor.ts";

/** A package has its client built already, and has no esbuild. */
export async function clientBundle(): Promise<Bundle> {
  if (IS_PACKAGED) return JSON.parse(await Deno.readTextFile(join(ROOT, PACKAGED_CLIENT)));
  const { buildClient, stopBuilding } = await import("../build/bundle.ts");
  return await buildClient({ root: ROOT, isDev: false }).finally(stopBuilding);
}

/** Builds the client and runs the server until it ends. Returns the exit status. */
export async function start(flags: Flags): Promise<number> {
  const server = new Supervision(await settle(flags, { isDev: false }));
  let isStopping = false;
  stopRequest().then(() => (isStopping = true, server.stop()));
  try {
    server.give(await clientBundle());
  } catch (error) {
    await server.stop();
    // Ctrl-C ends esbuild too, and that is no failure.
    if (!isStopping) throw error;
  }
  return await server.exitCode;
}
