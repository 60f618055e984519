import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { Accounts } from "../../server/accounts/accounts.ts";
import { packBackup, unpackBackup } from "../../server/backups/file.ts";
import { addBackup, backupsIn } from "../../server/backups/folder.ts";
import { readRealm } from "../../server/backups/making.ts";
import { restoreRealm } from "../../server/backups/restoring.ts";
import { isBackupDue } from "../../server/backups/schedule.ts";
import { lockFolder } from "../../server/store/data_folder.ts";
import { decodeEntry, encodeChange } from "../../server/store/encoding.ts";
import { outwaitOwner } from "../../server/store/heartbeat.ts";
import { Journal, LIMITS } from "../../server/store/journal.ts";
import { placesOf } from "../../server/store/places.ts";
import { readWorld } from "../../server/store/units.ts";
import { Random } from "../../sim/core/mod.ts";
import { SAVE_FORMAT } from "../../sim/game/host.ts";
import { testWithPermissions } from "../support/permissions.ts";
import { tempFolder } from "../support/program.ts";
import { PASSWORD } from "../support/server.ts";
import { storeWorld } from "../support/stored_world.ts";

const LABEL = { format: SAVE_FORMAT, seed: "oak", size: 512 };
const log = () => {};
const valuesIn = (entries) =>
  Object.fromEntries(entries.map(decodeEntry).map(({ key, value }) => [key, value]));

Deno.test("a world that is read while saves and checkpoints go on is whole", async () => {
  using kv = await Deno.openKv(":memory:");
  const prefix = ["worlds", "north"],
    limits = {
      ...LIMITS,
      partBytes: 40,
      commitWrites: 2,
      unitBytes: 5,
      sliceBytes: 30,
      slackBytes: 10,
    };
  const journal = await Journal.open(kv, { log, limits, prefix }),
    purses = Array(8).fill(100),
    luck = new Random(3);
  const entryOf = (key: number) => encodeChange({ table: "purses", key, value: purses[key] });
  await journal.create(LABEL, [...purses.keys()].map(entryOf));
  async function trade() {
    const [from, to] = [luck.below(8), luck.below(8)];
    purses[from]--, purses[to]++;
    await journal.append([from, to].map(entryOf));
    while (journal.needsCheckpoint) await journal.checkpoint();
  }
  // The writer gets its turns between the reading of the head and that of the units.
  let turns = 0;
  const raced = {
    get: kv.get.bind(kv),
    async *list(...range) {
      for (; turns > 0; turns--) await trade();
      yield* kv.list(...range as [never]);
    },
  };
  for (const count of [0, 1, 3, 10, 40]) {
    turns = count;
    const kept = Object.values(
      valuesIn((await readWorld(raced as never, prefix))!.entries),
    ) as number[];
    assert.deepEqual([kept.length, kept.reduce((sum, each) => sum + each)], [8, 800]);
  }
  assert.equal(await readWorld(kv, ["worlds", "south"]), null);
});

testWithPermissions(
  "a backup is verified, restored, and never put over a world unasked",
  async (t) => {
    await using folder = await tempFolder();
    const [old, fresh] = ["old", "fresh"].map((name) =>
      placesOf({ data: join(folder.path, name) })
    );
    await storeWorld(old.data, { ...LABEL, created: [{ table: "heroes", key: 1, value: "Anna" }] });
    await Deno.mkdir(join(old.data, "lore", "mine"), { recursive: true });
    await Deno.writeTextFile(join(old.data, "lore", "mine", "a.lore"), "# mine\n");
    using kv = await Deno.openKv(old.accounts);
    const accounts = new Accounts(kv),
      [anna, boris] = await Promise.all(
        ["Anna", "Boris"].map((name) => accounts.create({ name, password: PASSWORD })),
      );
    const backup = await readRealm(old), bytes = await packBackup(backup);

    await t.step(
      "one that is altered, cut short, newer or reaching out of its folder is refused",
      async () => {
        for (const at of [0, 30, 60, bytes.length - 1]) {
          assert.throws(
            () => unpackBackup(bytes.with(at, bytes[at] ^ 1)),
            /not a backup|damaged/,
          );
        }
        assert.throws(() => unpackBackup(bytes.subarray(0, -1)), /cut short/);
        const newer = await packBackup({ ...backup, label: { ...LABEL, format: SAVE_FORMAT + 1 } });
        assert.throws(() => unpackBackup(newer), /newer release/);
        const reaching = await packBackup({ ...backup, lore: [["../../a.lore", bytes]] });
        assert.throws(() => unpackBackup(reaching), /outside the lore folder/);
      },
    );

    await t.step("it makes a new folder the same", async () => {
      assert.equal(
        (await restoreRealm(unpackBackup(bytes), { ...fresh, overwrite: false })).accountsAdded,
        2,
      );
      assert.deepEqual({ ...await readRealm(fresh), madeAt: 0 }, { ...backup, madeAt: 0 });
    });

    await t.step(
      "what it replaces is moved aside, and accounts are neither rolled back nor raised",
      async () => {
        await accounts.rename(anna.id, "Agnes");
        await accounts.delete(boris.id);
        await assert.rejects(restoreRealm(backup, { ...old, overwrite: false }), /Add --overwrite/);
        {
          using _running = await lockFolder(old.data);
          await assert.rejects(
            restoreRealm(backup, { ...old, overwrite: true }),
            /already running/,
          );
        }
        const { replaced, accountsAdded } = await restoreRealm(backup, { ...old, overwrite: true });
        assert.ok(
          existsSync(join(replaced!, "world.kv")) &&
            existsSync(join(replaced!, "lore", "mine", "a.lore")),
        );
        assert.deepEqual([
          accountsAdded,
          (await accounts.startingWith("", 9)).map(({ name }) => name),
        ], [0, ["Agnes"]]);
      },
    );

    await t.step("a schedule keeps the newest few, and nothing of the host's goes", async () => {
      const kept = join(old.data, "backups"), made = [await addBackup({ ...old, kept: 2 })];
      await Deno.writeTextFile(join(kept, "1999.backup"), "");
      while (made.length < 3) made.unshift(await addBackup({ ...old, kept: 2 }));
      assert.deepEqual(
        backupsIn(kept).map(({ name }) => name),
        made.slice(0, 2).map(({ name }) => name),
      );
      assert.ok(existsSync(join(kept, "1999.backup")));
      const day = 86_400_000,
        isDue = (newest, everyHours) => isBackupDue(newest, { everyHours, now: day });
      assert.deepEqual([isDue(undefined, 24), isDue(0, 24), isDue(1, 24), isDue(undefined, 0)], [
        true,
        true,
        false,
        false,
      ]);
    });
  },
);

Deno.test("a remote realm is taken only from an owner whose heartbeat has stopped", async () => {
  using kv = await Deno.openKv(":memory:");
  const owner = await Journal.open(kv, { log }), terms = { prefix: [], log, beatMs: 0 };
  await owner.beat();
  const beating = { get: async (key) => (await owner.beat(), kv.get(key)) };
  await assert.rejects(outwaitOwner(beating as never, terms), /already running/);
  await outwaitOwner(kv, terms);
  await Journal.open(kv, { log });
  await assert.rejects(owner.beat(), /has taken this world/);
});
