import type { BackupRow } from "../../sim/game/hosting/console_messages.ts";
import { runErrands } from "../errands.ts";
import type { Places } from "../store/places.ts";
import { sweep } from "../threads.ts";
import { addBackup, backupsIn } from "./folder.ts";

export interface BackupErrands {
  list(folder: string): BackupRow[];
  add(order: Places & { kept: number }): Promise<BackupRow>;
}

runErrands<BackupErrands>({
  list: backupsIn,
  add: (order) => addBackup(order).finally(() => sweep("all")),
});
