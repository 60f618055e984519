import { join } from "node:path";
import * as v from "valibot";
import type { Source } from "../../lore/messages.ts";
import { writeWhole } from "./disk.ts";

const SOURCES = v.array(v.object({ path: v.string(), text: v.string(), revision: v.string() }));

const fileIn = (deskFolder: string): string => join(deskFolder, "last_good.json");

/**
 * The world's own lore as it was last in play: none, if there has never been any. Null if the copy
 * is garbled, since to go on without the items and quests that it held would cost players theirs.
 */
export function readLastGood(deskFolder: string): Source[] | null {
  try {
    return v.parse(SOURCES, JSON.parse(Deno.readTextFileSync(fileIn(deskFolder))));
  } catch (error) {
    return error instanceof Deno.errors.NotFound ? [] : null;
  }
}

export function keepLastGood(deskFolder: string, sources: Source[]): void {
  const json = JSON.stringify(sources);
  if (json !== JSON.stringify(readLastGood(deskFolder))) writeWhole(fileIn(deskFolder), json);
}
