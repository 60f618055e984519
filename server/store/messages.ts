import type { Change } from "../../sim/core/records.ts";
import type { Save } from "../../sim/game/host.ts";
import type { Settings } from "../settings.ts";
import type { Excerpt } from "./excerpts.ts";
import type { WorldLabel } from "./world_label.ts";

export type Opening = Pick<Settings, "world" | "realm" | "wanted" | "takesOver">;

/** From the web thread. The other end of `port` goes to the realm, so saves never come this way. */
export type StoreOrder =
  | { kind: "open"; opening: Opening; port: MessagePort }
  | { kind: "copy"; without: string[]; piecemeal: string[] }
  /** Once anything is posted on `port`, it is sent all these, and then each change as stored. */
  | { kind: "follow"; tables: string[]; excerpts: readonly Excerpt[]; port: MessagePort }
  | { kind: "close" };

export type StoreAnswer = { kind: "opened"; label: WorldLabel | null } | {
  kind: "copied";
  unit: Uint8Array;
} | { kind: "closed" };

/** From the realm. Both `load` and `create` are answered with `records`. */
export type ToStore =
  | { kind: "load" }
  | { kind: "create"; label: WorldLabel; changes: Change[] }
  | { kind: "save"; save: Save };

export type FromStore = /** A world comes in slices, so that no thread has to hold two copies of it. */
  { kind: "records"; records: Change[]; isLast: boolean } | { kind: "stored"; save: number };
