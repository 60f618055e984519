import {
  access,
  constants,
  readdir,
  readFile,
  realpath,
  rename,
  rm,
  stat,
  writeFile,
} from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Lore } from "../../sim/lore/mod.ts";
import type { Complaint, Fault } from "./faults.ts";
import { LIMITS } from "./limits.ts";
import { TOO_LARGE } from "./reading/decoding.ts";
import { Workspace } from "./workspace.ts";

/** A package has this code in `server`, beside `content`. */
const PACKAGED_LORE = "../content/lore";

export const SHIPPED_LORE: string = fileURLToPath(
  new URL(import.meta.url.endsWith(".js") ? PACKAGED_LORE : "../lore", import.meta.url),
);

export type LoreFile = { path: string } & ({ bytes: Uint8Array } | { refusal: Complaint });

const CAUSES = new Map([
  ["ENOENT", "There is no such file or folder."],
  ["EACCES", "This cannot be read: permission is denied."],
]);

function refusalOf(error: unknown): Complaint {
  const { code = "", message } = error as { code?: string; message?: string };
  return { text: CAUSES.get(code) ?? `This cannot be read: ${message}` };
}

/** Hidden files, the copies that editors keep beside an open one, and packages are not lore. */
export const PASSED_OVER = /^[.~#]|^node_modules$/;

/** Notepad adds `.txt` to a name unasked. */
export const LORE_FILE = /\.lore(\.txt)?$/i;

async function* walk(path: string, seen: Set<string>): AsyncGenerator<LoreFile> {
  try {
    const real = await realpath(path), details = await stat(real);
    if (seen.has(real)) return;
    seen.add(real);
    if (details.isDirectory()) {
      const entries = await readdir(path, { withFileTypes: true });
      for (const entry of entries.sort((a, b) => a.name < b.name ? -1 : 1)) {
        if (PASSED_OVER.test(entry.name)) continue;
        const inner = join(path, entry.name);
        const isFolder = entry.isDirectory() ||
          entry.isSymbolicLink() &&
            await stat(inner).then((target) => target.isDirectory(), () => false);
        if (isFolder || LORE_FILE.test(entry.name)) yield* walk(inner, seen);
      }
    } else if (!details.isFile()) {
      yield { path, refusal: { text: "This is not an ordinary file." } };
    } else if (details.size > LIMITS.fileBytes) yield { path, refusal: TOO_LARGE };
    else yield { path, bytes: await readFile(path) };
  } catch (error) {
    yield { path, refusal: refusalOf(error) };
  }
}

/** The files named, and the `.lore` files under the folders named, each once and in a fixed order. */
export async function readLoreFiles(paths: readonly string[]): Promise<LoreFile[]> {
  const seen = new Set<string>(), files: LoreFile[] = [];
  for (const path of paths) for await (const file of walk(path, seen)) files.push(file);
  return files;
}

/** Writes beside the file and then renames, so that a full disk or a crash cannot leave half of it. */
export async function replaceLoreFile(path: string, text: string): Promise<void> {
  const real = await realpath(path),
    draft = join(dirname(real), `.${basename(real)}.${crypto.randomUUID()}`);
  await access(real, constants.W_OK);
  try {
    await writeFile(draft, text, { mode: (await stat(real)).mode });
    await rename(draft, real);
  } finally {
    await rm(draft, { force: true });
  }
}

/** Makes a workspace hold just the files that are there now. Keep it, and the next call is quick. */
export async function readWorkspace(
  paths: readonly string[],
  workspace: Workspace = new Workspace(),
): Promise<Workspace> {
  const files = await readLoreFiles(paths), present = files.map(({ path }) => path);
  const known = workspace.paths, kept = known.findIndex((path, index) => path !== present[index]);
  // From the first difference on, so that the files end up in the order of a fresh read.
  for (const path of kept < 0 ? [] : known.slice(kept)) workspace.removeFile(path);
  for (const file of files) {
    if ("bytes" in file) workspace.setFile(file.path, file.bytes);
    else workspace.refuseFile(file.path, file.refusal);
  }
  return workspace;
}

/** Checks and compiles folders and files together. `lore` is null if any fault is an error. */
export async function loadLore(
  paths: readonly string[],
): Promise<{ lore: Lore | null; faults: Fault[] }> {
  const { lore, faults } = (await readWorkspace(paths)).check();
  return { lore, faults };
}
