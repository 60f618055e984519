import { dirname, join } from "node:path";

export function linkInfoOf(path: string): Deno.FileInfo | null {
  try {
    return Deno.lstatSync(path);
  } catch (error) {
    if (error instanceof Deno.errors.NotFound) return null;
    throw error;
  }
}

/**
 * Writes beside the file and then renames, so that a full disk or a crash cannot leave half of it.
 * `isStillWanted` is asked after the slow part, just before the rename.
 */
export function writeWhole(
  path: string,
  text: string,
  isStillWanted: () => boolean = () => true,
): boolean {
  Deno.mkdirSync(dirname(path), { recursive: true });
  const draft = join(dirname(path), `.${crypto.randomUUID()}.tmp`);
  try {
    const mode = linkInfoOf(path)?.mode ?? undefined;
    Deno.writeTextFileSync(draft, text, { createNew: true, mode });
    {
      using file = Deno.openSync(draft, { write: true });
      file.syncDataSync();
    }
    if (!isStillWanted()) return false;
    Deno.renameSync(draft, path);
    return true;
  } finally {
    if (linkInfoOf(draft)) Deno.removeSync(draft);
  }
}
