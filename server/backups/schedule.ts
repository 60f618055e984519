export const BACKUP_HOURS = { least: 0, most: 720, usual: 24 };
export const BACKUPS_KEPT = { least: 1, most: 1000, usual: 7 };

export interface Schedule {
  /** 0 for none. */
  everyHours: number;
  kept: number;
}

/** A time that sorts, and that any system takes in a file's name. */
export function stampOf(time: number): string {
  return new Date(time).toISOString().replace(/[:.]/g, "-");
}

export function isBackupDue(
  newest: number | undefined,
  { everyHours, now }: Pick<Schedule, "everyHours"> & { now: number },
): boolean {
  return everyHours > 0 && now - (newest ?? -Infinity) >= everyHours * 3_600_000;
}
