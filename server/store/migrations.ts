import type { Change } from "../../sim/core/mod.ts";
import type { Log } from "../log/mod.ts";
import { decodeEntry, encodeChange } from "./encoding.ts";
import { Journal } from "./journal.ts";
import { OLDEST_FORMAT } from "./world_label.ts";

/** Given every record in one format, it gives the changes that make them the next. */
export type Migration = (records: Change[]) => Change[];

/** The first takes a world from `OLDEST_FORMAT`, and the last leaves it in `SAVE_FORMAT`. */
export const MIGRATIONS: Migration[] = [];

/** Each step is stored as one save with its new format, so a crash leaves one format or the other. */
export async function migrate(
  journal: Journal,
  { log, migrations = MIGRATIONS }: { log: Log; migrations?: Migration[] },
): Promise<void> {
  for (let label = journal.label; label; label = journal.label) {
    const step = migrations[label.format - OLDEST_FORMAT], format = label.format + 1;
    if (!step) return;
    await journal.create(
      { ...label, format },
      step(journal.entries().map(decodeEntry)).map(encodeChange),
    );
    log({ level: "info", source: "store", text: `The world is now in save format ${format}` });
  }
}
