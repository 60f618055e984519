import type { Ban, Role } from "./roles.ts";

/** One second of a realm's life, or the worst and the mean of several. */
export interface Vital {
  time: number;
  players: number;
  waiting: number;
  tickMeanMs: number;
  tickP99Ms: number;
  bytesOutPerSecond: number;
  bytesInPerSecond: number;
  savesPerSecond: number;
  /** The longest that a save took to be stored, or has been waiting. */
  saveMs: number;
  memoryMb: number;
  /** 1 unless the realm is shedding work. */
  slack: number;
}

export interface Overview {
  vitals: Vital[];
  maxPlayers: number;
  trouble: string | null;
}

export interface Staff {
  name: string;
  isAdmin: boolean;
  /** Null on a web tier. */
  realm: string | null;
}

export interface AccountRow {
  name: string;
  roles: Role[];
  ban: Ban | null;
  createdAt: number;
  isPlaying: boolean;
}

export interface BackupRow {
  name: string;
  bytes: number;
  time: number;
}

export interface BackupList {
  backups: BackupRow[];
  folder: string;
  /** 0 if none is made unasked. */
  everyHours: number;
  kept: number;
}

export const MAX_ANNOUNCEMENT_LENGTH = 240;
