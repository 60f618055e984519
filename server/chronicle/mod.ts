import { moduleAt } from "../layout.ts";
import type { LiveLore } from "../lore/mod.ts";
import type { Store } from "../store/mod.ts";
import { startThread, type Supervisor, type Thread } from "../threads.ts";
import { HttpError } from "../web/http_error.ts";
import {
  type Enquiry,
  type FromChronicle,
  PUBLIC_EXCERPTS,
  PUBLIC_TABLES,
  type Reply,
  type ToChronicle,
} from "./messages.ts";

const MAX_OPEN_ENQUIRIES = 200;

/**
 * The web thread's end of the worker that writes the chronicle. That worker keeps a copy of the
 * public records, which the store feeds, so no reader costs the realm's thread anything.
 */
export class Chronicle {
  /** Resolves once its code is loaded, which must be before the server drops its permissions. */
  readonly ready: Promise<void>;
  readonly #thread: Thread<ToChronicle>;
  readonly #open = new Map<number, (reply: Reply | null) => void>();
  #lastId = 0;

  constructor({ store, live, ...supervisor }: Supervisor & { store: Store; live: LiveLore }) {
    const loaded = Promise.withResolvers<void>();
    this.ready = loaded.promise;
    this.#thread = startThread<ToChronicle, FromChronicle>(moduleAt("chronicle/worker"), {
      ...supervisor,
      permissions: {},
      receive: (message) => {
        if (message.kind === "ready") return loaded.resolve();
        this.#open.get(message.id)?.(message.reply);
        this.#open.delete(message.id);
      },
    });
    const port = store.follow(PUBLIC_TABLES, PUBLIC_EXCERPTS);
    this.#thread.post({ kind: "open", port }, [port]);
    this.#thread.post({ kind: "lore", lore: live.lore });
    live.onChange((lore) => this.#thread.post({ kind: "lore", lore }));
  }

  /** Call once the world is stored, so that the first player to open their map need not wait. */
  copyRecords(): void {
    this.#thread.post({ kind: "copy" });
  }

  async ask(enquiry: Enquiry): Promise<Reply> {
    if (this.#open.size >= MAX_OPEN_ENQUIRIES) {
      throw new HttpError(503, "The chronicle is busy. Try again soon.", { retryAfterSeconds: 2 });
    }
    const id = ++this.#lastId;
    this.#thread.post({ kind: "enquire", id, enquiry });
    const reply = await new Promise<Reply | null>((resolve) => this.#open.set(id, resolve));
    if (!reply) throw new HttpError(500, "The chronicle met a fault. The log has the cause.");
    return reply;
  }
}
