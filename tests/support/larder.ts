import { join } from "node:path";
import { deserialize, serialize } from "node:v8";

/** Names the folder that `run.ts` makes for one run, and removes after it. */
export const LARDER_VARIABLE = "TEST_LARDER";

/**
 * Plain data that many test files need, made by the first to ask. Each batch has an isolate of its
 * own, so they share through the disk. A run of one file by `deno test` just makes it.
 */
export async function fromLarder<T>(name: string, make: () => T | Promise<T>): Promise<T> {
  const folder = Deno.env.get(LARDER_VARIABLE);
  if (!folder) return make();
  const path = join(folder, encodeURIComponent(name));
  // Whoever asks while it is being made waits for it.
  using lock = await Deno.open(`${path}.lock`, { create: true, write: true });
  await lock.lock(true);
  const kept = await Deno.readFile(path).catch(() => null);
  if (kept) return deserialize(kept);
  const made = await make();
  await Deno.writeFile(path, serialize(made));
  return made;
}
