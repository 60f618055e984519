import { setTimeout as delay } from "node:timers/promises";
import { Failure } from "../failure.ts";
import type { Log } from "../log/mod.ts";

/** No file lock reaches between machines, so there an owner shows that it lives by writing this often. */
export const HEARTBEAT_MS = 2000;
const MISSED_BEATS = 5;

export const heartbeatKey = (prefix: Deno.KvKey): Deno.KvKey => [...prefix, "heartbeat"];

/** Resolves once the last owner has stopped or gone silent. It trusts no clock but its own. */
export async function outwaitOwner(
  kv: Deno.Kv,
  { prefix, log, beatMs = HEARTBEAT_MS }: { prefix: Deno.KvKey; log: Log; beatMs?: number },
): Promise<void> {
  const read = async (): Promise<string | null> =>
    (await kv.get(heartbeatKey(prefix))).versionstamp;
  const first = await read();
  for (let missed = 0, last = first; last !== null && missed < MISSED_BEATS; missed++) {
    await delay(beatMs);
    last = await read();
    if (last !== null && last !== first) {
      throw new Failure(
        "Another server is already running this realm. Stop it, or use another --realm.",
      );
    }
    if (missed === 0 && last !== null) {
      log({
        level: "info",
        source: "store",
        text: "Waiting to see whether this realm's last owner is still running",
      });
    }
  }
}
