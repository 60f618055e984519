import { moduleAt } from "../layout.ts";
import { accessTo, startThread, type Supervisor } from "../threads.ts";
import type { Excerpt } from "./excerpts.ts";
import type { Opening, StoreAnswer, StoreOrder } from "./messages.ts";
import type { WorldLabel } from "./world_label.ts";

export interface Store {
  /** Null if no world has been created here yet. */
  label: WorldLabel | null;
  /** For the realm, which speaks `ToStore` on it. */
  port: MessagePort;
  /**
   * The records as last stored, as one encoded unit, but for those of some tables. Of a `piecemeal`
   * table it holds only the records that no copy has held yet.
   */
  copy(tables: { without: string[]; piecemeal: string[] }): Promise<Uint8Array>;
  /** A port that answers its first message with some tables, and then their changes, as units. */
  follow(tables: string[], excerpts: readonly Excerpt[]): MessagePort;
  close(): Promise<void>;
}

/** Opens a world's database in a worker of its own, which may touch no other file. */
export function openStore(
  { world, realm, wanted, takesOver }: Opening,
  supervisor: Supervisor,
): Promise<Store> {
  const opened = Promise.withResolvers<Store>(), closed = Promise.withResolvers<void>();
  const copies: ((unit: Uint8Array) => void)[] = [];
  const { port1, port2 } = new MessageChannel();
  const thread = startThread<StoreOrder, StoreAnswer>(moduleAt("store/worker"), {
    ...supervisor,
    permissions: accessTo([world]),
    receive(answer): void {
      if (answer.kind === "closed") closed.resolve();
      else if (answer.kind === "copied") copies.shift()?.(answer.unit);
      else opened.resolve({ label: answer.label, port: port2, copy, follow, close });
    },
  });
  function copy(tables: Parameters<Store["copy"]>[0]): Promise<Uint8Array> {
    thread.post({ kind: "copy", ...tables });
    return new Promise((resolve) => copies.push(resolve));
  }
  function follow(tables: string[], excerpts: readonly Excerpt[]): MessagePort {
    const channel = new MessageChannel();
    thread.post({ kind: "follow", tables, excerpts, port: channel.port1 }, [channel.port1]);
    return channel.port2;
  }
  function close(): Promise<void> {
    thread.post({ kind: "close" });
    return closed.promise;
  }
  thread.post({ kind: "open", opening: { world, realm, wanted, takesOver }, port: port1 }, [port1]);
  return opened.promise;
}
