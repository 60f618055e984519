import { createHash } from "node:crypto";
import { dirname, join } from "node:path";

/** What a build made, and the files that it read, by their paths from the root. */
export interface Build<T> {
  made: T;
  inputs: string[];
}

interface Kept<T> extends Build<T> {
  digest: string;
}

/** File times come from a coarser clock than ours. */
const CLOCK_SLACK_MS = 20;

/**
 * What `build` made last time, if none of its inputs has changed. It is kept in `build/NAME.json`
 * under the root, and a root that cannot be written to only loses the saving.
 */
export async function keptOrBuilt<T>(
  { root, name }: { root: string; name: string },
  build: () => Promise<Build<T>>,
): Promise<T> {
  const path = join(root, "build", `${name}.json`);
  const kept = await readIfFresh<T>(path, root).catch(() => null);
  if (kept) return kept.made;
  const startMs = Date.now() - CLOCK_SLACK_MS, built = await build();
  await keep(built, { path, root, startMs }).catch(() => {});
  return built.made;
}

async function readIfFresh<T>(path: string, root: string): Promise<Kept<T> | null> {
  const kept: Kept<T> = JSON.parse(await Deno.readTextFile(path));
  return kept.digest === digestOf(kept.inputs, root) ? kept : null;
}

async function keep<T>(
  built: Build<T>,
  { path, root, startMs }: { path: string; root: string; startMs: number },
): Promise<void> {
  const digest = digestOf(built.inputs, root);
  // Of a file that was saved during the build, there is no telling which version went in.
  const isNewer = (input: string): boolean =>
    (Deno.statSync(join(root, input)).mtime?.getTime() ?? Infinity) >= startMs;
  if (built.inputs.some(isNewer)) return;
  await Deno.mkdir(dirname(path), { recursive: true });
  // Servers may start together from one checkout, and none must read half a file.
  const draft = `${path}.${Deno.pid}`;
  await Deno.writeTextFile(draft, JSON.stringify({ ...built, digest }))
    .then(() => Deno.rename(draft, path))
    .catch(() => Deno.remove(draft));
}

function digestOf(inputs: string[], root: string): string {
  const hash = createHash("sha256");
  for (const input of inputs) {
    const bytes = Deno.readFileSync(join(root, input));
    hash.update(`${input} ${bytes.length}\n`).update(bytes);
  }
  return hash.digest("hex");
}
