import { relative, sep } from "node:path";
import type { InPlay, Preview, PreviewRequest } from "../../content/language/desk/mod.ts";
import { BULK_TABLES } from "../../sim/game/creation.ts";
import { CHUNK_TABLE } from "../../sim/game/living_land.ts";
import type { Account } from "../accounts/account.ts";
import { causeOf } from "../failure.ts";
import { moduleAt } from "../layout.ts";
import type { Log } from "../log/mod.ts";
import { type LoreFolder, withDeskPaths } from "../lore/folders.ts";
import type { LiveLore } from "../lore/mod.ts";
import type { Store } from "../store/mod.ts";
import { ErrandThread } from "../errands.ts";
import type { FileErrands } from "./files/worker.ts";
import type { PreviewErrands } from "./preview/worker.ts";

/** Previews that follow each other within this time share one copy of the world. */
const COPY_KEEPS_MS = 1000;
/** The bulk of a world takes a second to copy, so for this long only its changes are. */
const BULK_KEEPS_MS = 300_000;
const MAX_SHOWN_ERRORS = 100;

export interface DeskSetting {
  folders: LoreFolder[];
  /** The world's own lore folder, and the desk's folder beside it. */
  own: string;
  kept: string;
  live: LiveLore;
  store: Pick<Store, "copy">;
  log: Log;
}

/** All that is behind `/desk`: a worker for the files, and one with no permission for previews. */
export class Desk {
  readonly files: ErrandThread<FileErrands>;
  /** The workers have loaded, which they can do only while this thread may read the source. */
  readonly ready: Promise<unknown>;
  readonly #previews: ErrandThread<PreviewErrands>;
  readonly #setting: DeskSetting;
  #sentSources: unknown = null;
  #copiedAtMs = -Infinity;
  #bulkCopiedAtMs = -Infinity;
  #lastGoodKept: Promise<void> = Promise.resolve();

  constructor(setting: DeskSetting) {
    const { folders, kept, live, log } = this.#setting = setting;
    const pathsOf = (some: LoreFolder[]): string[] => [kept, ...some.map(({ path }) => path)];
    this.files = new ErrandThread(moduleAt("desk/files/worker"), {
      log,
      permissions: {
        read: pathsOf(folders),
        write: pathsOf(folders.filter(({ isWritable }) => isWritable)),
      },
    });
    this.#previews = new ErrandThread(moduleAt("desk/preview/worker"), {
      log,
      permissions: {},
    });
    this.ready = Promise.all([this.files.run("open", { folders, kept }), this.#sendSources()]);
    this.#keepLastGood();
    live.onChange(() => this.#keepLastGood());
  }

  get inPlay(): InPlay {
    const { live: { since, sources, faults }, folders } = this.#setting;
    const shown = (text: string): string => withDeskPaths(text, folders);
    const errors = faults.filter(({ severity }) => severity === "error").slice(0, MAX_SHOWN_ERRORS);
    return {
      since,
      revisions: Object.fromEntries(sources.map(({ path, revision }) => [shown(path), revision])),
      errors: errors.map(({ file, line, text }) => ({
        path: shown(file),
        line,
        text: shown(text),
      })),
    };
  }

  /** Resolves once all that has been saved is in play and sure to outlast a stop, or has errors. */
  async catchUp(): Promise<void> {
    await this.#setting.live.catchUp();
    await this.#lastGoodKept;
  }

  /** The world comes from the store, so the realm neither works for a preview nor hears of it. */
  async preview(request: PreviewRequest, { id, name }: Account): Promise<Preview> {
    await this.#sendSources();
    if (performance.now() - this.#copiedAtMs > COPY_KEEPS_MS) {
      const hasBulk = performance.now() - this.#bulkCopiedAtMs <= BULK_KEEPS_MS;
      const tables = { without: [CHUNK_TABLE], piecemeal: hasBulk ? BULK_TABLES : [] };
      await this.#previews.run("setWorld", await this.#setting.store.copy(tables));
      this.#copiedAtMs = performance.now();
      if (!hasBulk) this.#bulkCopiedAtMs = this.#copiedAtMs;
    }
    return await this.#previews.run("preview", { request, writer: { id, name } });
  }

  async #sendSources(): Promise<void> {
    const { live: { sources }, folders } = this.#setting;
    if (this.#sentSources === sources) return;
    const files = sources.map(({ path, text }) => ({ path: withDeskPaths(path, folders), text }));
    await this.#previews.run("setSources", files);
    this.#sentSources = sources;
  }

  #keepLastGood(): void {
    const { live, own, log } = this.#setting;
    const sources = live.sources.filter(({ path }) => path.startsWith(own + sep))
      .map((source) => ({ ...source, path: relative(own, source.path) }));
    this.#lastGoodKept = this.files.run("keepLastGood", sources).catch((error) => {
      const text = `Cannot keep a copy of the lore in play: ${causeOf(error)}`;
      log({ level: "error", source: "lore", text });
    });
  }
}
