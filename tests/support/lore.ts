import type { Analysis, Workspace } from "../../content/language/mod.ts";
import type { Lore } from "../../sim/lore/mod.ts";
import { fromLarder } from "./larder.ts";

/** The name under which `checkTrial` adds its text to the shipped content. */
export const TRIAL = "trial.lore";

/** The shipped content is read from disk, so a test that uses any of this needs permissions. */
export async function shippedWorkspace(): Promise<Workspace> {
  const { readWorkspace, SHIPPED_LORE } = await import("../../content/language/mod.ts");
  return readWorkspace([SHIPPED_LORE]);
}

async function soundLore({ lore, faults }: Analysis): Promise<Lore> {
  const { headlineOf } = await import("../../content/language/mod.ts");
  if (!lore) throw new Error(faults.map(headlineOf).join("\n"));
  return lore;
}

let shipped: Promise<Lore> | undefined, shared: Promise<Workspace> | undefined;

export function shippedLore(): Promise<Lore> {
  return shipped ??= fromLarder("lore", async () => soundLore((await shippedWorkspace()).check()));
}

/** Checks one more file with the shipped content. */
export async function checkTrial(content: string | Uint8Array): Promise<Analysis> {
  const workspace = await (shared ??= shippedWorkspace());
  workspace.setFile(TRIAL, content);
  return workspace.check();
}

/** The shipped content and one more file, which must have no errors. */
export async function loreWith(content: string | Uint8Array): Promise<Lore> {
  return soundLore(await checkTrial(content));
}
