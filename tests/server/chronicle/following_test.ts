import assert from "node:assert/strict";
import { join } from "node:path";
import { PUBLIC_EXCERPTS, PUBLIC_TABLES } from "../../../server/chronicle/messages.ts";
import { decodeEntry, decodeUnit } from "../../../server/store/encoding.ts";
import { SAVE_FORMAT } from "../../../sim/game/host.ts";
import { testWithPermissions } from "../../support/permissions.ts";
import { tempFolder } from "../../support/program.ts";

function nextOn<Data = Uint8Array>(source: Pick<Worker, "onmessage"> | MessagePort): Promise<Data> {
  return new Promise((resolve) => source.onmessage = ({ data }) => resolve(data));
}

testWithPermissions(
  "the store tells the chronicle of each save, and of a hero only the name",
  async () => {
    await using folder = await tempFolder();
    const store = new Worker(import.meta.resolve("../../../server/store/worker.ts"), {
      type: "module",
    });
    const realm = new MessageChannel(), chronicle = new MessageChannel();
    const changes = (value: string) => [
      ...["people", "treasuries", "devotions"].map((table) => ({ table, key: 1, value })),
      { table: "heroes", key: 1, value: { name: "Anna", account: "anna", health: value } },
    ];
    const heard = async () => decodeUnit(await nextOn(chronicle.port2))!.map(decodeEntry);
    try {
      const path = join(folder.path, "world"),
        label = { format: SAVE_FORMAT, seed: "a", size: 512 };
      store.postMessage({ kind: "open", opening: { world: path, wanted: {} }, port: realm.port1 }, [
        realm.port1,
      ]);
      await nextOn(store);
      realm.port2.postMessage({ kind: "create", label, changes: changes("alive") });
      await nextOn(realm.port2);

      const port = chronicle.port1;
      store.postMessage(
        { kind: "follow", tables: PUBLIC_TABLES, excerpts: PUBLIC_EXCERPTS, port },
        [port],
      );
      chronicle.port2.postMessage("begin");
      assert.deepEqual(await heard(), [{ table: "people", key: 1, value: "alive" }, {
        table: "hero_names",
        key: 1,
        value: { name: "Anna" },
      }]);
      realm.port2.postMessage({ kind: "save", save: { number: 1, changes: changes("dead") } });
      assert.deepEqual(await heard(), [{ table: "people", key: 1, value: "dead" }]);

      // A preview is given the people who have changed since its last copy, and no others.
      const copy = async () => {
        store.postMessage({
          kind: "copy",
          without: ["heroes", "treasuries", "devotions"],
          piecemeal: ["people"],
        });
        return decodeUnit((await nextOn<{ unit: Uint8Array }>(store)).unit)!.map(decodeEntry);
      };
      assert.deepEqual(await copy(), [{ table: "people", key: 1, value: "dead" }]);
      const baby = { table: "people", key: 2, value: "born" };
      realm.port2.postMessage({ kind: "save", save: { number: 2, changes: [baby] } });
      await heard();
      assert.deepEqual(await copy(), [baby]);
    } finally {
      store.terminate();
      realm.port2.close();
      chronicle.port2.close();
    }
  },
);
