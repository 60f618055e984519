import { keyOfName } from "../../sim/game/credentials.ts";
import {
  type Level,
  LEVELS,
  type Source,
  type StoredRecord,
} from "../../sim/game/hosting/log_records.ts";

export const PAGE_RECORDS = { usual: 200, most: 1000 };

export interface LogFilter {
  since?: number;
  until?: number;
  /** This level or a graver one. */
  level?: Level;
  source?: Source;
  /** One whom it is about, or who did it. */
  player?: string;
  realm?: string;
  after?: number;
  before?: number;
  limit?: number;
}

const UNIT_MS: Record<string, number> = { s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000 };

/** Reads "90s", "15m", "2h" or "7d" as that long ago, or else a date in ISO 8601. Null if it is neither. */
export function timeOf(text: string, now: number): number | null {
  const [, count, unit = ""] = /^(\d{1,9})([smhd])$/.exec(text) ?? [];
  if (count) return now - Number(count) * (UNIT_MS[unit] ?? 0);
  const time = /^\d{4}-\d\d-\d\d/.test(text) ? Date.parse(text) : NaN;
  return Number.isNaN(time) ? null : time;
}

export const TIME_FORMS = 'a time such as "15m", "2h", "7d" or "2030-05-01T18:00"';

export function matches(record: StoredRecord, filter: LogFilter): boolean {
  const { since = -Infinity, until = Infinity, level = "info", source, player, realm } = filter;
  const isNamed = (name: unknown): boolean =>
    typeof name === "string" && keyOfName(name) === keyOfName(player ?? "");
  return record.time >= since && record.time <= until &&
    LEVELS.indexOf(record.level) >= LEVELS.indexOf(level) &&
    (!source || record.source === source) && (!realm || (record.realm ?? realm) === realm) &&
    (!player || isNamed(record.fields?.player) || isNamed(record.fields?.by));
}
