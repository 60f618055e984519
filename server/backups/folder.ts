import { existsSync } from "node:fs";
import { join } from "node:path";
import type { BackupRow } from "../../sim/game/hosting/console_messages.ts";
import { filesIn } from "../store/data_folder.ts";
import type { Places } from "../store/places.ts";
import { readRealm, writeBackup } from "./making.ts";
import { stampOf } from "./schedule.ts";

/** Only files that are named so are ever listed or removed, so a host may keep others beside them. */
const OWN = /^\d{4}-\d\d-\d\dT[\d-]+Z\.backup$/;

/** The newest first. */
export function backupsIn(folder: string): BackupRow[] {
  if (!existsSync(folder)) return [];
  return [...Deno.readDirSync(folder)].map(({ name }) => name).filter((name) => OWN.test(name))
    .sort().reverse().map((name) => {
      const { size, mtime } = Deno.statSync(join(folder, name));
      return { name, bytes: size, time: mtime?.getTime() ?? 0 };
    });
}

/** Makes one, and only then removes the oldest. */
export async function addBackup(
  { kept, ...places }: Places & { kept: number },
): Promise<BackupRow> {
  const folder = filesIn(places.data).backups, backup = await readRealm(places);
  const name = `${stampOf(backup.madeAt)}.backup`;
  await Deno.mkdir(folder, { recursive: true, mode: 0o700 });
  const bytes = await writeBackup(backup, join(folder, name));
  for (const old of backupsIn(folder).slice(kept)) await Deno.remove(join(folder, old.name));
  return { name, bytes, time: backup.madeAt };
}
