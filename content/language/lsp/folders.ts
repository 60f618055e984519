import { readdir, realpath, stat } from "node:fs/promises";
import { basename, join } from "node:path";
import { LORE_FILE, PASSED_OVER } from "../files.ts";

/** An editor may have a whole home folder open, and each folder costs the system a watch. */
export const MOST_FOLDERS = 2_000;

/** Finds the lore files under some folders, and tells when those may have changed. */
export class Folders {
  /** By real path, so that a folder that is reached twice is read once. Null if it has no watch. */
  readonly #watchers = new Map<string, Deno.FsWatcher | null>();

  constructor(readonly events: { changed(): void; warn(text: string): void }) {}

  /** Each folder is watched before it is read, so that no change can fall between the two. */
  async survey(roots: readonly string[], passedOver: readonly string[]): Promise<string[]> {
    this.close();
    const files: string[] = [];
    for (const root of roots) {
      // Level by level, so that the limit cuts off what lies deepest.
      const pending = [root];
      for (const folder of pending) {
        const real = await realpath(folder).catch(() => null);
        if (!real || this.#watchers.has(real) || folder !== root && passedOver.includes(real)) {
          continue;
        }
        if (this.#watchers.size >= MOST_FOLDERS) {
          this.events.warn(
            `Only the first ${MOST_FOLDERS} folders are searched for lore. Open a smaller folder.`,
          );
          return files;
        }
        this.#watch(real);
        for (const name of (await readdir(folder).catch(() => [])).sort()) {
          if (PASSED_OVER.test(name)) continue;
          const path = join(folder, name);
          if (await isFolder(path)) pending.push(path);
          else if (LORE_FILE.test(name)) files.push(path);
        }
      }
    }
    return files;
  }

  close(): void {
    for (const watcher of this.#watchers.values()) watcher?.close();
    this.#watchers.clear();
  }

  async #watch(folder: string): Promise<void> {
    this.#watchers.set(folder, null);
    try {
      const watcher = Deno.watchFs(folder, { recursive: false });
      this.#watchers.set(folder, watcher);
      for await (const event of watcher) if (await this.#matters(event)) this.events.changed();
    } catch (error) {
      if (error instanceof Deno.errors.NotFound) return;
      this.events.warn("Some folders cannot be watched, so changes there may be seen late.");
    }
  }

  async #matters({ kind, paths, flag }: Deno.FsEvent): Promise<boolean> {
    if (flag === "rescan") return true;
    for (const path of kind === "access" ? [] : paths) {
      if (this.#watchers.has(path)) return true;
      if (PASSED_OVER.test(basename(path))) continue;
      if (LORE_FILE.test(path) || await isFolder(path)) return true;
    }
    return false;
  }
}

function isFolder(path: string): Promise<boolean> {
  return stat(path).then((details) => details.isDirectory(), () => false);
}
