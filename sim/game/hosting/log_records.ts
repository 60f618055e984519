export const LEVELS = ["info", "warn", "error"] as const;
export type Level = typeof LEVELS[number];

export const SOURCES = [
  "server",
  "web",
  "accounts",
  "realm",
  "store",
  "lore",
  "build",
  "browser",
  "reports",
] as const;
export type Source = typeof SOURCES[number];

export const LOG_DAYS = { least: 1, most: 365, usual: 14 };

export interface LogEntry {
  level: Level;
  source: Source;
  text: string;
  /** What a reader may filter by, such as `player`. Never a password or a token. */
  fields?: Record<string, string | number>;
  stack?: string;
}

export interface LogRecord extends LogEntry {
  /** Milliseconds since 1970. */
  time: number;
}

export interface StoredRecord extends LogRecord {
  /** Rises by one with each record, whichever process wrote it. */
  number: number;
  /** Null for a web tier's. */
  realm: string | null;
}

export interface LogPage {
  /** The oldest first. */
  records: StoredRecord[];
  /** The `after` that gives whatever is written next. */
  latest: number;
  /** The `before` that gives the page before, or null if there is nothing earlier to look at. */
  earlier: number | null;
}
