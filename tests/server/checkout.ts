import { appendFileSync, cpSync } from "node:fs";
import { join } from "node:path";
import { ROOT, tempFolder } from "../support/program.ts";

const PARTS = ["deno.json", "deno.lock", "sim", "content", "server", "client", "tests/deno.json"];

/** A copy of the source for a test to edit. Its packages come from Deno's cache. */
export async function copyCheckout() {
  const folder = await tempFolder("a checkout ");
  for (const part of PARTS) cpSync(join(ROOT, part), join(folder.path, part), { recursive: true });
  const append = (file: string, text: string) => appendFileSync(join(folder.path, file), text);
  return { ...folder, append };
}
