import { causeOf, Failure } from "../failure.ts";
import { joinParent, sweep } from "../threads.ts";
import { openDatabase } from "./database.ts";
import { decodeEntry, encodeChange, encodeUnit, type Entry } from "./encoding.ts";
import { excerpting } from "./excerpts.ts";
import { HEARTBEAT_MS, outwaitOwner } from "./heartbeat.ts";
import { Journal } from "./journal.ts";
import type { FromStore, StoreAnswer, StoreOrder, ToStore } from "./messages.ts";
import { migrate } from "./migrations.ts";
import { isRemote, prefixOf } from "./places.ts";
import { SaveQueue } from "./save_queue.ts";

const SLICE_RECORDS = 1000;

let kv: Deno.Kv | undefined,
  journal: Journal,
  heartbeat: ReturnType<typeof setInterval> | undefined;
const followers: ((entries: Entry[]) => void)[] = [];

/** A record that is stored again is a new entry, and so is not among these. */
const copied = new WeakSet<Entry>();

const parent = joinParent<StoreOrder, StoreAnswer>(async (order): Promise<void> => {
  if (order.kind === "close") {
    clearInterval(heartbeat);
    if (heartbeat !== undefined) await journal.beat({ isLast: true });
    kv?.close();
    return parent.post({ kind: "closed" });
  }
  if (order.kind === "copy") {
    const entries = journal.entries().filter((entry) => {
      const [table] = entry;
      return !order.without.includes(table) &&
        !(order.piecemeal.includes(table) && copied.has(entry));
    });
    for (const entry of entries) copied.add(entry);
    const unit = encodeUnit(entries);
    return parent.post({ kind: "copied", unit }, [unit.buffer as ArrayBuffer]);
  }
  if (order.kind === "follow") return serveFollower(order);
  const { world, wanted, takesOver } = order.opening,
    { log } = parent,
    prefix = prefixOf(order.opening);
  kv = await openDatabase(world, "the world");
  try {
    if (isRemote(world) && !takesOver) await outwaitOwner(kv, { prefix, log });
    journal = await Journal.open(kv, { log, wanted, prefix });
    await migrate(journal, { log });
  } catch (error) {
    if (error instanceof Failure) throw error;
    throw new Failure(`Cannot open the world in ${world}: ${causeOf(error)}.`);
  }
  if (isRemote(world)) {
    await journal.beat();
    let beating: Promise<unknown> | null = null;
    heartbeat = setInterval(
      () => beating ??= journal.beat().then(() => beating = null, parent.fail),
      HEARTBEAT_MS,
    );
  }
  serveRealm(journal, order.port);
  parent.post({ kind: "opened", label: journal.label });
});

function serveFollower({ tables, excerpts, port }: Extract<StoreOrder, { kind: "follow" }>): void {
  const excerptsIn = excerpting(excerpts);
  const send = (entries: Entry[]): void => {
    const followed = entries.filter(([table]) => tables.includes(table)).concat(
      excerptsIn(entries),
    );
    if (followed.length > 0) port.postMessage(encodeUnit(followed));
  };
  port.onmessage = () => {
    send(journal.entries());
    followers.push(send);
    setTimeout(() => sweep("all"));
  };
}

function serveRealm(journal: Journal, port: MessagePort): void {
  const answer = (message: FromStore): void => port.postMessage(message);
  const queue = new SaveQueue(journal, {
    stored(save, entries): void {
      answer({ kind: "stored", save });
      for (const send of followers) send(entries);
    },
    failed: parent.fail,
  });
  port.onmessage = async ({ data }: MessageEvent<ToStore>) => {
    try {
      if (data.kind === "save") return queue.add(data.save);
      if (data.kind === "create") await journal.create(data.label, data.changes.map(encodeChange));
      // A new world is read back too, so that its first run is like every later one.
      const entries = journal.entries();
      while (entries.length > 0) {
        answer({
          kind: "records",
          records: entries.splice(0, SLICE_RECORDS).map(decodeEntry),
          isLast: entries.length === 0,
        });
      }
    } catch (error) {
      // A later save must not be stored over the gap that this one leaves.
      port.onmessage = null;
      parent.fail(error);
    }
  };
}
