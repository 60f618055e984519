import type { BackupList, BackupRow } from "../../sim/game/hosting/console_messages.ts";
import { ErrandThread } from "../errands.ts";
import { reportOf } from "../failure.ts";
import { moduleAt } from "../layout.ts";
import type { Log } from "../log/mod.ts";
import { filesIn } from "../store/data_folder.ts";
import { StoreTrouble } from "../store/database.ts";
import type { Places } from "../store/places.ts";
import { accessTo } from "../threads.ts";
import { isBackupDue, type Schedule } from "./schedule.ts";
import type { BackupErrands } from "./worker.ts";

/** So the first comes ten minutes after a start, and one that fails is tried again as soon. */
const LOOK_EVERY_MS = 10 * 60_000;

/** A running server's backups, which a worker makes on a schedule or when asked. */
export class Backups {
  /** The worker has loaded, which it can do only while this thread may read the source. */
  readonly ready: Promise<unknown>;
  readonly #thread: ErrandThread<BackupErrands>;
  readonly #folder: string;
  readonly #timer = setInterval(() => this.makeIfDue().catch(() => {}), LOOK_EVERY_MS);
  #making: Promise<BackupRow> | null = null;

  constructor(private readonly places: Places, private readonly on: Schedule & { log: Log }) {
    const { lore, backups } = filesIn(places.data);
    this.#folder = backups;
    const permissions = accessTo([places.world, places.accounts], {
      read: [lore, backups],
      write: [backups],
    });
    this.#thread = new ErrandThread(moduleAt("backups/worker"), { log: on.log, permissions });
    this.ready = this.list();
  }

  async list(): Promise<BackupList> {
    const { everyHours, kept } = this.on, folder = this.#folder;
    return { backups: await this.#thread.run("list", folder), folder, everyHours, kept };
  }

  make(): Promise<BackupRow> {
    return this.#making ??= this.#add().finally(() => this.#making = null);
  }

  async makeIfDue(): Promise<void> {
    const [newest] = (await this.list()).backups;
    if (isBackupDue(newest?.time, { ...this.on, now: Date.now() })) await this.make();
  }

  close(): void {
    clearInterval(this.#timer);
  }

  async #add(): Promise<BackupRow> {
    const { log, kept } = this.on, { realm, data, world, accounts } = this.places;
    try {
      const made = await this.#thread.run("add", { realm, data, world, accounts, kept });
      log({
        level: "info",
        source: "store",
        text: "Backed up",
        fields: { file: made.name, bytes: made.bytes },
      });
      return made;
    } catch (error) {
      throw logged(new StoreTrouble(`The backup failed. ${reportOf(error).text}`), log);
    }
  }
}

function logged(trouble: StoreTrouble, log: Log): StoreTrouble {
  log({ level: "error", source: "store", text: trouble.message });
  return trouble;
}
