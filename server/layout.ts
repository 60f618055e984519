import { dirname, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

/** In a package, all that was TypeScript is bundled into JavaScript, under the same folders. */
export const IS_PACKAGED = import.meta.url.endsWith(".js");

/** The folder that holds `server` and `content`. */
export const ROOT = dirname(dirname(fileURLToPath(import.meta.url)));

export const PACKAGED_CLIENT = "client.json";

/** The modules under `server` that a process or a thread starts from. */
export const ENTRIES = [
  "main",
  "cli/main",
  "realm/worker",
  "store/worker",
  "lore/worker",
  "chronicle/worker",
  "backups/worker",
  "desk/files/worker",
  "desk/preview/worker",
] as const;

export function moduleAt(entry: typeof ENTRIES[number]): string {
  return pathToFileURL(join(ROOT, "server", `${entry}.${IS_PACKAGED ? "js" : "ts"}`)).href;
}
