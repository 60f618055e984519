import type { Fault } from "../../content/language/mod.ts";
import type { Lore } from "../../sim/lore/mod.ts";

export interface LoreSources {
  required: string[];
  /** Folders that count whenever they exist. */
  optional: string[];
  /** Those of either kind that are compiled again when they change. */
  watched: string[];
}

export interface Compiled {
  kind: "compiled";
  /** Null if any fault is an error. */
  lore: Lore | null;
  faults: Fault[];
  /** A line for each fault that is an error. */
  errors: string[];
}
