import type { Fault } from "../../content/language/mod.ts";
import type { Lore } from "../../sim/lore/mod.ts";

/** A file as it was compiled. */
export interface Source {
  path: string;
  text: string;
  revision: string;
}

export interface LoreSources {
  required: string[];
  /** The world's own folder, which counts whenever it exists. */
  own: string;
  /** What that folder held when the lore last had no error. Its paths are within the folder. */
  lastGood: Source[] | null;
  /** The folders that are compiled again when they change. */
  watched: string[];
}

export type LoreOrder = { kind: "open"; sources: LoreSources } | { kind: "look" };

export interface Compiled {
  kind: "compiled";
  /** Null if any fault is an error, unless at a start the last good files have stood in. */
  content: { lore: Lore; sources: Source[] } | null;
  faults: Fault[];
  /** A line for each fault that is an error. */
  errors: string[];
}

/** `looked` answers each `look`, after whatever that has compiled. */
export type LoreNews = Compiled | { kind: "looked" };
