import { LOG_DAYS } from "../../sim/game/hosting/log_records.ts";
import { BACKUP_HOURS, BACKUPS_KEPT } from "../backups/schedule.ts";
import { MAX_PLAYERS } from "../web/lobby.ts";

export const USUAL_FLAGS = {
  port: 8000,
  host: "127.0.0.1",
  maxPlayers: MAX_PLAYERS.usual,
  logDays: LOG_DAYS.usual,
  backupHours: BACKUP_HOURS.usual,
  backupsKept: BACKUPS_KEPT.usual,
};
