/** What the game costs a browser. docs/client.md gives the method. */
import * as frames from "./client_frames.ts";
import * as load from "./client_load.ts";
import * as walk from "./client_walk.ts";

export async function run(progress: (line: string) => void) {
  return {
    ...await load.run(progress),
    ...await walk.run(progress, {}),
    ...await frames.run(progress, {}),
  };
}
