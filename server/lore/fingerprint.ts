import { join } from "node:path";
import { LORE_FILE, PASSED_OVER } from "../../content/language/files.ts";

/** A link may lead back to its own folder. */
const MAX_DEPTH = 12;

function statOf(path: string): Deno.FileInfo | null {
  try {
    return Deno.statSync(path);
  } catch {
    return null;
  }
}

export const isPresent = (path: string): boolean => statOf(path) !== null;

/** Changes whenever a `.lore` file under these paths is saved, added, renamed or removed. */
export function fingerprintOf(paths: string[]): string {
  return paths.flatMap((path) => marksOf(path, 0)).join("\n");
}

function marksOf(path: string, depth: number): string[] {
  const info = statOf(path);
  if (info?.isFile && LORE_FILE.test(path)) {
    return [`${path} ${info.size} ${info.ino} ${info.mtime?.getTime()} ${info.ctime?.getTime()}`];
  }
  if (!info?.isDirectory || depth > MAX_DEPTH) return [];
  try {
    const names = [...Deno.readDirSync(path)].map(({ name }) => name).sort();
    return names.filter((name) => !PASSED_OVER.test(name))
      .flatMap((name) => marksOf(join(path, name), depth + 1));
  } catch {
    return [`${path} cannot be listed`];
  }
}
