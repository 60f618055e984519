import { join } from "node:path";
import { causeOf, Failure } from "../failure.ts";
import { checkWanted, parseLabel, type WantedWorld, type WorldLabel } from "./world_label.ts";

export type DataFiles = Record<
  "accounts" | "world" | "label" | "lock" | "lore" | "desk" | "backups",
  string
>;

export function filesIn(folder: string): DataFiles {
  return {
    accounts: join(folder, "accounts.kv"),
    world: join(folder, "world.kv"),
    label: join(folder, "world.json"),
    lock: join(folder, "world.lock"),
    lore: join(folder, "lore"),
    desk: join(folder, "desk"),
    backups: join(folder, "backups"),
  };
}

/**
 * Refuses the wrong world by the copy of its label that lies beside it, since merely opening a KV
 * file alters it. The store checks again, so a copy that is lost or garbled does no harm.
 */
export async function checkLabelCopy(folder: string, wanted: WantedWorld): Promise<void> {
  const files = filesIn(folder);
  const copy: unknown = await Deno.stat(files.world)
    .then(() => Deno.readTextFile(files.label))
    .then(JSON.parse)
    .catch(() => null);
  const label = parseLabel(copy);
  if (label) checkWanted(label, wanted);
}

/** Null says that there is no world yet, in case a removed one has left its label behind. */
export async function writeLabelCopy(folder: string, label: WorldLabel | null): Promise<void> {
  await Deno.writeTextFile(filesIn(folder).label, `${JSON.stringify(label)}\n`).catch((error) => {
    throw new Failure(`Cannot write to the data folder ${folder}: ${causeOf(error)}.`);
  });
}

/** Holds the folder until the file is closed. The system lets go however the process ends. */
export async function lockFolder(folder: string, { takesOver = false } = {}): Promise<Deno.FsFile> {
  let file: Deno.FsFile;
  try {
    await Deno.mkdir(folder, { recursive: true, mode: 0o700 });
    file = await Deno.open(filesIn(folder).lock, { create: true, write: true });
  } catch (error) {
    throw new Failure(`Cannot write to the data folder ${folder}: ${causeOf(error)}.`);
  }
  if (await file.tryLock(true) || takesOver) return file;
  file.close();
  throw new Failure(
    `A server is already running the world in ${folder}. Stop it, or use another --data.`,
  );
}
