import { buildClient, stopBuilding } from "../build/bundle.ts";
import { ROOT } from "../threads.ts";
import { type Flags, settle } from "./preflight.ts";
import { ServerProcess } from "./server_process.ts";
import { stopRequest } from "./stop_request.ts";

/** Builds the client and runs the server until it ends. Returns the exit status. */
export async function start(flags: Flags): Promise<number> {
  const server = new ServerProcess(await settle(flags, { isDev: false }));
  let isStopping = false;
  stopRequest().then(() => (isStopping = true, server.stop()));
  try {
    server.send({ kind: "bundle", bundle: await buildClient({ root: ROOT, isDev: false }) });
  } catch (error) {
    await server.stop();
    // Ctrl-C ends esbuild too, and that is no failure.
    if (!isStopping) throw error;
  } finally {
    await stopBuilding();
  }
  return await server.exitCode;
}
